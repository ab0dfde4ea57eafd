package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.BundleTag;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.spec.ModRef;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.TypeKind;

/** The intrinsics of garbage collection: roots, barriers, and statepoints with their results and relocations. */
final class CollectionChecks extends TokenFamilyChecks {
    enum Fault implements Rule {
        STATEPOINT_CALL,
        STATEPOINT_USE,
        GC_RELOCATION
    }

    // The arguments of a statepoint. Two zeros follow those of the call that it wraps.
    private static final int PATCH_BYTES = 1;
    private static final int CALLEE = 2;
    private static final int ARGUMENT_COUNT = 3;
    private static final int FLAGS = 4;
    private static final int FIRST_ARGUMENT = 5;

    private static final int MANAGED_ADDRESS_SPACE = 1;

    CollectionChecks(Cursor cursor) {
        super(cursor);
    }

    @Override
    void check(IntrinsicGroup group) {
        demand(
                body().function().gc != 0,
                Common.INTRINSIC_CALLER,
                "needs a function that names its collector with 'gc'");
        switch (group) {
            case GC_ROOT -> {
                int root = origin(0);
                if (demandArgument(body().isOpcode(root, Opcode.ALLOCA), 0, "an 'alloca'")
                        && demandArgument(Ref.isConstant(argument(1)), 1, "a constant")) {
                    demandArgument(
                            types.isPointer(body().detail(Ref.index(root))) || !constants.isZero(argument(1)),
                            1,
                            "a description, since the root holds no pointer,");
                }
            }
            case STATEPOINT -> checkStatepoint();
            case GC_RESULT -> {
                if (!constants.isUndefOrPoison(argument(0))
                        && demandArgument(isStatepoint(argument(0)), 0, "a statepoint")) {
                    int wrapped = wrappedType(Ref.index(argument(0)));
                    demandType(
                            wrapped == TypeTable.NONE || types.result(wrapped) == type(RESULT),
                            RESULT,
                            "the type that the statepoint's callee returns");
                }
            }
            case GC_RELOCATE -> checkRelocation();
            default -> {}
        }
    }

    private void checkStatepoint() {
        tokens.add(Ref.instruction(cursor.slot));
        MemoryEffects effects = Calls.memoryEffects(body(), cursor.slot);
        demand(
                effects.mayWrite()
                        && !effects.with(MemoryEffects.Location.ARGUMENT, ModRef.NONE)
                                .equals(MemoryEffects.NONE),
                Common.INTRINSIC_ATTRIBUTE,
                "must be free to write any memory, so that nothing moves across it");
        demandImmediate(signed(PATCH_BYTES) >= 0, PATCH_BYTES, "a number of bytes");
        demandAtMost(FLAGS, 3);
        int wrapped = wrappedType(cursor.slot);
        if (demand(
                wrapped != TypeTable.NONE,
                Common.INTRINSIC_ATTRIBUTE,
                "needs 'elementtype', with a function type, on argument 3")) {
            checkWrappedCall(wrapped, signed(ARGUMENT_COUNT));
        }
    }

    private void checkWrappedCall(int wrapped, long count) {
        Rule rule = Fault.STATEPOINT_CALL;
        int parameters = types.parameterCount(wrapped);
        boolean isVarArgs = types.isVarArgs(wrapped);
        if (isVarArgs ? count < parameters : count != parameters) {
            fail(rule, "passes " + count + " arguments to a callee of type " + typeText(wrapped));
            return;
        }
        int last = argumentCount() - 1;
        if (last != FIRST_ARGUMENT + count + 1 || !isZero(last - 1) || !isZero(last)) {
            fail(rule, "must end in the " + count + " arguments of its callee and two zeros");
            report.note("the state for deoptimization and transitions goes in bundles");
            return;
        }
        demand(
                !isVarArgs || types.result(wrapped) == TypeTable.VOID,
                rule,
                "can wrap a variadic callee only if that returns 'void'");
        for (int i = 0; i < parameters; i++) {
            int index = FIRST_ARGUMENT + i;
            if (type(index) != types.parameter(wrapped, i)) {
                fail(
                        rule,
                        "passes " + typeText(type(index)) + " for parameter " + (i + 1) + " of " + typeText(wrapped));
            }
            demand(
                    !isVarArgs || !Calls.argumentHas(body(), cursor.slot, index, AttributeKind.SRET),
                    rule,
                    "cannot pass 'sret' to a variadic callee");
        }
    }

    private boolean isZero(int index) {
        return isInteger(argument(index)) && (int) immediate(index) == 0;
    }

    @Override
    void checkUse(int token) {
        IntrinsicGroup group = groupOfCall(Ref.instruction(cursor.slot));
        if ((group != IntrinsicGroup.GC_RESULT && group != IntrinsicGroup.GC_RELOCATE) || argument(0) != token) {
            report.here(
                            Fault.STATEPOINT_USE,
                            "the token of a statepoint can only be the first argument of 'gc.result' or 'gc.relocate'")
                    .noteAtValue(token, "the statepoint is here");
        }
    }

    private void checkRelocation() {
        Body body = body();
        int token = argument(0);
        if (body.isOpcode(token, Opcode.LANDINGPAD)) {
            int from = cursor.onlyPredecessor(body.layout().blockOf(Ref.index(token)));
            token = from == Body.NONE ? Ref.NONE : Ref.instruction(body.layout().terminator(from));
        }
        if (demandType(types.isPointer(types.scalar(type(RESULT))), RESULT, "a pointer or a vector of them")
                && !constants.isUndefOrPoison(token)
                && demandArgument(
                        isStatepoint(token), 0, "a statepoint, or a 'landingpad' that only a statepoint leads to,")) {
            int derived =
                    checkLive(Ref.index(token), 1) == TypeTable.NONE ? TypeTable.NONE : checkLive(Ref.index(token), 2);
            if (derived != TypeTable.NONE
                    && (types.isVector(derived) != types.isVector(type(RESULT))
                            || types.scalar(derived) != types.scalar(type(RESULT)))) {
                fail(Fault.GC_RELOCATION, "turns " + typeText(derived) + " into " + typeText(type(RESULT)));
            }
        }
    }

    /** Returns the type of the pointer that an argument picks from a statepoint, or {@link TypeTable#NONE} after a fault. */
    private int checkLive(int statepoint, int index) {
        Body body = body();
        int start = Calls.bundleStart(body, statepoint, BundleTag.GC_LIVE);
        int count = start < 0 ? body.argumentCount(statepoint) : Calls.bundleSize(body, statepoint, BundleTag.GC_LIVE);
        if (immediate(index) >= count) {
            fail(
                    Fault.GC_RELOCATION,
                    "picks the value with index " + immediate(index) + ", but the statepoint has only " + count);
            return TypeTable.NONE;
        }
        int type = body.typeOf(body.operand(statepoint, Math.max(start, 1) + (int) immediate(index)));
        int scalar = types.scalar(type);
        int collector = body.function().gc;
        boolean knowsItsSpace = strings.is(collector, "statepoint-example") || strings.is(collector, "coreclr");
        if (!types.isPointer(scalar) || (knowsItsSpace && types.addressSpace(scalar) != MANAGED_ADDRESS_SPACE)) {
            fail(
                    Fault.GC_RELOCATION,
                    "picks a value of type " + typeText(type) + ", which is no pointer that the collector manages");
            return TypeTable.NONE;
        }
        return type;
    }

    private boolean isStatepoint(int ref) {
        return groupOfCall(ref) == IntrinsicGroup.STATEPOINT;
    }

    /** Returns the function type of a statepoint's callee, or {@link TypeTable#NONE}. */
    private int wrappedType(int statepoint) {
        int set = Calls.argumentSetWith(body(), statepoint, CALLEE, AttributeKind.ELEMENTTYPE);
        int type = (int) attributes.valueOr(set, AttributeKind.ELEMENTTYPE, TypeTable.NONE);
        return type != TypeTable.NONE && types.kind(type) == TypeKind.FUNCTION ? type : TypeTable.NONE;
    }
}
