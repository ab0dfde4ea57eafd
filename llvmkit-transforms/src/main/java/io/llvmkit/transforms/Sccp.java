package io.llvmkit.transforms;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BlockMap;
import io.llvmkit.ir.BlockSet;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ConstantFolding;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.ValueMap;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.transforms.util.ControlFlow;
import io.llvmkit.transforms.util.DeadCode;
import io.llvmkit.transforms.util.Instructions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the values that are constant and the edges that are never taken, each on the assumption of the other, so that it
 * also sees through cycles. It replaces those values and erases the blocks that are cut off.
 */
final class Sccp {
    /** Each change of an entry looks at all of them, and wider phis are hardly ever constant. */
    private static final int MAX_PHI_ENTRIES = 64;

    private final ConstantFolding folding;

    /** An instruction is mapped to its constant, or to itself once it varies. Without an entry it has not run yet. */
    private final ValueMap<Value> values;

    /** The one way out of a block so far, unless the block is among {@link #branching}. */
    private final BlockMap<BasicBlock> onlyTargets;

    private final BlockSet branching;
    private final BlockSet live;
    private final Deque<BasicBlock> newBlocks = new ArrayDeque<>();
    private final Deque<IrInstruction> changed = new ArrayDeque<>();

    private Sccp(IrFunction function) {
        folding = ConstantFolding.thorough(function.module());
        values = new ValueMap<>(function);
        onlyTargets = new BlockMap<>(function);
        branching = new BlockSet(function);
        live = new BlockSet(function);
    }

    /** Returns the pass {@code sccp}. */
    static Transform pass() {
        return Pass.reshapeCfg("sccp", (function, editor) -> new Sccp(function).run(function, editor))
                .parallelSafe();
    }

    private void run(IrFunction function, CfgEditor editor) {
        reach(function.entryBlock());
        while (!newBlocks.isEmpty() || !changed.isEmpty()) {
            if (changed.isEmpty()) {
                newBlocks.remove().instructions().forEach(this::visit);
            } else {
                for (IrInstruction user : changed.remove().users()) {
                    // A user that has not run yet gets its turn with its block.
                    if (values.containsKey(user)) {
                        visit(user);
                    }
                }
            }
        }
        for (IrInstruction instruction : function.instructions()) {
            if (values.get(instruction) instanceof Constant constant) {
                editor.replaceAllUses(instruction, constant);
                if (DeadCode.isDead(instruction)) {
                    editor.erase((NonTerminator) instruction);
                }
            }
        }
        for (BasicBlock block : function.blocks()) {
            ControlFlow.foldTerminator(block, editor);
        }
        ControlFlow.eraseUnreachableBlocks(function, editor);
    }

    private void reach(BasicBlock block) {
        if (live.add(block)) {
            newBlocks.add(block);
            return;
        }
        for (PhiInst phi : block.phis()) {
            if (values.containsKey(phi)) {
                visit(phi);
            }
        }
    }

    private void visit(IrInstruction instruction) {
        if (instruction instanceof Terminator terminator) {
            values.put(terminator, terminator);
            branch(terminator);
            return;
        }
        Value old = values.get(instruction);
        if (old == null || old instanceof Constant) {
            Constant now = instruction instanceof PhiInst phi ? evaluatePhi(phi) : evaluate(instruction);
            if (old == null) {
                values.put(instruction, now == null ? instruction : now);
            } else if (!old.equals(now)) {
                values.put(instruction, instruction);
                changed.add(instruction);
            }
        }
    }

    private void branch(Terminator terminator) {
        BasicBlock block = terminator.block();
        if (branching.contains(block)) {
            return;
        }
        Value condition = ControlFlow.conditionOf(terminator);
        Constant known = condition == null ? null : constantOf(condition);
        BasicBlock target = known == null ? null : ControlFlow.targetFor(terminator, known);
        if (target == null) {
            branching.add(block);
            terminator.successors().forEach(this::reach);
        } else if (onlyTargets.put(block, target) == null) {
            reach(target);
        }
    }

    private @Nullable Constant constantOf(Value value) {
        return values.getOrDefault(value, value) instanceof Constant constant ? constant : null;
    }

    private @Nullable Constant evaluatePhi(PhiInst phi) {
        if (phi.incomingCount() > MAX_PHI_ENTRIES) {
            return null;
        }
        Constant common = null;
        for (int i = 0; i < phi.incomingCount(); i++) {
            BasicBlock from = phi.incomingBlock(i);
            if (branching.contains(from) || phi.block().equals(onlyTargets.get(from))) {
                Constant value = constantOf(phi.incomingValue(i));
                if (value == null || (common != null && !value.isUndefOrPoison() && !common.equals(value))) {
                    return null;
                }
                common = value.isUndefOrPoison() ? common : value;
            }
        }
        return common;
    }

    private @Nullable Constant evaluate(IrInstruction instruction) {
        if (instruction instanceof SelectInst select && constantOf(select.condition()) instanceof IntConstant choice) {
            return constantOf(choice.isZero() ? select.falseValue() : select.trueValue());
        }
        if (!instruction.hasResult() || Instructions.mustPrecedeReturn(instruction)) {
            return null;
        }
        List<Constant> operands = Instructions.constantOperands(instruction, this::constantOf);
        if (operands == null) {
            return null;
        }
        return folding.fold(instruction, operands).orElse(null);
    }
}
