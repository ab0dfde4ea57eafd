package io.llvmkit.transforms.gc;

import static java.util.Objects.requireNonNull;

import io.llvmkit.ir.AttributeList;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BlockMap;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.InlineAsm;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Use;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.ValueSet;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.transforms.util.Instructions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the values that hold managed pointers and are needed after each safepoint. */
final class Liveness {
    private static final PointerType MANAGED = PointerType.of(1);

    private Liveness() {}

    static boolean isManaged(IrType type) {
        return type.equals(MANAGED);
    }

    /** Returns the safepoints that can be reached, those of a block from last to first, each with what is live across it. */
    static Map<CallSite, List<LocalValue>> atSafepoints(IrFunction function) {
        List<BasicBlock> blocks = ControlFlowGraph.ANALYSIS.get(function).reversePostOrder();
        var liveOut = new BlockMap<Set<LocalValue>>(function);
        blocks.forEach(block -> liveOut.put(block, new LinkedHashSet<>()));
        var tracked = new ValueSet(function);
        List<LocalValue> values = new ArrayList<>(function.arguments());
        blocks.forEach(block -> values.addAll(block.instructions()));
        Map<IrType, Boolean> holders = new HashMap<>();
        for (LocalValue value : values) {
            if (holders.computeIfAbsent(value.type(), Liveness::holdsManaged)) {
                tracked.add(value);
                spread(value, liveOut);
            }
        }
        Map<CallSite, List<LocalValue>> result = new LinkedHashMap<>();
        for (BasicBlock block : blocks) {
            Set<LocalValue> live = requireNonNull(liveOut.get(block));
            for (IrInstruction instruction : block.instructions().reversed()) {
                live.remove(instruction);
                if (instruction instanceof CallSite call && isSafepoint(call)) {
                    // The state for deoptimisation is read while the callee runs.
                    call.bundle("deopt").ifPresent(state -> addTracked(state.operands(), tracked, live));
                    result.put(call, List.copyOf(live));
                }
                addTracked(instruction.operands(), tracked, live);
            }
        }
        return result;
    }

    private static void addTracked(List<Value> values, ValueSet tracked, Set<LocalValue> live) {
        for (Value value : values) {
            if (tracked.contains(value)) {
                live.add((LocalValue) value);
            }
        }
    }

    private static boolean isSafepoint(CallSite call) {
        String intrinsic = Instructions.intrinsicName(call.instruction());
        if (!intrinsic.isEmpty()) {
            return intrinsic.equals("llvm.experimental.deoptimize")
                    || (intrinsic.endsWith(".element.unordered.atomic")
                            && call.bundle("deopt").isPresent());
        }
        return !(call.callee() instanceof InlineAsm)
                && !isLeaf(call.attributes())
                && !(call.callee() instanceof IrFunction callee && isLeaf(callee.attributes()));
    }

    private static boolean isLeaf(AttributeList attributes) {
        return attributes.function().has("gc-leaf-function");
    }

    private static boolean holdsManaged(IrType type) {
        Set<IrType> seen = new HashSet<>(List.of(type));
        Deque<IrType> pending = new ArrayDeque<>(seen);
        while (!pending.isEmpty()) {
            pending.remove().children().stream().filter(seen::add).forEach(pending::add);
        }
        return seen.contains(MANAGED);
    }

    /** Walks back from each use to the definition. */
    private static void spread(LocalValue value, BlockMap<Set<LocalValue>> liveOut) {
        Deque<BasicBlock> ends = new ArrayDeque<>();
        Set<BasicBlock> entered = new HashSet<>();
        if (value instanceof IrInstruction definition) {
            entered.add(definition.block());
        }
        for (Use use : value.uses()) {
            if (use.user() instanceof PhiInst) {
                ends.add(use.block());
            } else if (entered.add(use.block())) {
                ends.addAll(use.block().predecessors());
            }
        }
        while (!ends.isEmpty()) {
            BasicBlock block = ends.remove();
            Set<LocalValue> live = liveOut.get(block);
            if (live != null && live.add(value) && entered.add(block)) {
                ends.addAll(block.predecessors());
            }
        }
    }
}
