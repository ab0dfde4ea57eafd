package io.llvmkit.ir.internal.fold;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.semantics.Casts;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.Shape;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.number.ApInt;
import org.jspecify.annotations.Nullable;

/** Folds casts of constants. */
final class CastFolds {
    private CastFolds() {}

    static int fold(ConstantFolder folder, Opcode cast, int value, int to) {
        ConstantPool constants = folder.constants;
        TypeTable types = folder.types;
        int from = folder.module.typeOf(value);
        if (from == to && cast == Opcode.BITCAST) {
            return value;
        }
        if (constants.isUndefOrPoison(value)) {
            // These casts cannot give every value of their type, so their result is not undef.
            boolean bounded =
                    cast == Opcode.ZEXT || cast == Opcode.SEXT || cast == Opcode.UITOFP || cast == Opcode.SITOFP;
            return constants.is(value, ConstantKind.POISON)
                    ? constants.poison(to)
                    : bounded ? constants.zero(to) : constants.undef(to);
        }
        if (constants.isZero(value) && to != TypeTable.X86_AMX && cast != Opcode.ADDRSPACECAST) {
            return constants.zero(to);
        }
        if (constants.is(value, ConstantKind.EXPRESSION)
                && Head.opcode(constants.head(value)).shape() == Shape.CAST) {
            int source = constants.operand(value, 0);
            Opcode first = Head.opcode(constants.head(value));
            Opcode merged = merged(types, first, cast, folder.module.typeOf(source), from, to);
            if (merged != null) {
                return folder.fold(merged, to, source);
            }
        }
        if (types.isVector(from) && types.withScalar(from, types.scalar(to)) == to) {
            return folder.mapLanes(to, value, value, (lane, same) -> folder.fold(cast, types.element(to), lane));
        }
        if (constants.isNumber(value) && cast != Opcode.BITCAST && cast != Opcode.INTTOPTR) {
            return folder.ofResult(
                    to, Casts.apply(cast, 0, types.value(from), types.value(to), constants.intValue(value)));
        }
        return cast == Opcode.BITCAST ? foldBitcast(folder, value, from, to) : Ref.NONE;
    }

    private static int foldBitcast(ConstantFolder folder, int value, int from, int to) {
        ConstantPool constants = folder.constants;
        TypeTable types = folder.types;
        int element = constants.is(value, ConstantKind.SPLAT) ? constants.member(value, 0) : value;
        if (!constants.isNumber(element) || to == TypeTable.X86_AMX) {
            return Ref.NONE;
        }
        int scalar = types.scalar(to);
        if (constants.intValue(element).isAllOnes()) {
            return constants.splat(to, folder.ofBits(scalar, ApInt.allOnes(types.scalarBits(scalar))));
        }
        if (element != value) {
            return Ref.NONE;
        }
        if (types.kind(to) == TypeKind.FIXED_VECTOR) {
            return folder.fold(Opcode.BITCAST, to, constants.splat(types.vector(1, from, false), value));
        }
        // The order of the halves of a ppc_fp128 depends on the target.
        boolean layoutFree = from != TypeTable.PPC_FP128 && to != TypeTable.PPC_FP128;
        return layoutFree && types.isInteger(from) != types.isInteger(to)
                ? folder.ofBits(to, constants.intValue(value))
                : Ref.NONE;
    }

    /** Returns the one cast that does what two do whatever the data layout, or null. */
    private static @Nullable Opcode merged(TypeTable types, Opcode first, Opcode second, int from, int middle, int to) {
        if (first == Opcode.BITCAST && second == Opcode.BITCAST) {
            return Opcode.BITCAST;
        }
        if ((first == Opcode.BITCAST && types.isVector(from) != types.isVector(middle))
                || (second == Opcode.BITCAST && types.isVector(middle) != types.isVector(to))) {
            return null;
        }
        if (second == Opcode.TRUNC && (first == Opcode.TRUNC || first == Opcode.PTRTOINT)) {
            return first;
        }
        if (first == Opcode.ADDRSPACECAST && second == Opcode.ADDRSPACECAST) {
            return from == to ? Opcode.BITCAST : Opcode.ADDRSPACECAST;
        }
        return null;
    }
}
