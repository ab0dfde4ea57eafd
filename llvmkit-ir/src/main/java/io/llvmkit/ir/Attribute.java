package io.llvmkit.ir;

import io.llvmkit.ir.spec.AllocKind;
import io.llvmkit.ir.spec.AllocSize;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.CaptureInfo;
import io.llvmkit.ir.spec.FloatClass;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.spec.UnwindTable;
import io.llvmkit.ir.spec.VscaleRange;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.Names;
import io.llvmkit.support.number.ApInt;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One attribute: a keyword with its payload, or a string with its value. It is immutable and belongs to no module. */
public final class Attribute {
    /** The order in which attributes are printed. */
    static final Comparator<Attribute> ORDER = (left, right) -> {
        if (left.kind != null && right.kind != null) {
            return left.kind.compareTo(right.kind);
        }
        return left.isString() == right.isString()
                ? Arrays.compareUnsigned(Names.encode(left.key), Names.encode(right.key))
                : Boolean.compare(left.isString(), right.isString());
    };

    private final @Nullable AttributeKind kind;
    private final String key;

    /** A Long, an IrType, a list of Ranges, or the String of a string attribute. */
    private final Object payload;

    /**
     * A range of integers, which wraps around if the upper bound is the lesser.
     *
     * @param lower the first integer in the range
     * @param upper the first one after it
     */
    public record Range(ApInt lower, ApInt upper) {
        /** Refuses bounds of different widths. */
        public Range {
            if (lower.width() != upper.width()) {
                throw Refusals.of(
                        "attribute-payload",
                        "the bounds of a range must have one width, not " + lower.width() + " and " + upper.width());
            }
        }
    }

    Attribute(AttributeKind kind, Object payload) {
        this.kind = kind;
        this.key = kind.keyword();
        this.payload = payload;
    }

    private Attribute(String key, String value) {
        this.kind = null;
        this.key = key;
        this.payload = value;
    }

    /** Returns an attribute that is just a keyword, such as {@code nounwind}. */
    public static Attribute of(AttributeKind kind) {
        require(kind.payload() == AttributeKind.Payload.NONE, kind, "needs a value");
        return new Attribute(kind, 0L);
    }

    /** Returns an attribute with a number, or with the encoded form of any {@linkplain AttributeKind.Payload#isInteger() integer payload}. */
    public static Attribute of(AttributeKind kind, long value) {
        require(kind.payload().isInteger(), kind, "does not take a number");
        switch (kind.payload()) {
            case ALIGNMENT, STACK_ALIGNMENT -> Alignments.log2(value);
            case BYTES, UNWIND_TABLE, FLOAT_CLASS -> require(value != 0, kind, "cannot be 0");
            default -> {}
        }
        return new Attribute(kind, value);
    }

    /** Returns an attribute with a type, such as {@code byval(i32)}. */
    public static Attribute of(AttributeKind kind, IrType type) {
        require(kind.payload() == AttributeKind.Payload.TYPE, kind, "does not take a type");
        return new Attribute(kind, type);
    }

    /** Returns {@code "key"="value"}, or just {@code "key"} if the value is empty. */
    public static Attribute of(String key, String value) {
        return new Attribute(key, value);
    }

    /** Returns {@code align}, in bytes. */
    public static Attribute align(long bytes) {
        return of(AttributeKind.ALIGN, bytes);
    }

    /** Returns {@code dereferenceable(bytes)}. */
    public static Attribute dereferenceable(long bytes) {
        return of(AttributeKind.DEREFERENCEABLE, bytes);
    }

    /** Returns {@code memory(...)}. */
    public static Attribute memory(MemoryEffects effects) {
        return of(AttributeKind.MEMORY, effects.encoded());
    }

    /** Returns {@code captures(...)}. */
    public static Attribute captures(CaptureInfo captures) {
        return of(AttributeKind.CAPTURES, captures.encoded());
    }

    /** Returns {@code nofpclass(...)}. */
    public static Attribute noFloatClass(FloatClass excluded) {
        return of(AttributeKind.NOFPCLASS, excluded.mask());
    }

    /** Returns {@code allocsize(...)}. */
    public static Attribute allocSize(AllocSize size) {
        return of(AttributeKind.ALLOCSIZE, size.encoded());
    }

    /** Returns {@code allockind("...")}. */
    public static Attribute allocKind(AllocKind kind) {
        return of(AttributeKind.ALLOCKIND, kind.mask());
    }

    /** Returns {@code uwtable}. */
    public static Attribute unwindTable(UnwindTable table) {
        return of(AttributeKind.UWTABLE, table.encoded());
    }

    /** Returns {@code vscale_range(...)}. */
    public static Attribute vscaleRange(VscaleRange range) {
        return of(AttributeKind.VSCALE_RANGE, range.encoded());
    }

    /** Returns {@code range(...)}. The bounds may be equal only if they are 0, for the empty range. */
    public static Attribute range(ApInt lower, ApInt upper) {
        require(
                !lower.equals(upper) || lower.isZero(),
                AttributeKind.RANGE,
                "can have equal bounds only if they are 0");
        return new Attribute(AttributeKind.RANGE, List.of(new Range(lower, upper)));
    }

    /** Returns {@code initializes(...)}, for ascending ranges of 64-bit offsets with gaps between them. */
    public static Attribute initializes(List<Range> ranges) {
        boolean valid = !ranges.isEmpty();
        for (int i = 0; valid && i < ranges.size(); i++) {
            Range range = ranges.get(i);
            valid = range.lower.width() == Long.SIZE
                    && range.lower.slt(range.upper)
                    && (i == 0 || ranges.get(i - 1).upper.slt(range.lower));
        }
        require(valid, AttributeKind.INITIALIZES, "needs ascending ranges of 64-bit offsets with gaps between them");
        return new Attribute(AttributeKind.INITIALIZES, List.copyOf(ranges));
    }

    /** Returns whether this is a string attribute. */
    public boolean isString() {
        return kind == null;
    }

    /** Returns the kind, unless this is a string attribute. */
    public Optional<AttributeKind> kind() {
        return Optional.ofNullable(kind);
    }

    /** Returns the keyword, or the key of a string attribute. */
    public String key() {
        return key;
    }

    /** Returns the number, or the encoded form of another integer payload. It is 0 for a plain keyword. */
    public long number() {
        return payload(Long.class, "number");
    }

    /** Returns the type that the attribute carries. */
    public IrType type() {
        return payload(IrType.class, "type");
    }

    /** Returns the value of a string attribute. */
    public String text() {
        return payload(String.class, "string");
    }

    /** Returns the one range of {@code range}, or those of {@code initializes}. */
    public List<Range> ranges() {
        List<?> ranges = payload(List.class, "ranges");
        return Views.list(ranges::size, index -> (Range) ranges.get(index));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Attribute that
                && kind == that.kind
                && key.equals(that.key)
                && payload.equals(that.payload);
    }

    @Override
    public int hashCode() {
        return 31 * key.hashCode() + payload.hashCode();
    }

    /** Returns the attribute in LLVM's syntax. */
    @Override
    public String toString() {
        return AttributeSet.of(this).toString();
    }

    boolean is(AttributeKind wanted) {
        return kind == wanted;
    }

    private <T> T payload(Class<T> type, String what) {
        if (!type.isInstance(payload)) {
            throw Refusals.of("attribute-payload", "the attribute '" + this + "' has no " + what);
        }
        return type.cast(payload);
    }

    private static void require(boolean condition, AttributeKind kind, String complaint) {
        if (!condition) {
            throw Refusals.of("attribute-payload", "the attribute '" + kind.keyword() + "' " + complaint);
        }
    }
}
