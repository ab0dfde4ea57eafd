package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.InstructionFlag.EXACT;
import static io.llvmkit.ir.spec.InstructionFlag.INBOUNDS;
import static io.llvmkit.ir.spec.InstructionFlag.NNEG;
import static io.llvmkit.ir.spec.InstructionFlag.NSW;
import static io.llvmkit.ir.spec.InstructionFlag.NUW;
import static io.llvmkit.ir.spec.Opcode.ADD;
import static io.llvmkit.ir.spec.Opcode.MUL;
import static io.llvmkit.ir.spec.Opcode.PTRTOINT;
import static io.llvmkit.ir.spec.Opcode.SEXT;
import static io.llvmkit.transforms.simplify.Patterns.hasOneUse;
import static io.llvmkit.transforms.simplify.Patterns.isZero;
import static io.llvmkit.transforms.simplify.Patterns.sourceOf;
import static io.llvmkit.transforms.simplify.Patterns.termOf;
import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.CastInst;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.Address;
import io.llvmkit.ir.analysis.memory.Pointers;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.simplify.Patterns.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Folds of {@code getelementptr}, and of comparisons and differences of its results. */
final class AddressFolds {
    private static final int IN_BOUNDS = INBOUNDS.mask() | InstructionFlag.NUSW.mask();

    private AddressFolds() {}

    static @Nullable Value fold(GetElementPtrInst gep, Combiner combiner) {
        DataLayout layout = combiner.simplifier.layout();
        if (layout == null || !(gep.type() instanceof PointerType)) {
            return null;
        }
        if (!hasConstantIndices(gep)) {
            Value result = gep.indexCount() == 1 ? rescale(gep, layout, combiner) : null;
            return result != null ? result : splitNeighbour(gep, combiner);
        }
        boolean isBytes = gep.sourceType().equals(IntegerType.I8);
        GetElementPtrInst inner =
                gep.pointer() instanceof GetElementPtrInst base && hasConstantIndices(base) ? base : null;
        Address address = isBytes && inner == null ? null : Address.of(gep).orElse(null);
        if (address == null) {
            return null;
        }
        Address first = inner == null ? null : Address.of(inner).orElse(null);
        if (inner == null || first == null) {
            return isBytes ? null : offset(address.base(), address.offset(), address.width(), gep.flagMask(), combiner);
        }
        // Two steps that do not wrap as signed may add up to one that does, unless they stay in an object.
        int flags = gep.flagMask() & inner.flagMask();
        flags &= address.inBounds() && first.inBounds() ? IN_BOUNDS | NUW.mask() : NUW.mask();
        return offset(first.base(), first.offset() + address.offset(), address.width(), flags, combiner);
    }

    /** Folds a comparison of a pointer with null, with its own base, or with another pointer from that base. */
    static @Nullable Value compare(IntCompareInst compare, Combiner combiner) {
        IntPredicate predicate = compare.predicate();
        if (!predicate.isEquality() || !(compare.left().type() instanceof PointerType type)) {
            return null;
        }
        for (int side = 0; side < 2; side++) {
            Value other = compare.operand(1 - side);
            if (!(compare.operand(side) instanceof GetElementPtrInst gep && gep.has(INBOUNDS))) {
                continue;
            }
            if (isZero(other) && !Pointers.isNullValid(compare.function(), type.addressSpace())) {
                return combiner.compare(predicate, gep.pointer(), other);
            }
            Value index = other.equals(gep.pointer()) ? onlyIndex(gep, combiner) : null;
            if (index != null) {
                return combiner.compare(predicate, index, combiner.constants.zero(index.type()));
            }
        }
        return null;
    }

    /** Folds the distance of a pointer from its own base. */
    static @Nullable Value difference(BinaryInst sub, Combiner combiner) {
        DataLayout layout = combiner.simplifier.layout();
        if (layout == null
                || !(sourceOf(sub.left(), PTRTOINT) instanceof GetElementPtrInst gep)
                || !gep.pointer().equals(sourceOf(sub.right(), PTRTOINT))
                || !combiner.simplifier.isAddressWidth(gep.type(), widthOf(sub))) {
            return null;
        }
        Value index = onlyIndex(gep, combiner);
        return index == null
                ? null
                : combiner.binary(MUL, index, ApInt.ofUnsigned(widthOf(sub), layout.allocSize(gep.sourceType())));
    }

    /** Returns the index of a step over elements of a known size above zero, if it is as wide as an offset. */
    private static @Nullable Value onlyIndex(GetElementPtrInst gep, Combiner combiner) {
        DataLayout layout = combiner.simplifier.layout();
        return layout != null
                        && gep.indexCount() == 1
                        && gep.type() instanceof PointerType type
                        && widthOf(gep.indexAt(0)) == layout.indexWidth(type.addressSpace())
                        && !gep.sourceType().isScalable()
                        && layout.allocSize(gep.sourceType()) > 0
                ? gep.indexAt(0)
                : null;
    }

    /** Steps by bytes where the index is a number of bytes divided by the size of the element. */
    private static @Nullable Value rescale(GetElementPtrInst gep, DataLayout layout, Combiner combiner) {
        Term quotient = termOf(gep.indexAt(0));
        if (quotient == null || !quotient.has(EXACT) || onlyIndex(gep, combiner) == null) {
            return null;
        }
        Opcode opcode = quotient.whole().opcode();
        int width = quotient.c().width();
        ApInt divisor = opcode.isShift() ? ApInt.oneBitSet(width, quotient.amount()) : quotient.c();
        if (!divisor.isPositive()
                || divisor.activeBits() >= Long.SIZE
                || divisor.zextLong() != layout.allocSize(gep.sourceType())) {
            return null;
        }
        return combiner.flagged(combiner.build().ptrAdd(gep.pointer(), quotient.x()), gep.flagMask() & IN_BOUNDS);
    }

    /** Turns {@code &p[i + C]} into an offset from {@code &p[i]}, which its neighbours can share. */
    private static @Nullable Value splitNeighbour(GetElementPtrInst gep, Combiner combiner) {
        Value index = gep.indexAt(gep.indexCount() - 1);
        boolean isExtended = index instanceof CastInst cast && (cast.is(SEXT) || cast.has(NNEG)) && widthOf(cast) > 0;
        Term sum = termOf(isExtended ? ((CastInst) index).value() : index, ADD);
        if (sum == null
                || !hasOneUse(index)
                || !hasOneUse(sum.whole())
                || hasOneUse(sum.x())
                || (isExtended && !sum.has(NSW))) {
            return null;
        }
        Address address = Address.of(gep).orElse(null);
        Long scale = address == null ? null : address.terms().get(index);
        if (address == null || scale == null || address.width() != widthOf(index)) {
            return null;
        }
        // The shared address may lie outside the object, so neither step has flags.
        IrBuilder builder = combiner.build();
        List<Value> indices = new ArrayList<>(gep.indices());
        indices.set(indices.size() - 1, builder.sextOrTrunc(sum.x(), index.type()));
        Value shared = builder.gep(gep.sourceType(), gep.pointer(), indices);
        return offset(shared, sum.c().sextLong() * scale, address.width(), 0, combiner);
    }

    private static boolean hasConstantIndices(GetElementPtrInst gep) {
        for (int i = gep.indexCount() - 1; i >= 0; i--) {
            if (!(gep.indexAt(i) instanceof IntConstant)) {
                return false;
            }
        }
        return true;
    }

    private static Value offset(Value base, long bytes, int width, int flags, Combiner combiner) {
        ApInt offset = ApInt.of(Long.SIZE, bytes).sextOrTrunc(width);
        return offset.isZero()
                ? base
                : combiner.flagged(combiner.build().ptrAdd(base, combiner.constants.integer(offset)), flags);
    }
}
