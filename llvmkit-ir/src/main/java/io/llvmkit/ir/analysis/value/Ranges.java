package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.analysis.lattice.RangeRegions;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.VscaleRange;
import io.llvmkit.support.number.ApInt;
import java.util.function.IntFunction;

/** The range of an integer: from its operands, its known bits, what it states, and the conditions that hold. */
final class Ranges {
    private Ranges() {}

    static ConstantRange of(Value value, boolean signed, Search search) {
        ApInt constant = Code.integer(value);
        if (constant != null) {
            return ConstantRange.of(constant);
        }
        ConstantRange.Preference preference = Bits.preference(signed);
        Code code = search.facts.code;
        ConstantRange range = Bits.range(search.bits(value), signed)
                .intersect(StatedFacts.range(code, code.refOf(value)), preference);
        if (search.isSpent()) {
            return range;
        }
        if (value instanceof IrInstruction instruction) {
            range = range.intersect(computed(instruction, range.width(), signed, search.deeper()), preference);
        }
        for (Conditions.Fact fact : search.conditions(value)) {
            range = range.intersect(
                    allowedBy(fact.condition(), fact.holds(), value, range.width(), search), preference);
        }
        // An empty range means poison or dead code, where any answer will do; this one cannot mislead.
        return range.isEmpty() ? ConstantRange.full(range.width()) : range;
    }

    static ConstantRange vscale(IrFunction function, int width) {
        VscaleRange stated = function.attributes()
                .function()
                .get(AttributeKind.VSCALE_RANGE)
                .map(attribute -> VscaleRange.decode(attribute.number()))
                .orElse(new VscaleRange(1, 0));
        ApInt min = ApInt.of(Integer.SIZE, stated.min());
        ApInt max = ApInt.of(Integer.SIZE, stated.max());
        if (min.activeBits() > width) {
            return ConstantRange.full(width);
        }
        return ConstantRange.closed(
                min.zextOrTrunc(width),
                max.isZero() || max.activeBits() > width ? ApInt.allOnes(width) : max.zextOrTrunc(width));
    }

    /** Returns what a condition allows of a value, which it compares as it is or with a constant added. */
    private static ConstantRange allowedBy(Value condition, boolean holds, Value value, int width, Search search) {
        Comparison comparison = Comparison.about(value, condition, holds);
        ApInt offset = ApInt.zero(width);
        if (comparison == null
                && condition instanceof IntCompareInst compare
                && compare.left() instanceof BinaryInst sum
                && sum.is(Opcode.ADD)
                && sum.left().equals(value)) {
            comparison = Comparison.of(condition, holds);
            offset = Code.integer(sum.right());
        }
        if (comparison == null || offset == null) {
            return ConstantRange.full(width);
        }
        ConstantRange other = Bits.range(
                search.elsewhere().bits(comparison.right()),
                comparison.predicate().isSigned());
        return RangeRegions.allowed(comparison.predicate(), other).sub(ConstantRange.of(offset));
    }

    private static ConstantRange computed(IrInstruction instruction, int width, boolean signed, Search search) {
        if (instruction instanceof BinaryInst binary) {
            boolean isDisjoint = binary.has(InstructionFlag.DISJOINT);
            return of(binary.left(), signed, search)
                    .binary(
                            isDisjoint ? Opcode.ADD : binary.opcode(),
                            of(binary.right(), signed, search),
                            isDisjoint || binary.has(InstructionFlag.NUW),
                            isDisjoint || binary.has(InstructionFlag.NSW));
        }
        return switch (instruction.opcode()) {
            case ZEXT -> of(instruction.operand(0), false, search).zext(width);
            case SEXT -> of(instruction.operand(0), true, search).sext(width);
            case TRUNC ->
                of(instruction.operand(0), signed, search)
                        .trunc(width, instruction.has(InstructionFlag.NUW), instruction.has(InstructionFlag.NSW));
            case SELECT ->
                arm(instruction, true, signed, search)
                        .union(arm(instruction, false, signed, search), Bits.preference(signed));
            case PHI -> merged((PhiInst) instruction, width, signed, search);
            case CALL -> called((CallInst) instruction, width, search);
            default -> ConstantRange.full(width);
        };
    }

    private static ConstantRange arm(IrInstruction select, boolean taken, boolean signed, Search search) {
        Value arm = select.operand(taken ? 1 : 2);
        ConstantRange range = of(arm, signed, search);
        ConstantRange allowed = allowedBy(select.operand(0), taken, arm, range.width(), search);
        return allowed.isFull() || !Definedness.isNever(Definedness.Kind.UNDEF, arm)
                ? range
                : range.intersect(allowed, Bits.preference(signed));
    }

    private static ConstantRange merged(PhiInst phi, int width, boolean signed, Search search) {
        ConstantRange range = ConstantRange.empty(width);
        for (int i = 0; i < phi.incomingCount() && !range.isFull(); i++) {
            if (search.isSpent()) {
                return ConstantRange.full(width);
            }
            range = range.union(of(phi.incomingValue(i), signed, search.atEntry(phi, i)), Bits.preference(signed));
        }
        return range;
    }

    private static ConstantRange called(CallInst call, int width, Search search) {
        String name = Code.intrinsicOf(call);
        boolean signed = name.startsWith("llvm.s") || name.equals("llvm.abs");
        IntFunction<ConstantRange> argument = index -> of(call.argument(index), signed, search);
        return switch (name) {
            case "llvm.umin", "llvm.smin" -> argument.apply(0).min(argument.apply(1), signed);
            case "llvm.umax", "llvm.smax" -> argument.apply(0).max(argument.apply(1), signed);
            case "llvm.uadd.sat", "llvm.sadd.sat" -> argument.apply(0).addSat(argument.apply(1), signed);
            case "llvm.usub.sat", "llvm.ssub.sat" -> argument.apply(0).subSat(argument.apply(1), signed);
            case "llvm.ushl.sat", "llvm.sshl.sat" -> argument.apply(0).shlSat(argument.apply(1), signed);
            case "llvm.abs" -> argument.apply(0).abs(!Code.isZero(call.argument(1)));
            case "llvm.ctlz" -> argument.apply(0).ctlz(!Code.isZero(call.argument(1)));
            case "llvm.cttz" -> argument.apply(0).cttz(!Code.isZero(call.argument(1)));
            case "llvm.ctpop" -> argument.apply(0).ctpop();
            case "llvm.ucmp", "llvm.scmp" -> ConstantRange.closed(ApInt.allOnes(width), ApInt.one(width));
            case "llvm.vscale" -> vscale(call.function(), width);
            default -> ConstantRange.full(width);
        };
    }
}
