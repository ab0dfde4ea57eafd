package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.AttributeKind.ALIGN;
import static io.llvmkit.ir.spec.AttributeKind.ALLOCKIND;
import static io.llvmkit.ir.spec.AttributeKind.ALWAYSINLINE;
import static io.llvmkit.ir.spec.AttributeKind.BYREF;
import static io.llvmkit.ir.spec.AttributeKind.BYVAL;
import static io.llvmkit.ir.spec.AttributeKind.IMMARG;
import static io.llvmkit.ir.spec.AttributeKind.INALLOCA;
import static io.llvmkit.ir.spec.AttributeKind.INITIALIZES;
import static io.llvmkit.ir.spec.AttributeKind.INREG;
import static io.llvmkit.ir.spec.AttributeKind.MINSIZE;
import static io.llvmkit.ir.spec.AttributeKind.NEST;
import static io.llvmkit.ir.spec.AttributeKind.NOFPCLASS;
import static io.llvmkit.ir.spec.AttributeKind.NOINLINE;
import static io.llvmkit.ir.spec.AttributeKind.OPTDEBUG;
import static io.llvmkit.ir.spec.AttributeKind.OPTNONE;
import static io.llvmkit.ir.spec.AttributeKind.OPTSIZE;
import static io.llvmkit.ir.spec.AttributeKind.PREALLOCATED;
import static io.llvmkit.ir.spec.AttributeKind.RANGE;
import static io.llvmkit.ir.spec.AttributeKind.READNONE;
import static io.llvmkit.ir.spec.AttributeKind.READONLY;
import static io.llvmkit.ir.spec.AttributeKind.RETURNED;
import static io.llvmkit.ir.spec.AttributeKind.SANITIZE_REALTIME;
import static io.llvmkit.ir.spec.AttributeKind.SANITIZE_REALTIME_BLOCKING;
import static io.llvmkit.ir.spec.AttributeKind.SIGNEXT;
import static io.llvmkit.ir.spec.AttributeKind.SRET;
import static io.llvmkit.ir.spec.AttributeKind.VSCALE_RANGE;
import static io.llvmkit.ir.spec.AttributeKind.WRITABLE;
import static io.llvmkit.ir.spec.AttributeKind.WRITEONLY;
import static io.llvmkit.ir.spec.AttributeKind.ZEROEXT;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.RecordPool;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.AllocKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.AttributeKind.Position;
import io.llvmkit.ir.spec.FloatClass;
import io.llvmkit.ir.spec.VscaleRange;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keyword attributes of one parameter, result or function, by themselves. */
final class AttributeSetChecks extends Checks {
    enum Fault implements Rule {
        ATTRIBUTE_POSITION,
        ATTRIBUTE_VALUE_TYPE,
        ATTRIBUTE_CONFLICT,
        ATTRIBUTE_POINTEE,
        ATTRIBUTE_PAYLOAD,
        IMMARG_NOT_ALONE,
        OPTNONE_WITHOUT_NOINLINE,
        ALLOCKIND_COMBINATION,
        VSCALE_RANGE_BOUNDS
    }

    /** A set has at most one attribute of each row. */
    private static final AttributeKind[][] EXCLUSIVE = {
        {BYVAL, INALLOCA, PREALLOCATED, NEST, BYREF, SRET},
        {BYVAL, INALLOCA, PREALLOCATED, NEST, BYREF, INREG},
        {INALLOCA, READONLY},
        {SRET, RETURNED},
        {ZEROEXT, SIGNEXT},
        {READNONE, READONLY, WRITEONLY},
        {READNONE, READONLY, WRITABLE},
        {NOINLINE, ALWAYSINLINE},
        {OPTNONE, OPTDEBUG, OPTSIZE},
        {OPTNONE, OPTDEBUG, MINSIZE},
        {SANITIZE_REALTIME, SANITIZE_REALTIME_BLOCKING},
    };

    private static final long[] EXCLUSIVE_MASKS = new long[EXCLUSIVE.length];

    static {
        for (int row = 0; row < EXCLUSIVE.length; row++) {
            EXCLUSIVE_MASKS[row] = RareAttributes.maskOf(EXCLUSIVE[row]);
        }
    }

    private static final long MAX_POINTEE_BYTES = (1L << 32) - 1;

    private final StorageChecks storage;
    private final StringAttributeChecks stringAttributes;
    private final KeyCache goodSets = new KeyCache(2 * attributes.setCount());

    AttributeSetChecks(Cursor cursor, StorageChecks storage, StringAttributeChecks stringAttributes) {
        super(cursor);
        this.storage = storage;
        this.stringAttributes = stringAttributes;
    }

    /** Returns a position of an attribute list as messages name it. */
    static String positionText(int position) {
        return switch (position) {
            case AttributeTable.FUNCTION -> "the function";
            case AttributeTable.RESULT -> "the result";
            default -> "parameter " + (position - AttributeTable.FIRST_PARAMETER + 1);
        };
    }

    /** Checks the set of the result or of a parameter, which has this type. */
    void checkValueSet(int set, int position, int type) {
        int place = Math.min(position, AttributeTable.FIRST_PARAMETER);
        if (set != AttributeTable.EMPTY && !goodSets.has(set, type, place) && checkAfresh(set, position, type)) {
            goodSets.add(set, type, place);
        }
    }

    private boolean checkAfresh(int set, int position, int type) {
        int errors = report.errorCount();
        checkEach(set, position, type);
        if (attributes.has(set, IMMARG) && attributes.size(set) > (attributes.has(set, RANGE) ? 2 : 1)) {
            report.here(
                    Fault.IMMARG_NOT_ALONE,
                    positionText(position) + " is 'immarg', so it can have no other attribute but 'range'");
        }
        return errors == report.errorCount();
    }

    /** Checks the set of a function or a call. Many share one, so its faults are reported only once. */
    void checkFunctionSet(int set) {
        if (facts.checkedFunctionSets.add(set)) {
            checkEach(set, AttributeTable.FUNCTION, TypeTable.NONE);
            if (attributes.has(set, OPTNONE) && !attributes.has(set, NOINLINE)) {
                report.here(Fault.OPTNONE_WITHOUT_NOINLINE, "'optnone' needs 'noinline' beside it");
            }
            stringAttributes.checkFunctionSet(set);
        }
    }

    private void checkEach(int set, int position, int type) {
        Position place = position == AttributeTable.FUNCTION
                ? Position.FUNCTION
                : position == AttributeTable.RESULT ? Position.RETURN : Position.PARAMETER;
        for (int i = 0; i < attributes.size(set); i++) {
            if (attributes.isString(set, i)) {
                stringAttributes.checkFlag(set, i);
                continue;
            }
            AttributeKind kind = attributes.kind(set, i);
            String need = place == Position.FUNCTION ? null : unmetNeed(kind, type);
            if (!kind.appliesTo(place)) {
                report.here(
                        Fault.ATTRIBUTE_POSITION,
                        quoted(kind) + " cannot be an attribute of " + positionText(position));
            } else if (need != null) {
                report.here(
                        Fault.ATTRIBUTE_VALUE_TYPE,
                        quoted(kind) + " describes " + need + ", but " + positionText(position) + " has type "
                                + typeText(type));
            } else if (place != Position.FUNCTION || kind != PREALLOCATED) {
                checkPayload(kind, attributes.value(set, i), type);
            }
        }
        checkConflicts(set, position);
    }

    private @Nullable String unmetNeed(AttributeKind kind, int type) {
        if (Typing.fits(types, kind, type)) {
            return null;
        }
        return switch (kind.valueTypes()) {
            case ANY, NOT_VOID -> "a value";
            case INTEGER -> "an integer";
            case INTEGER_OR_VECTOR -> "integers";
            case POINTER -> "a pointer";
            case POINTER_OR_VECTOR -> "pointers";
            case FLOATING_POINT -> "floating-point numbers";
        };
    }

    private void checkConflicts(int set, int position) {
        long present = rare.inSet(set, -1);
        for (int row = 0; row < EXCLUSIVE.length; row++) {
            if (Long.bitCount(present & EXCLUSIVE_MASKS[row]) > 1) {
                List<AttributeKind> kinds = Arrays.stream(EXCLUSIVE[row])
                        .filter(kind -> attributes.has(set, kind))
                        .toList();
                report.here(
                        Fault.ATTRIBUTE_CONFLICT,
                        positionText(position) + " cannot be both " + quoted(kinds.get(0)) + " and "
                                + quoted(kinds.get(1)));
                return;
            }
        }
    }

    private void checkPayload(AttributeKind kind, long value, int type) {
        switch (kind) {
            case BYVAL, BYREF, INALLOCA, PREALLOCATED -> checkPointee(kind, (int) value);
            case ALIGN -> storage.checkAlignment(Long.numberOfTrailingZeros(value));
            case ALLOCKIND -> checkAllocKind(new AllocKind(value));
            case VSCALE_RANGE -> checkVscale(VscaleRange.decode(value));
            case INITIALIZES -> checkOffsets((int) value);
            case NOFPCLASS -> {
                if (value == 0 || (value & ~FloatClass.ALL.mask()) != 0) {
                    report.here(
                            Fault.ATTRIBUTE_PAYLOAD, "the mask of 'nofpclass' must be from 1 to 1023, not " + value);
                }
            }
            case RANGE -> {
                int bounds = constants.type(module.lists().word((int) value, 0));
                if (bounds != types.scalar(type)) {
                    report.here(
                            Fault.ATTRIBUTE_VALUE_TYPE,
                            "a 'range' of " + typeText(bounds) + " cannot describe a value of type " + typeText(type));
                }
            }
            default -> {}
        }
    }

    private void checkPointee(AttributeKind kind, int type) {
        if (!types.isSized(type)) {
            report.here(
                    Fault.ATTRIBUTE_POINTEE,
                    quoted(kind) + " needs a type with a size, but " + typeText(type) + " has none");
        } else if (Long.compareUnsigned(module.dataLayout().allocSize(types.value(type)), MAX_POINTEE_BYTES) > 0) {
            report.here(
                    Fault.ATTRIBUTE_POINTEE, quoted(kind) + " needs a type of less than 4 GiB, not " + typeText(type));
        } else if (kind == BYVAL) {
            storage.checkOnStack(type);
        }
    }

    private void checkOffsets(int list) {
        RecordPool lists = module.lists();
        boolean ascending = lists.length(list) > 0;
        for (int i = 1; i < lists.length(list); i++) {
            ascending &= constants.longValue(lists.word(list, i - 1)) < constants.longValue(lists.word(list, i));
        }
        if (!ascending) {
            report.here(
                    Fault.ATTRIBUTE_PAYLOAD,
                    "'initializes' needs one or more ranges, in order and with gaps between them");
        }
    }

    private void checkAllocKind(AllocKind kind) {
        long actions =
                AllocKind.ALLOC.union(AllocKind.REALLOC).union(AllocKind.FREE).mask();
        if (Long.bitCount(kind.mask() & actions) != 1) {
            report.here(Fault.ALLOCKIND_COMBINATION, "'allockind' must name just one of 'alloc', 'realloc' and 'free'");
        } else if (kind.contains(AllocKind.FREE) && !AllocKind.FREE.contains(kind)) {
            report.here(Fault.ALLOCKIND_COMBINATION, "'free' stands alone in 'allockind', since it allocates nothing");
        } else if (kind.contains(AllocKind.ZEROED.union(AllocKind.UNINITIALIZED))) {
            report.here(Fault.ALLOCKIND_COMBINATION, "'allockind' cannot name both 'zeroed' and 'uninitialized'");
        }
    }

    private void checkVscale(VscaleRange range) {
        if (Integer.bitCount(range.min()) != 1 || Integer.bitCount(range.max()) > 1) {
            report.here(Fault.VSCALE_RANGE_BOUNDS, "the bounds of 'vscale_range(" + range + ")' must be powers of two");
        } else if (range.max() != 0 && Integer.compareUnsigned(range.min(), range.max()) > 0) {
            report.here(Fault.VSCALE_RANGE_BOUNDS, "'vscale_range(" + range + ")' has its greater bound first");
        }
    }
}
