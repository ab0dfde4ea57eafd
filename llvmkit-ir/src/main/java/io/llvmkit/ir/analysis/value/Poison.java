package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.AggregateConstant;
import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.CastInst;
import io.llvmkit.ir.CompareInst;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.ShuffleVectorInst;
import io.llvmkit.ir.UnaryInst;
import io.llvmkit.ir.Use;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.DominatorTree;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.number.ApInt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** How single instructions make poison, pass it on, and turn it into undefined behaviour. */
public final class Poison {
    private static final int POISON_FLAGS = InstructionFlag.NUW.mask()
            | InstructionFlag.NSW.mask()
            | InstructionFlag.EXACT.mask()
            | InstructionFlag.DISJOINT.mask()
            | InstructionFlag.NNEG.mask()
            | InstructionFlag.SAMESIGN.mask()
            | InstructionFlag.INBOUNDS.mask()
            | InstructionFlag.NUSW.mask()
            | InstructionFlag.NNAN.mask()
            | InstructionFlag.NINF.mask();

    private static final int MAX_TAINTED = 32;

    private Poison() {}

    /**
     * Returns whether an instruction can give {@code undef} or poison although no operand is.
     *
     * @param withFlags whether to count its flags and the attributes of its result, which could be dropped
     */
    public static boolean canCreateUndefOrPoison(IrInstruction instruction, boolean withFlags) {
        return canCreate(instruction, true, withFlags);
    }

    /** Returns whether the whole result of an instruction is poison whenever one operand is. A callee is operand 0. */
    public static boolean propagates(IrInstruction instruction, int operand) {
        if (instruction instanceof CallInst call) {
            return operand > 0 && operand <= call.argumentCount() && isLaneWiseArithmetic(Code.intrinsicOf(call));
        }
        return instruction instanceof BinaryInst
                || instruction instanceof UnaryInst
                || instruction instanceof CastInst
                || instruction instanceof CompareInst
                || instruction instanceof GetElementPtrInst
                || (instruction instanceof SelectInst && operand == 0);
    }

    /** Returns whether it is undefined behaviour to run an instruction with poison for an operand. */
    public static boolean isUndefinedBehavior(IrInstruction instruction, int operand) {
        return isUndefinedBehavior(instruction, operand, true);
    }

    /** Returns whether the program is sure to have undefined behaviour if a value is poison. */
    public static boolean causesUndefinedBehavior(LocalValue value) {
        return Definedness.isUndefinedBehaviorIf(value, true);
    }

    /**
     * Returns whether, if a value is poison, every path to a place has had undefined behaviour by the time it gets there.
     * A new use at that place then adds none.
     */
    public static boolean causesUndefinedBehaviorBefore(LocalValue value, IrInstruction place, DominatorTree tree) {
        List<LocalValue> tainted = new ArrayList<>(List.of(value));
        for (int i = 0; i < tainted.size(); i++) {
            for (Use use : tainted.get(i).uses()) {
                IrInstruction user = use.user();
                if (user.isDetached()) {
                    continue;
                }
                boolean comesFirst = user.block().equals(place.block())
                        ? user.comesBefore(place)
                        : tree.dominates(user.block(), place.block());
                if (comesFirst && isUndefinedBehavior(user, use.operandIndex())) {
                    return true;
                }
                if (comesFirst
                        && tainted.size() < MAX_TAINTED
                        && propagates(user, use.operandIndex())
                        && !tainted.contains(user)) {
                    tainted.add(user);
                }
            }
        }
        return false;
    }

    /** Returns whether {@code value} is poison whenever {@code assumed} is. */
    public static boolean implies(Value assumed, Value value) {
        return Definedness.impliesPoison(assumed, value, 0);
    }

    static boolean isUndefinedBehavior(IrInstruction instruction, int operand, boolean poisonOnly) {
        return switch (instruction.opcode()) {
            case LOAD, CMPXCHG, ATOMICRMW, BR, SWITCH, INDIRECTBR -> operand == 0;
            case STORE -> operand == 1;
            // A divisor with some undefined bits may still never be zero.
            case UDIV, SDIV, UREM, SREM -> poisonOnly && operand == 1;
            case RET -> instruction.function().attributes().result().has(AttributeKind.NOUNDEF);
            case CALL, INVOKE -> {
                var call = (CallSite) instruction;
                yield operand == 0
                        || (operand <= call.argumentCount()
                                && needsDefinedValue(kind -> call.hasParameterAttribute(operand - 1, kind)));
            }
            default -> false;
        };
    }

    static boolean needsDefinedValue(Predicate<AttributeKind> has) {
        return has.test(AttributeKind.NOUNDEF)
                || has.test(AttributeKind.DEREFERENCEABLE)
                || has.test(AttributeKind.DEREFERENCEABLE_OR_NULL);
    }

    /** Says whether an instruction can make undef, or, if poison counts, either. */
    static boolean canCreate(IrInstruction instruction, boolean poisonCounts, boolean withFlags) {
        if (poisonCounts && withFlags && hasPoisonAnnotation(instruction)) {
            return true;
        }
        return switch (instruction.opcode()) {
            case SHL, LSHR, ASHR ->
                poisonCounts
                        && !isBelow(
                                instruction.operand(1),
                                ((IntegerType) instruction.type().scalarType()).width());
            case FPTOSI, FPTOUI, ADDRSPACECAST -> poisonCounts;
            case EXTRACTELEMENT, INSERTELEMENT ->
                poisonCounts
                        && !isBelow(
                                instruction.operand(instruction.operandCount() - 1),
                                ((VectorType) instruction.operand(0).type()).count());
            case SHUFFLEVECTOR ->
                poisonCounts
                        && ((ShuffleVectorInst) instruction).mask().stream().anyMatch(lane -> lane < 0);
            case CALL, INVOKE, CALLBR -> canCallCreate((CallSite) instruction, poisonCounts);
            case FNEG, PHI, SELECT, EXTRACTVALUE, INSERTVALUE, FREEZE, ICMP, FCMP, GETELEMENTPTR, ALLOCA -> false;
            default -> !(instruction instanceof BinaryInst || instruction instanceof CastInst);
        };
    }

    private static boolean canCallCreate(CallSite call, boolean poisonCounts) {
        String name = Code.intrinsicOf(call.instruction());
        return switch (name) {
            case "llvm.ctlz", "llvm.cttz", "llvm.abs" -> poisonCounts && !Code.isZero(call.argument(1));
            case "llvm.sshl.sat", "llvm.ushl.sat" -> poisonCounts;
            default ->
                !isLaneWiseArithmetic(name)
                        && !call.hasResultAttribute(AttributeKind.NOUNDEF)
                        && !call.hasFunctionAttribute(AttributeKind.NOCREATEUNDEFORPOISON);
        };
    }

    private static boolean hasPoisonAnnotation(IrInstruction instruction) {
        return (instruction.flagMask() & POISON_FLAGS) != 0
                || (instruction instanceof CallSite call
                        && (instruction.attachment(AttachmentKind.RANGE).isPresent()
                                || call.hasResultAttribute(AttributeKind.RANGE)
                                || call.hasResultAttribute(AttributeKind.NONNULL)
                                || call.hasResultAttribute(AttributeKind.ALIGN)
                                || call.hasResultAttribute(AttributeKind.NOFPCLASS)
                                || restrictsArguments(call)));
    }

    private static boolean restrictsArguments(CallSite call) {
        for (int i = 0; i < call.argumentCount(); i++) {
            if (call.hasParameterAttribute(i, AttributeKind.RANGE)
                    || call.hasParameterAttribute(i, AttributeKind.NOFPCLASS)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isLaneWiseArithmetic(String intrinsic) {
        return switch (intrinsic) {
            case "llvm.ctpop",
                    "llvm.ctlz",
                    "llvm.cttz",
                    "llvm.abs",
                    "llvm.smax",
                    "llvm.smin",
                    "llvm.umax",
                    "llvm.umin",
                    "llvm.scmp",
                    "llvm.ucmp",
                    "llvm.bitreverse",
                    "llvm.bswap",
                    "llvm.sadd.sat",
                    "llvm.ssub.sat",
                    "llvm.uadd.sat",
                    "llvm.usub.sat",
                    "llvm.sshl.sat",
                    "llvm.ushl.sat",
                    "llvm.sadd.with.overflow",
                    "llvm.ssub.with.overflow",
                    "llvm.smul.with.overflow",
                    "llvm.uadd.with.overflow",
                    "llvm.usub.with.overflow",
                    "llvm.umul.with.overflow" -> true;
            default -> false;
        };
    }

    private static boolean isBelow(Value value, int limit) {
        if (value instanceof AggregateConstant lanes) {
            return lanes.members().stream().allMatch(lane -> isBelow(lane, limit));
        }
        ApInt number = Code.integer(value);
        return number != null && number.limitedTo(limit) < limit;
    }
}
