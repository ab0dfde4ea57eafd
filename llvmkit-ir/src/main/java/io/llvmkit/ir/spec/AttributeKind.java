package io.llvmkit.ir.spec;

import io.llvmkit.ir.internal.jit.NotInlined;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The attributes that LLVM knows by name, in the order in which a set of them is printed. Each constant is its
 * keyword in capitals. String attributes ({@code "key"="value"}) have no kind, and are printed after these.
 */
public enum AttributeKind implements Keyworded {
    // Bitcode number; positions (function, parameter, return); payload; the types of value that it fits.
    ALLOCALIGN(80, "p", Payload.NONE, ValueTypes.INTEGER),
    ALLOCPTR(81, "p", Payload.NONE, ValueTypes.POINTER),
    ALWAYSINLINE(2, "f"),
    BUILTIN(35, "f"),
    COLD(36, "f"),
    CONVERGENT(43, "f"),
    CORO_ONLY_DESTROY_WHEN_COMPLETE(90, "f"),
    CORO_ELIDE_SAFE(98, "f"),
    DEAD_ON_RETURN(103, "p", Payload.NONE, ValueTypes.POINTER),
    DEAD_ON_UNWIND(91, "p", Payload.NONE, ValueTypes.POINTER),
    DISABLE_SANITIZER_INSTRUMENTATION(78, "f"),
    FN_RET_THUNK_EXTERN(84, "f"),
    HOT(72, "f"),
    HYBRID_PATCHABLE(95, "f"),
    IMMARG(60, "p"),
    INREG(5, "pr"),
    INLINEHINT(4, "f"),
    JUMPTABLE(40, "f"),
    MINSIZE(6, "f"),
    MUSTPROGRESS(70, "f"),
    NAKED(7, "f"),
    NEST(8, "p", Payload.NONE, ValueTypes.POINTER),
    NOALIAS(9, "pr", Payload.NONE, ValueTypes.POINTER),
    NOBUILTIN(10, "f"),
    NOCALLBACK(71, "f"),
    NOCF_CHECK(56, "f"),
    NOCREATEUNDEFORPOISON(105, "f"),
    NODIVERGENCESOURCE(100, "f"),
    NODUPLICATE(12, "f"),
    NOEXT(99, "pr"),
    NOFREE(62, "fp"),
    NOIMPLICITFLOAT(13, "f"),
    NOINLINE(14, "f"),
    NOMERGE(66, "f"),
    NOPROFILE(73, "f"),
    NORECURSE(48, "f"),
    NOREDZONE(16, "f"),
    NORETURN(17, "f"),
    NOSANITIZE_BOUNDS(79, "f"),
    NOSANITIZE_COVERAGE(76, "f"),
    NOSYNC(63, "f"),
    NOUNDEF(68, "pr", Payload.NONE, ValueTypes.NOT_VOID),
    NOUNWIND(18, "f"),
    NONLAZYBIND(15, "f"),
    NONNULL(39, "pr", Payload.NONE, ValueTypes.POINTER),
    NULL_POINTER_IS_VALID(67, "f"),
    OPTFORFUZZING(57, "f"),
    OPTDEBUG(88, "f"),
    OPTSIZE(19, "f"),
    OPTNONE(37, "f"),
    PRESPLITCOROUTINE(83, "f"),
    READNONE(20, "p", Payload.NONE, ValueTypes.POINTER),
    READONLY(21, "p", Payload.NONE, ValueTypes.POINTER),
    RETURNED(22, "p"),
    RETURNS_TWICE(23, "f"),
    SIGNEXT(24, "pr", Payload.NONE, ValueTypes.INTEGER),
    SAFESTACK(44, "f"),
    SANITIZE_ADDRESS(30, "f"),
    SANITIZE_ALLOC_TOKEN(104, "f"),
    SANITIZE_HWADDRESS(55, "f"),
    SANITIZE_MEMTAG(64, "f"),
    SANITIZE_MEMORY(32, "f"),
    SANITIZE_NUMERICAL_STABILITY(93, "f"),
    SANITIZE_REALTIME(96, "f"),
    SANITIZE_REALTIME_BLOCKING(97, "f"),
    SANITIZE_THREAD(31, "f"),
    SANITIZE_TYPE(101, "f"),
    SHADOWCALLSTACK(58, "f"),
    SKIPPROFILE(85, "f"),
    SPECULATABLE(53, "f"),
    SPECULATIVE_LOAD_HARDENING(59, "f"),
    SSP(26, "f"),
    SSPREQ(27, "f"),
    SSPSTRONG(28, "f"),
    STRICTFP(54, "f"),
    SWIFTASYNC(75, "p"),
    SWIFTERROR(47, "p", Payload.NONE, ValueTypes.POINTER),
    SWIFTSELF(46, "p"),
    WILLRETURN(61, "f"),
    WRITABLE(89, "p", Payload.NONE, ValueTypes.POINTER),
    WRITEONLY(52, "p"),
    ZEROEXT(34, "pr", Payload.NONE, ValueTypes.INTEGER),
    BYREF(69, "p", Payload.TYPE, ValueTypes.POINTER),
    BYVAL(3, "p", Payload.TYPE, ValueTypes.POINTER),
    ELEMENTTYPE(77, "p", Payload.TYPE, ValueTypes.POINTER),
    INALLOCA(38, "p", Payload.TYPE, ValueTypes.POINTER),
    PREALLOCATED(65, "fp", Payload.TYPE, ValueTypes.POINTER),
    SRET(29, "p", Payload.TYPE, ValueTypes.POINTER),
    ALIGN(1, "pr", Payload.ALIGNMENT, ValueTypes.POINTER_OR_VECTOR),
    ALLOCKIND(82, "f", Payload.ALLOC_KIND, ValueTypes.ANY),
    ALLOCSIZE(51, "f", Payload.ALLOC_SIZE, ValueTypes.ANY),
    CAPTURES(102, "p", Payload.CAPTURES, ValueTypes.POINTER),
    DEREFERENCEABLE(41, "pr", Payload.BYTES, ValueTypes.POINTER),
    DEREFERENCEABLE_OR_NULL(42, "pr", Payload.BYTES, ValueTypes.POINTER),
    MEMORY(86, "f", Payload.MEMORY, ValueTypes.ANY),
    NOFPCLASS(87, "pr", Payload.FLOAT_CLASS, ValueTypes.FLOATING_POINT),
    ALIGNSTACK(25, "fpr", Payload.STACK_ALIGNMENT, ValueTypes.ANY),
    UWTABLE(33, "f", Payload.UNWIND_TABLE, ValueTypes.ANY),
    VSCALE_RANGE(74, "f", Payload.VSCALE_RANGE, ValueTypes.ANY),
    RANGE(92, "pr", Payload.RANGE, ValueTypes.INTEGER_OR_VECTOR),
    INITIALIZES(94, "p", Payload.RANGE_LIST, ValueTypes.POINTER);

    /** What an attribute carries. Each integer payload is one {@code long}, encoded as in bitcode. */
    public enum Payload {
        /** Nothing. */
        NONE,
        /** A type: {@code byval(i32)}. */
        TYPE,
        /** A half-open range of integers: {@code range(i8 0, 10)}. */
        RANGE,
        /** Ordered ranges of 64-bit offsets: {@code initializes((0, 4), (8, 12))}. */
        RANGE_LIST,
        /** A power of two, in bytes: {@code align 8}, or {@code align=8} in an attribute group. */
        ALIGNMENT,
        /** A power of two, in bytes: {@code alignstack(8)}, or {@code alignstack=8} in an attribute group. */
        STACK_ALIGNMENT,
        /** A number of bytes: {@code dereferenceable(8)}. */
        BYTES,
        /** An {@link AllocSize}. */
        ALLOC_SIZE,
        /** An {@link AllocKind}. */
        ALLOC_KIND,
        /** A {@link MemoryEffects}. */
        MEMORY,
        /** A {@link CaptureInfo}. */
        CAPTURES,
        /** A {@link FloatClass}. */
        FLOAT_CLASS,
        /** An {@link UnwindTable}. */
        UNWIND_TABLE,
        /** A {@link VscaleRange}. */
        VSCALE_RANGE;

        /** Returns whether the payload is one {@code long}. */
        public boolean isInteger() {
            return compareTo(ALIGNMENT) >= 0;
        }
    }

    /** Where an attribute is written. */
    public enum Position {
        FUNCTION,
        PARAMETER,
        RETURN
    }

    /** The types of parameter or result that an attribute may describe. */
    public enum ValueTypes {
        ANY,
        NOT_VOID,
        INTEGER,
        INTEGER_OR_VECTOR,
        POINTER,
        POINTER_OR_VECTOR,
        /** A floating-point type or vector, or arrays or a literal struct of one such type. */
        FLOATING_POINT
    }

    private final String keyword = name().toLowerCase(Locale.ROOT);
    private final int bitcode;
    private final boolean onFunction;
    private final boolean onParameter;
    private final boolean onReturn;
    private final Payload payload;
    private final ValueTypes valueTypes;

    AttributeKind(int bitcode, String positions) {
        this(bitcode, positions, Payload.NONE, ValueTypes.ANY);
    }

    AttributeKind(int bitcode, String positions, Payload payload, ValueTypes valueTypes) {
        this.bitcode = bitcode;
        this.onFunction = positions.contains("f");
        this.onParameter = positions.contains("p");
        this.onReturn = positions.contains("r");
        this.payload = payload;
        this.valueTypes = valueTypes;
    }

    /** Returns the kind with this keyword, or null if there is none. */
    public static @Nullable AttributeKind ofKeyword(String keyword) {
        return Index.BY_KEYWORD.get(keyword);
    }

    /** Returns the kind with this number in bitcode, or null if it is unknown or retired. */
    public static @Nullable AttributeKind ofBitcode(long number) {
        return Index.BY_BITCODE.get(number);
    }

    @Override
    public String keyword() {
        return keyword;
    }

    /** Returns the number that stands for this kind in bitcode. */
    public int bitcode() {
        return bitcode;
    }

    /** Returns what the attribute carries. */
    public Payload payload() {
        return payload;
    }

    /** Returns whether the attribute may be written at this position. */
    public boolean appliesTo(Position position) {
        return switch (position) {
            case FUNCTION -> onFunction;
            case PARAMETER -> onParameter;
            case RETURN -> onReturn;
        };
    }

    /** Returns the types of parameter or result that the attribute may describe. */
    public ValueTypes valueTypes() {
        return valueTypes;
    }

    /**
     * Spells an attribute of this kind that has an integer payload, or none.
     *
     * @param value the encoded payload
     * @param inGroup whether the text is for an {@code attributes #0 = {...}} line
     * @throws IllegalStateException if the payload is a type or ranges
     */
    public String spell(long value, boolean inGroup) {
        return switch (payload) {
            case NONE -> keyword;
            case ALIGNMENT -> followedBy(inGroup ? "=" : " ", Long.toString(value));
            case STACK_ALIGNMENT, BYTES ->
                inGroup ? followedBy("=", Long.toUnsignedString(value)) : with(Long.toUnsignedString(value));
            case ALLOC_SIZE -> with(AllocSize.decode(value));
            case ALLOC_KIND -> with("\"" + new AllocKind(value) + '"');
            case MEMORY -> with(MemoryEffects.decode(value));
            case CAPTURES -> with(CaptureInfo.decode(value));
            case FLOAT_CLASS -> with(new FloatClass((int) value));
            case UNWIND_TABLE -> value == UnwindTable.SYNC.encoded() ? with(UnwindTable.SYNC.keyword()) : keyword;
            case VSCALE_RANGE -> with(VscaleRange.decode(value));
            case TYPE, RANGE, RANGE_LIST -> throw new IllegalStateException(keyword + " does not carry an integer");
        };
    }

    @NotInlined
    private String with(Object argument) {
        return followedBy("(", argument.toString()).concat(")");
    }

    @NotInlined
    private String followedBy(String separator, String argument) {
        return keyword.concat(separator).concat(argument);
    }

    private static final class Index {
        static final Map<String, AttributeKind> BY_KEYWORD = new HashMap<>();
        static final Map<Long, AttributeKind> BY_BITCODE = new HashMap<>();

        static {
            for (AttributeKind kind : values()) {
                BY_KEYWORD.put(kind.keyword, kind);
                BY_BITCODE.put((long) kind.bitcode, kind);
            }
        }
    }
}
