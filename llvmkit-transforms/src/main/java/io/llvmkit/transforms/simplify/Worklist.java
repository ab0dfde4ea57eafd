package io.llvmkit.transforms.simplify;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.transforms.util.DeadCode;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Applies a rule to each reachable instruction, definitions first, and again to those around each change. It erases what
 * is dead. The edges must not change meanwhile.
 *
 * <p>It stops after work in proportion to the size of the function, even if rules undo each other.
 */
public final class Worklist {
    private static final int FUEL_PER_OPERAND = 64;

    /** A rewrite of one instruction. */
    @FunctionalInterface
    public interface Rule {
        /** Returns the value that replaces an instruction; itself if it was changed or erased; null if nothing was done. */
        @Nullable
        Value apply(IrInstruction instruction);
    }

    private final BodyEditor editor;
    private final ControlFlowGraph graph;

    private final Deque<IrInstruction> queue;

    /** What is in the queue, by index. */
    private @Nullable IrInstruction[] pending;

    private long fuel;

    /** Starts with all reachable instructions of a function. */
    public Worklist(IrFunction function, BodyEditor editor) {
        this.editor = editor;
        this.graph = ControlFlowGraph.ANALYSIS.get(function);
        this.pending = new IrInstruction[function.instructionIndexLimit()];
        this.queue = new ArrayDeque<>(pending.length);
        for (BasicBlock block : graph.reversePostOrder()) {
            for (IrInstruction instruction : block.instructions()) {
                queue.addLast(instruction);
                pending[instruction.index()] = instruction;
                fuel += FUEL_PER_OPERAND * (1L + instruction.operandCount());
            }
        }
    }

    /** Runs until no instruction is waiting. */
    public void drain(Rule rule) {
        while (fuel > 0 && !queue.isEmpty()) {
            IrInstruction instruction = queue.removeFirst();
            if (instruction.isErased()) {
                continue;
            }
            pending[instruction.index()] = null;
            fuel -= 1 + instruction.operandCount();
            if (instruction instanceof NonTerminator unused && DeadCode.isDead(unused)) {
                erase(unused);
                continue;
            }
            Value result = rule.apply(instruction);
            if (result == null || instruction.isErased()) {
                continue;
            }
            if (result.equals(instruction)) {
                addUsers(instruction);
                add(instruction);
            } else {
                replace((NonTerminator) instruction, result);
            }
        }
    }

    /** Has a value looked at again, if it is a reachable instruction. */
    public void add(Value value) {
        if (value instanceof IrInstruction instruction
                && !isPending(instruction)
                && graph.isReachable(instruction.block())) {
            if (instruction.index() >= pending.length) {
                pending = Arrays.copyOf(pending, 2 * instruction.index() + 1);
            }
            pending[instruction.index()] = instruction;
            // These can be wide, so they wait until their operands have settled.
            if (instruction instanceof PhiInst || instruction instanceof Terminator) {
                queue.addLast(instruction);
            } else {
                queue.addFirst(instruction);
            }
        }
    }

    /** Replaces and erases an instruction. */
    public void replace(NonTerminator instruction, Value replacement) {
        addUsers(instruction);
        editor.replaceAllUses(instruction, replacement);
        erase(instruction);
    }

    /** Erases an unused instruction, whatever its effects. */
    public void erase(NonTerminator instruction) {
        Value[] operands = new Value[instruction.operandCount()];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = instruction.operand(i);
        }
        DeadCode.erase(instruction, editor);
        for (Value operand : operands) {
            release(operand);
        }
    }

    /** Sets an operand, and has the former one looked at again. */
    public void setOperand(IrInstruction user, int index, Value value) {
        Value former = user.operand(index);
        editor.setOperand(user, index, value);
        release(former);
    }

    private boolean isPending(IrInstruction instruction) {
        return instruction.index() < pending.length && instruction.equals(pending[instruction.index()]);
    }

    /** A value that has lost a use may be dead, or may now fold into its last user. */
    private void release(Value value) {
        if (value instanceof IrInstruction instruction && !instruction.isErased()) {
            if (instruction.hasOneUse()) {
                addUsers(instruction);
            } else if (!instruction.isUsed()) {
                add(instruction);
            }
        }
    }

    private void addUsers(IrInstruction instruction) {
        for (IrInstruction user : instruction.users()) {
            fuel--;
            add(user);
        }
    }
}
