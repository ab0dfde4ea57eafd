package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.AggregateConstant;
import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.Argument;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.GlobalObject;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.PoisonConstant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.analysis.memory.Address;
import io.llvmkit.ir.analysis.memory.Dereferenceability;
import io.llvmkit.ir.analysis.memory.Pointers;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.support.number.ApInt;

/** Proves that an integer is not zero or a pointer not null, in every lane. */
final class NonZero {
    private NonZero() {}

    static boolean holds(Value value, Search search) {
        if (value instanceof AggregateConstant lanes) {
            return lanes.members().stream().allMatch(lane -> lane instanceof PoisonConstant || holds(lane, search));
        }
        if (value.type() instanceof PointerType type && isNonNullObject(value, type, search)) {
            return true;
        }
        if (search.bits(value).isNonZero()) {
            return true;
        }
        if (!(value instanceof LocalValue)) {
            return false;
        }
        Code code = search.facts.code;
        if (value.type().scalarType() instanceof IntegerType type
                && !StatedFacts.range(code, code.refOf(value)).contains(ApInt.zero(type.width()))) {
            return true;
        }
        return search.comparisons(value).stream().anyMatch(Comparison::excludesZero)
                || (value instanceof IrInstruction instruction
                        && !search.isSpent()
                        && computed(instruction, search.deeper()));
    }

    private static boolean isNonNullObject(Value pointer, PointerType type, Search search) {
        Code code = search.facts.code;
        if (pointer instanceof Constant) {
            Pointers.BaseOffset at = Pointers.baseAndOffset(pointer);
            return type.addressSpace() == 0
                    && (at.inBounds() || at.offset() == 0)
                    && at.base() instanceof GlobalObject global
                    && global.linkage() != Linkage.EXTERN_WEAK
                    && global.attachment(AttachmentKind.ABSOLUTE_SYMBOL).isEmpty();
        }
        return (pointer instanceof Argument argument && argument.hasAttribute(AttributeKind.NONNULL))
                || (pointer instanceof CallSite call && call.hasResultAttribute(AttributeKind.NONNULL))
                || (pointer instanceof LoadInst load
                        && load.attachment(AttachmentKind.NONNULL).isPresent())
                || (!Pointers.isNullValid(code.function, type.addressSpace())
                        && (pointer instanceof AllocaInst
                                || Dereferenceability.bytes(pointer) > 0
                                || wasAccessed(pointer, search)))
                || (search.at != null
                        && !search.facts
                                .conditions()
                                .assumedBundles(code.refOf(pointer), "nonnull", search.at.index())
                                .isEmpty());
    }

    /** Looks for a load or a store through a pointer shortly before the place. */
    private static boolean wasAccessed(Value pointer, Search search) {
        IrInstruction at = search.at;
        for (int step = 0; step < 16 && at != null && !at.isDetached(); step++) {
            at = at.previous().orElse(null);
            if (at instanceof MemoryAccess access
                    && !access.isVolatile()
                    && access.pointer().equals(pointer)) {
                return true;
            }
        }
        return false;
    }

    private static boolean computed(IrInstruction instruction, Search search) {
        boolean noWrap = instruction.has(InstructionFlag.NUW) || instruction.has(InstructionFlag.NSW);
        boolean exact = instruction.has(InstructionFlag.EXACT);
        return switch (instruction.opcode()) {
            case ZEXT, SEXT, EXTRACTELEMENT -> operand(instruction, 0, search);
            case TRUNC -> noWrap && operand(instruction, 0, search);
            case PTRTOINT, INTTOPTR ->
                search.width(instruction.operand(0)) > 0
                        && search.width(instruction) >= search.width(instruction.operand(0))
                        && operand(instruction, 0, search);
            case OR -> operand(instruction, 0, search) || operand(instruction, 1, search);
            case SUB, XOR -> NonEqual.holds(instruction.operand(0), instruction.operand(1), search);
            case ADD -> sum(instruction, search);
            case MUL ->
                (noWrap || isOdd(instruction.operand(0), search) || isOdd(instruction.operand(1), search))
                        && operand(instruction, 0, search)
                        && operand(instruction, 1, search);
            case SHL -> isOdd(instruction.operand(0), search) || (noWrap && operand(instruction, 0, search));
            case LSHR, ASHR ->
                search.bits(instruction.operand(0)).isNegative() || (exact && operand(instruction, 0, search));
            case UDIV ->
                (exact && operand(instruction, 0, search))
                        || search.bits(instruction.operand(0))
                                .alwaysHolds(IntPredicate.UGE, search.bits(instruction.operand(1)));
            case SDIV -> exact && operand(instruction, 0, search);
            case SELECT -> arm(instruction, true, search) && arm(instruction, false, search);
            case PHI -> merged((PhiInst) instruction, search);
            case FREEZE ->
                operand(instruction, 0, search) && Definedness.isNever(Definedness.Kind.POISON, instruction.operand(0));
            case GETELEMENTPTR ->
                instruction.type() instanceof PointerType type
                        && (instruction.has(InstructionFlag.NUW)
                                || (instruction.has(InstructionFlag.INBOUNDS)
                                        && !Pointers.isNullValid(instruction.function(), type.addressSpace())))
                        && (operand(instruction, 0, search)
                                || Address.of(instruction)
                                        .filter(address -> address.terms().isEmpty() && address.offset() != 0)
                                        .isPresent());
            case CALL, INVOKE -> called(instruction, search);
            default -> false;
        };
    }

    private static boolean sum(IrInstruction add, Search search) {
        KnownBits left = search.bits(add.operand(0));
        KnownBits right = search.bits(add.operand(1));
        if (left.isNegative() && right.isNegative()) {
            // Only the two least values wrap round to zero.
            return add.has(InstructionFlag.NSW) || left.minPopCount() > 1 || right.minPopCount() > 1;
        }
        return (add.has(InstructionFlag.NUW) || (left.isNonNegative() && right.isNonNegative()))
                && (operand(add, 0, search) || operand(add, 1, search));
    }

    private static boolean called(IrInstruction call, Search search) {
        return switch (Code.intrinsicOf(call)) {
            case "llvm.abs",
                    "llvm.bitreverse",
                    "llvm.bswap",
                    "llvm.ctpop",
                    "llvm.sshl.sat",
                    "llvm.ushl.sat",
                    "llvm.vector.reduce.or",
                    "llvm.vector.reduce.umax",
                    "llvm.vector.reduce.umin",
                    "llvm.vector.reduce.smax",
                    "llvm.vector.reduce.smin" -> operand(call, 1, search);
            case "llvm.umax", "llvm.uadd.sat" -> operand(call, 1, search) || operand(call, 2, search);
            case "llvm.umin", "llvm.smin", "llvm.smax" ->
                (operand(call, 1, search) && operand(call, 2, search))
                        || !Ranges.of(call, true, search).contains(ApInt.zero(search.width(call)));
            case "llvm.fshl", "llvm.fshr" -> call.operand(1).equals(call.operand(2)) && operand(call, 1, search);
            case "llvm.ucmp", "llvm.scmp", "llvm.ssub.sat" -> NonEqual.holds(call.operand(1), call.operand(2), search);
            case "llvm.vscale" -> true;
            case "llvm.ptrmask" -> false;
            default ->
                Pointers.returnedArgument((CallSite) call)
                        .filter(argument -> argument.type().equals(call.type()) && holds(argument, search))
                        .isPresent();
        };
    }

    private static boolean arm(IrInstruction select, boolean taken, Search search) {
        Value arm = select.operand(taken ? 1 : 2);
        return (isExcluded(arm, select.operand(0), taken) && Definedness.isNever(Definedness.Kind.UNDEF, arm))
                || holds(arm, search);
    }

    private static boolean merged(PhiInst phi, Search search) {
        if (Recurrence.of(phi).filter(NonZero::staysNonZero).isPresent()) {
            return true;
        }
        for (int i = 0; i < phi.incomingCount(); i++) {
            Value value = phi.incomingValue(i);
            Search entry = search.atEntry(phi, i);
            boolean isGuarded = entry.at instanceof BranchInst branch
                    && branch.isConditional()
                    && !phi.isDetached()
                    && !branch.trueTarget().equals(branch.falseTarget())
                    && isExcluded(value, branch.condition(), branch.trueTarget().equals(phi.block()));
            if (search.isSpent() || !(value.equals(phi) || isGuarded || holds(value, entry))) {
                return false;
            }
        }
        return true;
    }

    private static boolean staysNonZero(Recurrence recurrence) {
        ApInt start = Code.integer(recurrence.start());
        ApInt step = Code.integer(recurrence.step());
        IrInstruction next = recurrence.next();
        boolean nuw = next.has(InstructionFlag.NUW);
        boolean nsw = next.has(InstructionFlag.NSW);
        return start != null
                && !start.isZero()
                && switch (next.opcode()) {
                    case ADD -> nuw || (nsw && step != null && step.isNegative() == start.isNegative());
                    case MUL -> (nuw || nsw) && step != null && !step.isZero();
                    case SHL -> nuw || nsw;
                    case LSHR, ASHR -> next.has(InstructionFlag.EXACT);
                    default -> false;
                };
    }

    private static boolean isExcluded(Value value, Value condition, boolean holds) {
        Comparison comparison = Comparison.about(value, condition, holds);
        return comparison != null && comparison.excludesZero();
    }

    private static boolean isOdd(Value value, Search search) {
        return search.bits(value).minTrailingOnes() > 0;
    }

    private static boolean operand(IrInstruction instruction, int index, Search search) {
        return holds(instruction.operand(index), search);
    }
}
