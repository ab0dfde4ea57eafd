package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.Words;
import io.llvmkit.support.number.ApInt;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/**
 * The access tags of type-based alias analysis. A tag names a base type, an access type and an offset, and the fields at
 * that offset must lead from the first to the second. In the <em>sized</em> format, types start with their parent, and
 * types, fields and tags all have a size.
 */
final class TbaaChecks extends NodeChecks {
    enum Fault implements Rule {
        TBAA_TAG,
        TBAA_SCALAR_TYPE,
        TBAA_STRUCT_TYPE,
        TBAA_PATH
    }

    // In place of the width of a type's offsets.
    private static final int NO_OFFSETS = 0;
    private static final int NO_FIELDS = -1;
    private static final int FAULTY = -2;

    // The questions about a type whose answers are kept. A width of offsets asks if the way to the root was taken with
    // it.
    private static final int IS_SCALAR = 0;
    private static final int PLAIN_WIDTH = -1;
    private static final int SIZED_WIDTH = -2;

    private static final int UNKNOWN = Integer.MIN_VALUE;
    private static final int NO = 0;
    private static final int YES = 1;

    private final Long2IntOpenHashMap answers = new Long2IntOpenHashMap();

    TbaaChecks(Cursor cursor) {
        super(cursor);
        answers.defaultReturnValue(UNKNOWN);
    }

    void check(int tag) {
        if (learnt.isNew(tag, MetadataFacts.Role.ACCESS_TAG)) {
            checkTag(tag);
        }
    }

    private void checkTag(int tag) {
        Rule rule = Fault.TBAA_TAG;
        int count = count(tag);
        int access = at(tag, 1);
        if (!expect(count >= 3, rule, tag, "an access tag starts with a base type, an access type and an offset", tag)
                || !expectAt(Ref.isNode(at(tag, 0)), rule, tag, "the base type must be a node", 0)
                || !expectAt(Ref.isNode(access), rule, tag, "the access type must be a node", 1)
                || !expectAt(isInteger(at(tag, 2)), rule, tag, "the offset must be an integer", 2)) {
            return;
        }
        boolean sized = count(access) >= 3 && Ref.isNode(at(access, 0));
        int flag = sized ? 4 : 3;
        int immutable = at(tag, flag);
        if (expect(
                        count == flag || count == flag + 1,
                        rule,
                        tag,
                        sized ? "a tag of sized types has 4 or 5 elements" : "a tag has 3 or 4 elements",
                        tag)
                && expectAt(!sized || isInteger(at(tag, 3)), rule, tag, "the size of the access must be an integer", 3)
                && expectAt(
                        count == flag || (isInteger(immutable) && unsigned(immutable) >>> 1 == 0),
                        rule,
                        tag,
                        "the flag for constant memory must be 0 or 1",
                        flag)
                && require(
                        sized || isScalar(access),
                        Fault.TBAA_SCALAR_TYPE,
                        tag,
                        "the access type must be scalar: a name, a parent that is scalar or a root, and perhaps the offset 0")) {
            checkPath(tag, access, sized);
        }
    }

    private void checkPath(int tag, int access, boolean sized) {
        Rule rule = Fault.TBAA_PATH;
        ApInt offset = value(at(tag, 2));
        boolean arrived = false;
        int landmark = Ref.NONE;
        int type = at(tag, 0);
        for (int steps = 1; count(type) >= 2; steps++) {
            int width = offsetWidth(type, sized);
            // LLVM passes over a faulty type of two elements without a word.
            if (width == FAULTY
                    || !require(type != landmark, rule, tag, "the fields at this offset lead round in a circle")) {
                return;
            }
            landmark = Integer.bitCount(steps) == 1 ? type : landmark;
            arrived |= type == access;
            if (!offset.isZero() && (type == access || isScalar(type))) {
                report.atValue(
                                rule,
                                tag,
                                "the offset leads " + offset.toUnsignedBigInteger()
                                        + " bytes into a type, not to its start")
                        .noteAtValue(type, "the type is here");
                return;
            }
            if (width != offset.width() && width != NO_OFFSETS && width != NO_FIELDS) {
                report.atValue(
                                rule,
                                tag,
                                "the offset has " + offset.width() + " bits, but those of a type on its path have "
                                        + width)
                        .noteAtValue(type, "the type is here");
                return;
            }
            if (arrived && (sized || answer(type, offset.width(), YES) == YES)) {
                return;
            }
            int field = width == NO_OFFSETS ? 1 : width == NO_FIELDS ? 0 : fieldAt(type, offset, sized);
            if (field < 0) {
                report.atValue(rule, tag, "the offset lies before the first field of a type on its path")
                        .noteAtValue(type, "the type is here");
                return;
            }
            offset = width > 0 ? offset.sub(value(at(type, field + 1))) : offset;
            type = at(type, field);
            if (!Ref.isNode(type)) {
                break;
            }
        }
        require(arrived, rule, tag, "the fields at this offset do not lead from the base type to the access type");
    }

    /** Returns the index of the last field that starts at or before an offset, or a negative number. */
    private int fieldAt(int type, ApInt offset, boolean sized) {
        int first = sized ? 3 : 1;
        int stride = sized ? 3 : 2;
        int low = 0;
        int high = (count(type) - first) / stride;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (value(at(type, first + middle * stride + 1)).ugt(offset)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low == 0 ? -1 : first + (low - 1) * stride;
    }

    private int offsetWidth(int type, boolean sized) {
        if (count(type) == 2) {
            return isScalar(type) ? NO_OFFSETS : FAULTY;
        }
        int question = sized ? SIZED_WIDTH : PLAIN_WIDTH;
        int width = ask(type, question);
        if (width == UNKNOWN) {
            width = checkStruct(type, sized);
            answer(type, question, width);
        }
        return width;
    }

    private int checkStruct(int type, boolean sized) {
        Rule rule = Fault.TBAA_STRUCT_TYPE;
        int count = count(type);
        boolean good = sized
                ? expect(
                                count % 3 == 0,
                                rule,
                                type,
                                "a sized type has three elements, and three more for each field",
                                type)
                        && expectAt(isInteger(at(type, 1)), rule, type, "the size of a type must be an integer", 1)
                : expect(
                                count % 2 == 1,
                                rule,
                                type,
                                "a struct type is a name, and a type and an offset for each field",
                                type)
                        && expectAt(isString(at(type, 0)), rule, type, "the name of a type must be a string", 0);
        int previous = Ref.NONE;
        for (int i = sized ? 3 : 1; good && i < count; i += sized ? 3 : 2) {
            int offset = at(type, i + 1);
            good = expectAt(Ref.isNode(at(type, i)), rule, type, "the type of a field must be a node", i)
                    && expectAt(
                            isInteger(offset)
                                    && (previous == Ref.NONE || constantType(offset) == constantType(previous)),
                            rule,
                            type,
                            "the offsets of fields must be integers of one type",
                            i + 1)
                    && expectAt(
                            previous == Ref.NONE || !value(previous).ugt(value(offset)),
                            rule,
                            type,
                            "the offsets of fields cannot decrease",
                            i + 1)
                    && expectAt(
                            !sized || isInteger(at(type, i + 2)),
                            rule,
                            type,
                            "the size of a field must be an integer",
                            i + 2);
            previous = offset;
        }
        return !good ? FAULTY : previous == Ref.NONE ? NO_FIELDS : types.width(constantType(previous));
    }

    private boolean isScalar(int type) {
        int known = ask(type, IS_SCALAR);
        return known == UNKNOWN ? classify(type) : known == YES;
    }

    /** The types on the way up count as not scalar until it ends, which settles a circle too. */
    private boolean classify(int type) {
        int steps = 0;
        int top = type;
        while (looksScalar(top) && ask(top, IS_SCALAR) == UNKNOWN) {
            answer(top, IS_SCALAR, NO);
            top = at(top, 1);
            steps++;
        }
        boolean isScalar = steps > 0 && (count(top) < 2 || ask(top, IS_SCALAR) == YES);
        for (int each = type; isScalar && each != top; each = at(each, 1)) {
            answer(each, IS_SCALAR, YES);
        }
        return isScalar;
    }

    @NotInlined
    private int ask(int type, int question) {
        return answers.get(Words.word(type, question));
    }

    /** Keeps an answer, and returns the one before. */
    @NotInlined
    private int answer(int type, int question, int value) {
        return answers.put(Words.word(type, question), value);
    }

    private boolean looksScalar(int type) {
        int count = count(type);
        return (count == 2
                        || (count == 3
                                && isInteger(at(type, 2))
                                && value(at(type, 2)).isZero()))
                && isString(at(type, 0))
                && Ref.isNode(at(type, 1));
    }

    @NotInlined
    private ApInt value(int integer) {
        return constants.intValue(Ref.unwrap(integer));
    }
}
