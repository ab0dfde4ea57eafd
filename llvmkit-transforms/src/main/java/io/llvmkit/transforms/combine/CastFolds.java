package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.InstructionFlag.NNEG;
import static io.llvmkit.ir.spec.InstructionFlag.NSW;
import static io.llvmkit.ir.spec.InstructionFlag.NUW;
import static io.llvmkit.ir.spec.IntPredicate.SLT;
import static io.llvmkit.ir.spec.Opcode.AND;
import static io.llvmkit.ir.spec.Opcode.ASHR;
import static io.llvmkit.ir.spec.Opcode.BITCAST;
import static io.llvmkit.ir.spec.Opcode.LSHR;
import static io.llvmkit.ir.spec.Opcode.SEXT;
import static io.llvmkit.ir.spec.Opcode.TRUNC;
import static io.llvmkit.ir.spec.Opcode.ZEXT;
import static io.llvmkit.transforms.simplify.Patterns.isZero;
import static io.llvmkit.transforms.simplify.Patterns.sourceOf;
import static io.llvmkit.transforms.simplify.Patterns.termOf;
import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.CastInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.MemoryOptions;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.simplify.Patterns;
import io.llvmkit.transforms.simplify.Patterns.Term;
import org.jspecify.annotations.Nullable;

/** Folds of conversions. */
final class CastFolds {
    private CastFolds() {}

    static @Nullable Value fold(CastInst cast, Combiner combiner) {
        return switch (cast.opcode()) {
            case TRUNC -> trunc(cast, combiner);
            case ZEXT -> zext(cast, combiner);
            case SEXT -> sext(cast, combiner);
            case BITCAST -> bitcast(cast, combiner);
            case SITOFP, UITOFP -> toFloat(cast, combiner);
            default -> null;
        };
    }

    private static @Nullable Value trunc(CastInst trunc, Combiner combiner) {
        Value value = trunc.value();
        if (value instanceof CastInst inner && Narrowing.isResize(inner)) {
            return Narrowing.resize(inner, trunc.type(), combiner);
        }
        Value result = Narrowing.ofTruncated(trunc, combiner);
        if (result != null) {
            return result;
        }
        Value bare = UnusedBits.strip(value, ApInt.lowBitsSet(widthOf(value), widthOf(trunc)), combiner);
        return bare == null ? null : combiner.build().trunc(bare, trunc.type());
    }

    private static @Nullable Value zext(CastInst zext, Combiner combiner) {
        Value value = zext.value();
        IrType type = zext.type();
        Value narrow = sourceOf(value, ZEXT);
        if (narrow != null) {
            return combiner.build().zext(narrow, type);
        }
        Value wide = sourceOf(value, TRUNC);
        if (wide != null) {
            if (((CastInst) value).has(NUW)
                    || combiner.tracking().knownBits(wide).maxActiveBits() <= widthOf(value)) {
                return combiner.build().zextOrTrunc(wide, type);
            }
            return wide.type().equals(type)
                    ? combiner.binary(AND, wide, ApInt.lowBitsSet(widthOf(zext), widthOf(value)))
                    : null;
        }
        Term masked = termOf(value, AND);
        wide = masked == null ? null : sourceOf(masked.x(), TRUNC);
        if (masked != null && wide != null && wide.type().equals(type)) {
            return combiner.binary(AND, wide, masked.c().zext(widthOf(zext)));
        }
        return spreadSign(zext, LSHR, combiner);
    }

    private static @Nullable Value sext(CastInst sext, Combiner combiner) {
        Value value = sext.value();
        if (value instanceof CastInst inner && (inner.is(SEXT) || inner.is(ZEXT))) {
            return combiner.build().cast(inner.opcode(), inner.value(), sext.type());
        }
        if (value instanceof CastInst inner
                && inner.is(TRUNC)
                && (inner.has(NSW) || combiner.tracking().significantBits(inner.value()) <= widthOf(value))) {
            return combiner.build().sextOrTrunc(inner.value(), sext.type());
        }
        if (!Patterns.isOpaque(value) && combiner.tracking().isNonNegative(value)) {
            return combiner.build().zext(value, sext.type(), NNEG);
        }
        return spreadSign(sext, ASHR, combiner);
    }

    /** Folds the extension of {@code x < 0} to the type of {@code x}. */
    private static @Nullable Value spreadSign(CastInst extension, Opcode shift, Combiner combiner) {
        return extension.value() instanceof IntCompareInst compare
                        && compare.predicate() == SLT
                        && isZero(compare.right())
                        && compare.left().type().equals(extension.type())
                ? combiner.shift(shift, compare.left(), widthOf(extension) - 1)
                : null;
    }

    private static @Nullable Value bitcast(CastInst cast, Combiner combiner) {
        Value source = sourceOf(cast.value(), BITCAST);
        if (source != null) {
            return isPlainNumber(source.type()) && isPlainNumber(cast.type())
                    ? combiner.build().bitCast(source, cast.type())
                    : null;
        }
        if (cast.value() instanceof LoadInst load
                && load.hasOneUse()
                && load.isSimple()
                && isPlainNumber(load.type())
                && isPlainNumber(cast.type())) {
            return combiner.before(load)
                    .load(cast.type(), load.pointer(), MemoryOptions.DEFAULT.withAlignment(load.alignment()));
        }
        return null;
    }

    /** Returns whether a type is a scalar that lies in memory as an integer of its width does. */
    static boolean isPlainNumber(IrType type) {
        return type instanceof IntegerType || type == FloatType.FLOAT || type == FloatType.DOUBLE;
    }

    private static @Nullable Value toFloat(CastInst cast, Combiner combiner) {
        Value narrow = sourceOf(cast.value(), ZEXT);
        if (narrow != null) {
            return combiner.build().uiToFp(narrow, cast.type());
        }
        narrow = cast.is(Opcode.SITOFP) ? sourceOf(cast.value(), SEXT) : null;
        return narrow == null ? null : combiner.build().siToFp(narrow, cast.type());
    }
}
