package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;

/** The rules of some groups of intrinsics. The call that is checked is at the cursor, and fits its signature. */
abstract class IntrinsicFamilyChecks extends NodeChecks {
    /** The rules that intrinsics of many families have. */
    enum Common implements Rule {
        INTRINSIC_TYPE,
        INTRINSIC_IMMEDIATE,
        INTRINSIC_ARGUMENT,
        INTRINSIC_ATTRIBUTE,
        INTRINSIC_CALLER,
        INTRINSIC_POSITION
    }

    /** Stands for the result where the index of an argument is asked for. */
    static final int RESULT = -1;

    IntrinsicFamilyChecks(Cursor cursor) {
        super(cursor);
    }

    abstract void check(IntrinsicGroup group);

    /** Checks what needs the whole of a body in which this family has seen a call. */
    void endBody() {}

    final int argumentCount() {
        return body().argumentCount(cursor.slot);
    }

    final int argument(int index) {
        return body().argument(cursor.slot, index);
    }

    /** Returns the type of an argument, or of the {@link #RESULT}. */
    final int type(int index) {
        return index == RESULT ? body().type(cursor.slot) : body().typeOf(argument(index));
    }

    /** Returns an {@code immarg} with its sign. */
    final long signed(int index) {
        return constants.longValue(argument(index));
    }

    /** Returns an {@code immarg} without its sign. */
    final long immediate(int index) {
        return unsigned(argument(index));
    }

    /** Returns an argument without the casts around it. */
    final int origin(int index) {
        return PointerOrigins.CASTS.strip(module, body(), argument(index));
    }

    /** Returns the group of the intrinsic that any reference at all is a call of. */
    final IntrinsicGroup groupOfCall(int ref) {
        return Ref.kind(ref) == Ref.INSTRUCTION && Head.isCall(body().head(Ref.index(ref)))
                ? facts.groupOf(body().callee(Ref.index(ref)))
                : IntrinsicGroup.PLAIN;
    }

    /** Returns whether two types are both scalars, or vectors with the same number of lanes. */
    final boolean haveSameLanes(int first, int second) {
        return types.isVector(first)
                ? types.kind(first) == types.kind(second) && types.laneCount(first) == types.laneCount(second)
                : !types.isVector(second);
    }

    /** Reports a fault in a sentence that starts with the intrinsic's name, and returns false. */
    final boolean fail(Rule rule, String predicate) {
        report.here(rule, valueText(body().callee(cursor.slot)) + " " + predicate);
        return false;
    }

    final boolean demand(boolean holds, Rule rule, String predicate) {
        return holds || fail(rule, predicate);
    }

    /** Demands that the type of an argument, or of the {@link #RESULT}, is as described. */
    final boolean demandType(boolean holds, int index, String wanted) {
        return holds
                || fail(
                        Common.INTRINSIC_TYPE,
                        "needs " + wanted + " as " + place(index) + ", not " + typeText(type(index)));
    }

    final boolean demandImmediate(boolean holds, int index, String wanted) {
        return holds
                || fail(
                        Common.INTRINSIC_IMMEDIATE,
                        "needs " + wanted + " as " + place(index) + ", not " + valueText(argument(index)));
    }

    final boolean demandAtMost(int index, long most) {
        return Long.compareUnsigned(immediate(index), most) <= 0
                || demandImmediate(false, index, "a number from 0 to " + most);
    }

    final boolean demandArgument(boolean holds, int index, String wanted) {
        return holds
                || fail(
                        Common.INTRINSIC_ARGUMENT,
                        "needs " + wanted + " as " + place(index) + ", not "
                                + (Ref.isMetadata(argument(index))
                                        ? describe(argument(index))
                                        : valueText(argument(index))));
    }

    final boolean demandSameLanes(int first, int second) {
        return haveSameLanes(type(first), type(second)) || failBetween(first, second, "the same number of lanes");
    }

    final boolean demandSameElement(int first, int second) {
        return types.scalar(type(first)) == types.scalar(type(second))
                || failBetween(first, second, "the same type of element");
    }

    private boolean failBetween(int first, int second, String wanted) {
        return fail(
                Common.INTRINSIC_TYPE,
                "needs " + wanted + " in " + place(first) + ", " + typeText(type(first)) + ", and " + place(second)
                        + ", " + typeText(type(second)));
    }

    private static String place(int index) {
        return index == RESULT ? "its result" : "argument " + (index + 1);
    }
}
