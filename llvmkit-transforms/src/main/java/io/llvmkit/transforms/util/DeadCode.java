package io.llvmkit.transforms.util;

import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.Value;
import java.util.ArrayList;
import java.util.List;

/** Finds and erases instructions that nothing needs. Debug records that mention them are {@linkplain DebugSalvage salvaged}. */
public final class DeadCode {
    private DeadCode() {}

    /** Returns whether an instruction is unused and {@linkplain #isRemovable removable}. */
    public static boolean isDead(IrInstruction instruction) {
        return !instruction.isUsed() && isRemovable(instruction);
    }

    /** Returns whether an instruction could be erased if nothing used its value. */
    public static boolean isRemovable(IrInstruction instruction) {
        if (instruction instanceof CallInst call) {
            return isRemovableCall(call);
        }
        return instruction instanceof NonTerminator
                && !instruction.opcode().isExceptionPad()
                && !instruction.hasSideEffects();
    }

    private static boolean isRemovableCall(CallInst call) {
        return switch (Instructions.intrinsicName(call)) {
            case "llvm.lifetime.start", "llvm.lifetime.end" -> call.argument(0) instanceof Constant;
            case "llvm.assume", "llvm.experimental.guard" ->
                call.operandCount() == 2 && call.argument(0) instanceof Constant condition && condition.isOne();
            case "llvm.stacksave", "llvm.launder.invariant.group" -> true;
            // It has no effect of its own, but its setup is invalid without it.
            case "llvm.call.preallocated.arg" -> false;
            default -> !call.hasSideEffects();
        };
    }

    /** Erases an instruction if it is dead, and then all that this leaves dead. Returns whether it was. */
    public static boolean eraseIfDead(Value value, BodyEditor editor) {
        if (value instanceof NonTerminator instruction && !instruction.isErased() && isDead(instruction)) {
            eraseWithOperands(instruction, editor);
            return true;
        }
        return false;
    }

    /** Erases an unused instruction whatever its effects, and then all that this leaves dead. */
    public static void eraseWithOperands(NonTerminator unused, BodyEditor editor) {
        List<NonTerminator> operands = new ArrayList<>();
        erase(unused, editor, operands);
        while (!operands.isEmpty()) {
            NonTerminator operand = operands.remove(operands.size() - 1);
            if (!operand.isErased() && isDead(operand)) {
                erase(operand, editor, operands);
            }
        }
    }

    /** Replaces all uses of an instruction, erases it, and then all that this leaves dead. */
    public static void replace(NonTerminator instruction, Value replacement, BodyEditor editor) {
        editor.replaceAllUses(instruction, replacement);
        eraseWithOperands(instruction, editor);
    }

    /** Erases just one unused instruction. */
    public static void erase(NonTerminator unused, BodyEditor editor) {
        DebugSalvage.salvage(unused, editor);
        editor.erase(unused);
    }

    /** Erases every dead instruction of a function, and returns whether there was any. */
    public static boolean eraseAllDead(IrFunction function, BodyEditor editor) {
        boolean changed = false;
        for (IrInstruction instruction : function.instructions().toList()) {
            changed |= eraseIfDead(instruction, editor);
        }
        return changed;
    }

    private static void erase(NonTerminator unused, BodyEditor editor, List<NonTerminator> operands) {
        for (int i = unused.operandCount() - 1; i >= 0; i--) {
            if (unused.operand(i) instanceof NonTerminator operand) {
                operands.add(operand);
            }
        }
        erase(unused, editor);
    }
}
