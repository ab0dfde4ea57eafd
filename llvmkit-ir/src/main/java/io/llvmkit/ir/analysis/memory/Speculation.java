package io.llvmkit.ir.analysis.memory;

import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.support.number.ApInt;
import java.util.Optional;

/** Whether an instruction may run where it did not, and whether control is sure to get past it. */
public final class Speculation {
    private Speculation() {}

    /**
     * Returns whether running an instruction has no effect and no undefined behaviour, wherever its operands are available.
     * A load may still give another value elsewhere. Whoever moves the instruction must drop the attachments and call
     * attributes that held only in its old place, such as {@code !noundef}.
     */
    public static boolean isSafeToSpeculate(IrInstruction instruction) {
        return switch (instruction.opcode()) {
            case UDIV, UREM ->
                constantOperand(instruction, 1)
                        .filter(divisor -> !divisor.isZero())
                        .isPresent();
            case SDIV, SREM ->
                constantOperand(instruction, 1)
                        .filter(divisor -> !divisor.isZero()
                                && (!divisor.isAllOnes()
                                        || constantOperand(instruction, 0)
                                                .filter(dividend -> !dividend.isSignedMin())
                                                .isPresent()))
                        .isPresent();
            case LOAD -> isSafeLoad((LoadInst) instruction);
            case CALL ->
                ((CallInst) instruction)
                        .calledFunction()
                        .filter(callee -> callee.hasAttribute(AttributeKind.SPECULATABLE))
                        .isPresent();
            case ALLOCA, STORE, FENCE, CMPXCHG, ATOMICRMW, VA_ARG, PHI, LANDINGPAD, CLEANUPPAD, CATCHPAD -> false;
            default -> !(instruction instanceof Terminator);
        };
    }

    /** Returns whether an instruction would be safe to speculate whatever took the place of its variable operands. */
    public static boolean isSafeWithAnyVariables(IrInstruction instruction) {
        // Only for a load does the answer depend on an operand that is no constant.
        return isSafeToSpeculate(instruction)
                && !(instruction instanceof LoadInst load && !(load.pointer() instanceof Constant));
    }

    /** Returns whether, once an instruction starts, the next one or a successor of its block is sure to run. */
    public static boolean alwaysContinues(IrInstruction instruction) {
        return switch (instruction.opcode()) {
            // Entering a catch pad may run constructors.
            case RET, UNREACHABLE, CATCHPAD -> false;
            default -> !instruction.mayThrow() && instruction.willReturn();
        };
    }

    /** Returns whether control gets from one instruction to a later one of its block, looking at no more than 32. */
    public static boolean alwaysReaches(IrInstruction from, IrInstruction to) {
        IrInstruction at = from;
        for (int step = 0; step < Pointers.MAX_STEPS && !at.equals(to); step++) {
            if (at instanceof Terminator || !alwaysContinues(at) || at.next().isEmpty()) {
                return false;
            }
            at = at.next().orElseThrow();
        }
        return at.equals(to);
    }

    private static boolean isSafeLoad(LoadInst load) {
        // A sanitizer would report a read that the program does not make.
        IrFunction function = load.function();
        return load.isUnordered()
                && !function.hasAttribute(AttributeKind.SANITIZE_ADDRESS)
                && !function.hasAttribute(AttributeKind.SANITIZE_HWADDRESS)
                && !function.hasAttribute(AttributeKind.SANITIZE_THREAD)
                && Dereferenceability.canLoad(load.pointer(), load.type(), load.alignment());
    }

    private static Optional<ApInt> constantOperand(IrInstruction instruction, int index) {
        return instruction.operand(index) instanceof Constant constant ? constant.intOrSplat() : Optional.empty();
    }
}
