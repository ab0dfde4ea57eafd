package io.llvmkit.ir.internal.typing;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.Shape;
import io.llvmkit.ir.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Which types each cast converts between. */
final class CastRules {
    private static final int AMX_BITS = 8192;

    private CastRules() {}

    static int check(Operands operands) {
        int from = operands.firstType;
        int to = operands.operation.type;
        String requirement = unmetRequirement(operands.types, operands.operation.opcode(), from, to);
        if (requirement == null) {
            return to;
        }
        throw new TypeFault(
                "invalid-cast",
                0,
                operands.opcode() + " cannot convert " + operands.text(from) + " to " + operands.text(to) + ": it "
                        + requirement + suggestion(operands.types, from, to));
    }

    /** Returns what the cast does, if that is not converting the one type to the other, and otherwise null. */
    static @Nullable String unmetRequirement(TypeTable types, Opcode cast, int from, int to) {
        if (cast == Opcode.BITCAST) {
            return unmetByBitcast(types, from, to);
        }
        if (from <= TypeTable.PTR && to <= TypeTable.PTR) {
            return unmetForScalars(types, cast, from, to);
        }
        return haveSameLanes(types, from, to)
                ? unmetForScalars(types, cast, types.scalar(from), types.scalar(to))
                : "keeps the number of lanes";
    }

    private static @Nullable String unmetForScalars(TypeTable types, Opcode cast, int source, int target) {
        int widening = types.scalarBits(target) - types.scalarBits(source);
        boolean integers = types.isInteger(source) && types.isInteger(target);
        boolean floats = TypeTable.isFloat(source) && TypeTable.isFloat(target);
        return switch (cast) {
            case TRUNC -> unless(integers && widening < 0, "narrows an integer");
            case ZEXT, SEXT -> unless(integers && widening > 0, "widens an integer");
            case FPTRUNC -> unless(floats && widening < 0, "narrows a floating-point number");
            case FPEXT -> unless(floats && widening > 0, "widens a floating-point number");
            case FPTOUI, FPTOSI ->
                unless(TypeTable.isFloat(source) && types.isInteger(target), "turns a float into an integer");
            case UITOFP, SITOFP ->
                unless(types.isInteger(source) && TypeTable.isFloat(target), "turns an integer into a float");
            case PTRTOINT, PTRTOADDR ->
                unless(types.isPointer(source) && types.isInteger(target), "turns a pointer into an integer");
            case INTTOPTR ->
                unless(types.isInteger(source) && types.isPointer(target), "turns an integer into a pointer");
            default ->
                unless(
                        types.isPointer(source) && types.isPointer(target) && source != target,
                        "moves a pointer to another address space");
        };
    }

    private static @Nullable String unmetByBitcast(TypeTable types, int from, int to) {
        if (!isSingleValue(types, from) || !isSingleValue(types, to)) {
            return "does not work on aggregates";
        }
        int source = types.scalar(from);
        int target = types.scalar(to);
        if (types.isPointer(source) || types.isPointer(target)) {
            if (source != target) {
                return "turns a pointer only into a pointer of the same address space";
            }
            return unless(lanesOrOne(types, from) == lanesOrOne(types, to), "keeps the number of pointers");
        }
        return unless(signedBits(types, from) == signedBits(types, to), "keeps the number of bits");
    }

    @NotInlined
    private static boolean isSingleValue(TypeTable types, int type) {
        return types.isFirstClass(type) && !types.kind(type).isAggregate();
    }

    @NotInlined
    private static boolean haveSameLanes(TypeTable types, int from, int to) {
        return types.isVector(from) == types.isVector(to) && lanesOrOne(types, from) == lanesOrOne(types, to);
    }

    /** The count of a scalable vector is negated, so that it equals no fixed one. */
    private static long lanesOrOne(TypeTable types, int type) {
        if (!types.isVector(type)) {
            return 1;
        }
        return types.kind(type) == TypeKind.SCALABLE_VECTOR ? -types.memberCount(type) : types.memberCount(type);
    }

    private static long signedBits(TypeTable types, int type) {
        return type == TypeTable.X86_AMX ? AMX_BITS : lanesOrOne(types, type) * types.scalarBits(types.scalar(type));
    }

    private static @Nullable String unless(boolean holds, String requirement) {
        return holds ? null : requirement;
    }

    private static String suggestion(TypeTable types, int from, int to) {
        if (from == to) {
            return "; the value already has that type";
        }
        var fitting = new StringBuilder();
        for (Opcode cast : Opcode.values()) {
            if (cast.shape() == Shape.CAST
                    && cast != Opcode.PTRTOADDR
                    && unmetRequirement(types, cast, from, to) == null) {
                fitting.append(fitting.length() == 0 ? "; use '" : " or '")
                        .append(cast.keyword())
                        .append('\'');
            }
        }
        return fitting.toString();
    }
}
