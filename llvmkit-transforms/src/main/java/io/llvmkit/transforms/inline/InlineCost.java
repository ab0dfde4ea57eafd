package io.llvmkit.transforms.inline;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ConstantFolding;
import io.llvmkit.ir.FreezeInst;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.InvokeInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.StoreInst;
import io.llvmkit.ir.SwitchInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.UnreachableInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.ZeroConstant;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.analysis.memory.Pointers;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.transforms.util.ControlFlow;
import io.llvmkit.transforms.util.Instructions;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Estimates how much larger inlining one call makes its function, with the units and thresholds of LLVM's {@code -O1}. It
 * walks the callee with the constant arguments in place, counts only what they leave, and stops once past the threshold.
 */
final class InlineCost {
    private static final int INSTRUCTION = 5;
    private static final int CALL_PENALTY = 25;
    private static final int THRESHOLD = 225;
    private static final int HINTED_THRESHOLD = 325;
    private static final int SMALL_THRESHOLD = 50;
    private static final int COLD_THRESHOLD = 45;
    private static final int MINIMAL_THRESHOLD = 5;

    /** The callee goes with its last call, so the program does not grow. */
    private static final int LAST_CALL_BONUS = 15_000;

    /** By that bonus a caller grows at most so many times, or a chain of calls would be copied over and over. */
    private static final int MAX_GROWTH = 24;

    /** The most bytes that a callee may add to the frame of a recursive function. */
    private static final long MAX_RECURSIVE_FRAME = 1024;

    /** A local of the caller that the callee gets a pointer into. Accesses are free for as long as it can be promoted. */
    private static final class Local {
        int saved;
        boolean escapes;
    }

    private final CallSite call;
    private final IrFunction callee;
    private final boolean isRecursive;
    private final ConstantFolding folding;
    private final ControlFlowGraph graph;
    private final Map<Value, Constant> constants = new HashMap<>();
    private final Map<Value, Local> locals = new HashMap<>();
    private final Map<BasicBlock, BasicBlock> decided = new LinkedHashMap<>();
    private final Set<BasicBlock> live = new HashSet<>();
    private int threshold;
    private int straightLineBonus;
    private long cost;
    private long frame;

    InlineCost(CallSite call, IrFunction callee, boolean isCold, boolean isRecursive) {
        this.call = call;
        this.callee = callee;
        this.isRecursive = isRecursive;
        folding = ConstantFolding.thorough(callee.module());
        graph = ControlFlowGraph.ANALYSIS.get(callee);
        IrFunction caller = call.instruction().function();
        BasicBlock after = call instanceof InvokeInst invoke
                ? invoke.normalTarget()
                : call.instruction().block();
        if (after.terminator() instanceof UnreachableInst) {
            threshold = 0;
        } else if (caller.hasAttribute(AttributeKind.MINSIZE)) {
            threshold = MINIMAL_THRESHOLD;
        } else if (isCold || call.hasFunctionAttribute(AttributeKind.COLD)) {
            threshold = COLD_THRESHOLD;
        } else {
            threshold = caller.hasAttribute(AttributeKind.OPTSIZE) ? SMALL_THRESHOLD : THRESHOLD;
            threshold = callee.hasAttribute(AttributeKind.INLINEHINT) ? HINTED_THRESHOLD : threshold;
            straightLineBonus = threshold / 2;
        }
        cost = -costOf(call);
        if (callee.linkage().isLocal() && callee.hasOneUse()) {
            cost -= Math.min(LAST_CALL_BONUS, (long) MAX_GROWTH * INSTRUCTION * caller.instructionIndexLimit());
        }
    }

    /** Returns the one target of each block of the callee whose branch the arguments decide. */
    Map<BasicBlock, BasicBlock> decidedBranches() {
        return decided;
    }

    boolean isAcceptable() {
        bindArguments();
        Queue<BasicBlock> pending = new PriorityQueue<>(Comparator.comparingInt(graph::reversePostOrderIndex));
        pending.add(callee.entryBlock());
        live.add(callee.entryBlock());
        while (!pending.isEmpty()) {
            BasicBlock block = pending.remove();
            for (IrInstruction instruction : block.instructions()) {
                if (!visit(instruction) || cost >= Math.max(1, threshold + straightLineBonus)) {
                    return false;
                }
            }
            BasicBlock only = decided.get(block);
            for (BasicBlock next : only == null ? block.successors() : List.of(only)) {
                if (live.add(next)) {
                    // A cycle with several entries has led back to a block that the phis so far took for dead.
                    if (graph.reversePostOrderIndex(next) < graph.reversePostOrderIndex(block)) {
                        return false;
                    }
                    pending.add(next);
                }
            }
            if (only == null && block.successorCount() > 1) {
                straightLineBonus = 0;
            }
        }
        return cost < Math.max(1, threshold + straightLineBonus);
    }

    private void bindArguments() {
        Map<Value, Local> byAlloca = new HashMap<>();
        for (int i = 0; i < callee.argumentCount(); i++) {
            Value actual = call.argument(i);
            if (actual instanceof Constant constant) {
                if (!call.hasParameterAttribute(i, AttributeKind.BYVAL) && !constant.isUndefOrPoison()) {
                    constants.put(callee.argument(i), constant);
                }
            } else if (actual.type() instanceof PointerType
                    && Pointers.baseAndOffset(actual).base() instanceof AllocaInst alloca) {
                locals.put(callee.argument(i), byAlloca.computeIfAbsent(alloca, unused -> new Local()));
            }
        }
    }

    /** Adds the cost of an instruction, and returns false if it rules inlining out. */
    private boolean visit(IrInstruction instruction) {
        if (instruction instanceof AllocaInst alloca) {
            frame += Math.min(Pointers.objectSize(alloca).orElse(0), Integer.MAX_VALUE);
            return alloca.isStatic() && !(isRecursive && frame > MAX_RECURSIVE_FRAME);
        }
        Constant folded = instruction instanceof PhiInst phi ? fold(phi) : fold(instruction);
        if (folded != null) {
            constants.put(instruction, folded);
        } else if (!decides(instruction) && !worksOnLocal(instruction)) {
            cost += costOf(instruction);
        }
        return true;
    }

    private @Nullable Constant constantOf(Value value) {
        return value instanceof Constant constant ? constant : constants.get(value);
    }

    private @Nullable Constant fold(PhiInst phi) {
        Constant common = null;
        int position = graph.reversePostOrderIndex(phi.block());
        for (int i = 0; i < phi.incomingCount(); i++) {
            BasicBlock from = phi.incomingBlock(i);
            if (graph.reversePostOrderIndex(from) >= position) {
                return null;
            }
            if (live.contains(from) && decided.getOrDefault(from, phi.block()).equals(phi.block())) {
                Constant value = constantOf(phi.incomingValue(i));
                if (value == null || (common != null && !common.equals(value))) {
                    return null;
                }
                common = value;
            }
        }
        return common;
    }

    private @Nullable Constant fold(IrInstruction instruction) {
        // Folding refines poison to a value, which the freeze in the copy need not choose too.
        if (constants.isEmpty()
                || instruction instanceof Terminator
                || instruction instanceof FreezeInst
                || !instruction.hasResult()) {
            return null;
        }
        List<Constant> operands = Instructions.constantOperands(instruction, this::constantOf);
        if (operands == null) {
            return null;
        }
        // Floats may fold otherwise later, as where they give a NaN, and both must take the same branches.
        return instruction.type() instanceof IntegerType || instruction.type() instanceof PointerType
                ? folding.fold(instruction, operands)
                        .filter(each -> !each.isUndefOrPoison())
                        .orElse(null)
                : null;
    }

    private boolean decides(IrInstruction instruction) {
        Value condition = ControlFlow.conditionOf(instruction);
        Constant known = condition == null ? null : constantOf(condition);
        BasicBlock target = known == null ? null : ControlFlow.targetFor((Terminator) instruction, known);
        if (target != null) {
            decided.put(instruction.block(), target);
        }
        return target != null;
    }

    /** Returns whether an instruction goes away when a local of the caller is promoted. Any other use prevents that. */
    private boolean worksOnLocal(IrInstruction instruction) {
        boolean isFree = false;
        for (int i = 0; !locals.isEmpty() && i < instruction.operandCount(); i++) {
            Local local = locals.get(instruction.operand(i));
            if (local == null || local.escapes) {
                continue;
            }
            if (instruction instanceof GetElementPtrInst address && hasConstantIndices(address)) {
                locals.put(address, local);
            } else if ((instruction instanceof LoadInst || (instruction instanceof StoreInst && i == 1))
                    && ((MemoryAccess) instruction).isSimple()) {
                local.saved += INSTRUCTION;
                isFree = true;
            } else if (instruction instanceof IntCompareInst && instruction.operand(1 - i) instanceof ZeroConstant) {
                isFree = true;
            } else {
                local.escapes = true;
                cost += local.saved;
            }
        }
        return isFree;
    }

    private boolean hasConstantIndices(GetElementPtrInst address) {
        for (int i = 0; i < address.indexCount(); i++) {
            if (constantOf(address.indexAt(i)) == null) {
                return false;
            }
        }
        return true;
    }

    private long costOf(IrInstruction instruction) {
        return switch (instruction.opcode()) {
            case PHI, RET, UNREACHABLE, BITCAST, PTRTOINT, INTTOPTR, TRUNC, FREEZE, EXTRACTVALUE -> 0;
            case ZEXT, SEXT -> instruction.operand(0) instanceof LoadInst ? 0 : INSTRUCTION;
            case BR -> instruction.operandCount() * (long) INSTRUCTION;
            case SWITCH -> {
                long cases = ((SwitchInst) instruction).caseCount();
                yield INSTRUCTION * Math.min(2 * cases, cases + 4);
            }
            case GETELEMENTPTR -> hasConstantIndices((GetElementPtrInst) instruction) ? 0 : INSTRUCTION;
            case CALL, INVOKE -> costOf((CallSite) instruction);
            default -> INSTRUCTION;
        };
    }

    private static long costOf(CallSite site) {
        return switch (Instructions.intrinsicName(site.instruction())) {
            case "" -> CALL_PENALTY + INSTRUCTION * (site.argumentCount() + 1L);
            case "llvm.lifetime.start",
                    "llvm.lifetime.end",
                    "llvm.assume",
                    "llvm.is.constant",
                    "llvm.objectsize",
                    "llvm.experimental.noalias.scope.decl" -> 0;
            default -> INSTRUCTION;
        };
    }
}
