package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.RecordPool;
import io.llvmkit.ir.spec.AttributeKind;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import org.jspecify.annotations.Nullable;

/** The bundles of {@code llvm.assume}. Most are named after an attribute, and hold a value and the attribute's number. */
final class AssumptionChecks extends NodeChecks {
    enum Fault implements Rule {
        ASSUME_TAG,
        ASSUME_OPERANDS
    }

    private static final int POINTERS = -1;
    private static final int IGNORED = -2;
    private static final int UNKNOWN = -3;
    private static final AttributeKind[] KINDS = AttributeKind.values();

    /** For the string of each tag, the ordinal of its attribute or one of the constants. */
    private final Int2IntOpenHashMap meanings = new Int2IntOpenHashMap();

    AssumptionChecks(Cursor cursor) {
        super(cursor);
    }

    void check(Body body, int call) {
        RecordPool lists = module.lists();
        int bundles = body.bundles(call);
        for (int i = 0, start = 1 + body.argumentCount(call); i < lists.length(bundles); i += 2) {
            int tag = lists.word(bundles, i);
            int count = lists.word(bundles, i + 1);
            int meaning = meaningOf(tag);
            if (meaning == UNKNOWN) {
                report.here(
                        Fault.ASSUME_TAG,
                        "the tag of an assumption must be an attribute, \"separate_storage\" or \"ignore\", not \""
                                + Reporter.clip(strings.text(tag)) + "\"");
                return;
            }
            String wanted = operandsInstead(meaning, start, count);
            if (wanted != null) {
                report.here(Fault.ASSUME_OPERANDS, "the assumption \"" + strings.text(tag) + "\" takes " + wanted);
            }
            if (meaning == IGNORED) {
                return; // LLVM looks no further.
            }
            start += count;
        }
    }

    private int meaningOf(int tag) {
        if (!meanings.containsKey(tag)) {
            String name = strings.text(tag);
            AttributeKind kind = AttributeKind.ofKeyword(name);
            boolean isIgnored = name.equals("ignore") || StringAttributeChecks.isBuiltIn(name);
            meanings.put(
                    tag,
                    kind != null
                            ? kind.ordinal()
                            : name.equals("separate_storage") ? POINTERS : isIgnored ? IGNORED : UNKNOWN);
        }
        return meanings.get(tag);
    }

    /** Returns null if the operands of a bundle fit its meaning, and otherwise says which would. */
    private @Nullable String operandsInstead(int meaning, int start, int count) {
        if (meaning == POINTERS) {
            return count == 2 && types.isPointer(typeAt(start)) && types.isPointer(typeAt(start + 1))
                    ? null
                    : "two pointers";
        }
        AttributeKind kind = meaning == IGNORED ? null : KINDS[meaning];
        if (kind == AttributeKind.ALIGN || kind == AttributeKind.DEREFERENCEABLE) {
            boolean hasOffset = kind == AttributeKind.ALIGN && count == 3 && types.isInteger(typeAt(start + 2));
            return (count == 2 || hasOffset) && types.isPointer(typeAt(start)) && types.isInteger(typeAt(start + 1))
                    ? null
                    : kind == AttributeKind.ALIGN
                            ? "a pointer, an integer and perhaps an integer offset"
                            : "a pointer and an integer";
        }
        if (kind != null && kind.payload().isInteger()) {
            return count == 2 && isInteger(body().operand(cursor.slot, start + 1))
                    ? null
                    : "a value and a constant integer";
        }
        if (kind != null && kind.appliesTo(AttributeKind.Position.PARAMETER)) {
            return count == 1 ? null : "one value";
        }
        if (kind != null && kind.appliesTo(AttributeKind.Position.FUNCTION)) {
            return count == 0 ? null : "no operands";
        }
        return count <= 2 ? null : "at most two operands";
    }

    private int typeAt(int operand) {
        return body().typeOf(body().operand(cursor.slot, operand));
    }
}
