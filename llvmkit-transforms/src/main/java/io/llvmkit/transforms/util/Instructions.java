package io.llvmkit.transforms.util;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.Argument;
import io.llvmkit.ir.AtomicRmwInst;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.CallBranchInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.CompareExchangeInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ExtractValueInst;
import io.llvmkit.ir.FenceInst;
import io.llvmkit.ir.FloatCompareInst;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.InlineAsm;
import io.llvmkit.ir.InsertValueInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.InvokeInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.ShuffleVectorInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.TailCallKind;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.SpecialType;
import io.llvmkit.ir.type.TargetExtensionType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Questions about single instructions that several passes ask. */
public final class Instructions {
    /** The flags that are part of what an instruction does. Any other is a promise, which may be dropped. */
    static final int ESSENTIAL_FLAGS = InstructionFlag.VOLATILE.mask()
            | InstructionFlag.WEAK.mask()
            | InstructionFlag.INALLOCA.mask()
            | InstructionFlag.SWIFTERROR.mask()
            | InstructionFlag.CLEANUP.mask();

    private Instructions() {}

    /** Returns the base name of the intrinsic that a value calls, such as {@code llvm.memcpy}, or the empty string. */
    public static String intrinsicName(Value value) {
        // A test for a class is much faster than one for an interface that fails.
        boolean mayCall = value instanceof CallInst || value instanceof InvokeInst || value instanceof CallBranchInst;
        return mayCall ? ((CallSite) value).intrinsicName() : "";
    }

    /** Returns the constant that each operand is known to be, or null if one is not. */
    public static @Nullable List<Constant> constantOperands(
            IrInstruction instruction, Function<Value, @Nullable Constant> known) {
        List<Constant> operands = List.of();
        for (int i = 0, count = instruction.operandCount(); i < count; i++) {
            Constant operand = known.apply(instruction.operand(i));
            if (operand == null) {
                return null;
            }
            operands = i == 0 ? new ArrayList<>(count) : operands;
            operands.add(operand);
        }
        return operands;
    }

    /** Returns whether a value is an instruction of a block. */
    public static boolean isIn(BasicBlock block, Value value) {
        return value instanceof IrInstruction instruction && instruction.block().equals(block);
    }

    /** Returns whether a value is a call of {@code llvm.lifetime.start} or {@code llvm.lifetime.end}. */
    public static boolean isLifetimeMarker(Value value) {
        return intrinsicName(value).startsWith("llvm.lifetime.");
    }

    /** Returns whether an instruction is a {@code musttail} call, which nothing may part from its {@code ret}. */
    public static boolean isMustTail(IrInstruction instruction) {
        return instruction instanceof CallInst call && call.tailKind() == TailCallKind.MUST_TAIL;
    }

    /** Returns whether the block of an instruction must return right after it: a deoptimisation or a {@code musttail} call. */
    public static boolean mustPrecedeReturn(IrInstruction instruction) {
        IrInstruction call = instruction.is(Opcode.BITCAST) && instruction.operand(0) instanceof CallInst source
                ? source
                : instruction;
        return isMustTail(call) || intrinsicName(call).equals("llvm.experimental.deoptimize");
    }

    /** Returns whether a copy of an instruction may take over some of the paths that lead to it. */
    public static boolean canDuplicate(IrInstruction instruction) {
        if (instruction instanceof CallSite call
                && (call.hasFunctionAttribute(AttributeKind.NODUPLICATE)
                        || call.hasFunctionAttribute(AttributeKind.CONVERGENT)
                        || intrinsicName(instruction).equals("llvm.experimental.noalias.scope.decl")
                        || mustPrecedeReturn(instruction))) {
            return false;
        }
        return !instruction.opcode().isExceptionPad() && !(instruction instanceof AllocaInst) && fitsPhi(instruction);
    }

    /** Returns whether a phi or a select may stand for a value. Tokens and {@code swifterror} slots must be named directly. */
    public static boolean fitsPhi(Value value) {
        IrType type = value.type();
        if (type instanceof PointerType) {
            return !(value instanceof AllocaInst alloca && alloca.has(InstructionFlag.SWIFTERROR))
                    && !(value instanceof Argument argument && argument.hasAttribute(AttributeKind.SWIFTERROR))
                    && !(value instanceof InlineAsm);
        }
        return type == SpecialType.VOID || !(type instanceof SpecialType || type instanceof TargetExtensionType);
    }

    /** Returns whether two instructions do the same to the same operands, but for flags and attachments that only promise. */
    public static boolean areIdentical(IrInstruction first, IrInstruction second) {
        return first.opcode() == second.opcode()
                && first.operands().equals(second.operands())
                && isSameOperation(first, second);
    }

    /**
     * As {@link #areIdentical}, where the operands need only have the same types. Phis, allocas, pads and terminators are
     * the same as no other.
     */
    public static boolean isSameOperation(IrInstruction first, IrInstruction second) {
        if (first.opcode() != second.opcode()
                || first.operandCount() != second.operandCount()
                || !first.type().equals(second.type())
                || ((first.flagMask() ^ second.flagMask()) & ESSENTIAL_FLAGS) != 0
                || first instanceof Terminator
                || first instanceof PhiInst
                || first instanceof AllocaInst
                || first.opcode().isExceptionPad()) {
            return false;
        }
        for (int i = 0; i < first.operandCount(); i++) {
            if (!first.operand(i).type().equals(second.operand(i).type())) {
                return false;
            }
        }
        return details(first).equals(details(second));
    }

    /** Returns what an instruction states besides its opcode, type, flags and operands. */
    private static Object details(IrInstruction instruction) {
        if (instruction instanceof IntCompareInst compare) {
            return compare.predicate();
        } else if (instruction instanceof FloatCompareInst compare) {
            return compare.predicate();
        } else if (instruction instanceof GetElementPtrInst address) {
            return address.sourceType();
        } else if (instruction instanceof ExtractValueInst extract) {
            return extract.indices();
        } else if (instruction instanceof InsertValueInst insert) {
            return insert.indices();
        } else if (instruction instanceof ShuffleVectorInst shuffle) {
            return shuffle.mask();
        } else if (instruction instanceof FenceInst fence) {
            return List.of(fence.ordering(), fence.syncScope());
        } else if (instruction instanceof MemoryAccess access) {
            Object rest = access instanceof AtomicRmwInst modify
                    ? modify.operation()
                    : access instanceof CompareExchangeInst exchange ? exchange.failureOrdering() : "";
            return List.of(access.alignment(), access.ordering(), access.syncScope(), rest);
        } else if (instruction instanceof CallInst call) {
            List<Object> bundles = new ArrayList<>();
            call.bundles()
                    .forEach(each ->
                            bundles.add(List.of(each.tag(), each.operands().size())));
            return List.of(call.functionType(), call.callingConvention(), call.tailKind(), call.attributes(), bundles);
        }
        return "";
    }
}
