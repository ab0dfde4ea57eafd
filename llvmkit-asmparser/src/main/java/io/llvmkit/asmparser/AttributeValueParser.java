package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AllocKind;
import io.llvmkit.ir.spec.AllocSize;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.CaptureInfo;
import io.llvmkit.ir.spec.FloatClass;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.spec.ModRef;
import io.llvmkit.ir.spec.UnwindTable;
import io.llvmkit.ir.spec.VscaleRange;
import io.llvmkit.support.number.ApInt;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigInteger;

/** Parses what follows the keyword of an attribute, for each kind of payload. */
final class AttributeValueParser {
    private static final int ALL_FLOAT_CLASSES = 0x3ff;

    private final ModuleStore module;
    private final Cursor in;
    private final TypeParser types;

    AttributeValueParser(ModuleStore module, Cursor in, TypeParser types) {
        this.module = module;
        this.in = in;
        this.types = types;
    }

    /** Returns the value as the store holds it. */
    long parse(AttributeKind kind, boolean inGroup) {
        if (inGroup && (kind == AttributeKind.ALIGN || kind == AttributeKind.ALIGNSTACK)) {
            in.expect(TokenKind.EQUALS);
            return 1L << in.alignment();
        }
        if (!in.accept(TokenKind.LEFT_PAREN)) {
            if (kind == AttributeKind.ALIGN) {
                return 1L << in.alignment();
            }
            if (kind == AttributeKind.UWTABLE) {
                return UnwindTable.ASYNC.encoded();
            }
            boolean typed = kind.payload() == AttributeKind.Payload.TYPE;
            throw in.expected(
                    "'('",
                    typed ? "; '" + kind.keyword() + "' needs its type, as in '" + kind.keyword() + "(i32)'" : "");
        }
        int from = in.start;
        long value = switch (kind.payload()) {
            case NONE -> 0;
            case TYPE -> types.type();
            case ALIGNMENT, STACK_ALIGNMENT -> 1L << in.alignment();
            case BYTES -> byteCount(from);
            case UNWIND_TABLE ->
                in.expect(UnwindTable.class, "'sync' or 'async'").encoded();
            case ALLOC_SIZE -> allocSize(from);
            case ALLOC_KIND -> allocKind(from);
            case VSCALE_RANGE -> {
                int least = in.unsigned32("'vscale'");
                yield new VscaleRange(least, in.accept(TokenKind.COMMA) ? in.unsigned32("'vscale'") : least).encoded();
            }
            case MEMORY -> memory();
            case CAPTURES -> captures();
            case FLOAT_CLASS -> floatClasses(from);
            case RANGE -> range(from);
            case RANGE_LIST -> offsetRanges(from);
        };
        in.expect(TokenKind.RIGHT_PAREN);
        return value;
    }

    private long byteCount(int from) {
        long bytes = in.unsigned(-1, "a number of bytes");
        if (bytes == 0) {
            throw invalid(from, "the number of bytes cannot be 0");
        }
        return bytes;
    }

    private long allocSize(int from) {
        int size = in.unsigned32("the index of a parameter");
        if (!in.accept(TokenKind.COMMA)) {
            return new AllocSize(size, AllocSize.NO_COUNT).encoded();
        }
        int count = in.unsigned32("the index of a parameter");
        if (count == size) {
            throw invalid(from, "the size and the count cannot be the same parameter");
        }
        return new AllocSize(size, count).encoded();
    }

    private long allocKind(int from) {
        long mask = 0;
        for (String part : in.takeString().split(",", -1)) {
            AllocKind kind = AllocKind.ofKeyword(part);
            if (kind == null) {
                throw invalid(from, "the kinds are alloc, realloc, free, uninitialized, zeroed and aligned");
            }
            mask |= kind.mask();
        }
        return mask;
    }

    private long memory() {
        MemoryEffects effects = MemoryEffects.NONE;
        boolean anyLocation = false;
        do {
            int from = in.start;
            String label = in.acceptLabelWord();
            MemoryEffects.Location location =
                    label == null || label.isEmpty() ? null : MemoryEffects.Location.ofKeyword(label);
            if (label != null && location == null) {
                throw invalid(from, "the locations are argmem, inaccessiblemem, errnomem, target_mem0 and target_mem1");
            }
            ModRef access = ModRef.ofKeyword(in.spelling());
            if (access == null) {
                throw in.expected("'none', 'read', 'write' or 'readwrite'");
            }
            in.advance();
            if (location == null && anyLocation) {
                throw invalid(from, "the access to all other memory must come first");
            }
            effects = location == null ? MemoryEffects.of(access) : effects.with(location, access);
            anyLocation |= location != null;
        } while (in.accept(TokenKind.COMMA));
        return effects.encoded();
    }

    private long captures() {
        int[] components = {0, 0};
        int current = 0;
        boolean first = true;
        do {
            int from = in.start;
            String label = in.acceptLabelWord();
            if (label != null) {
                if (!label.equals("ret") || current == 1) {
                    throw invalid(from, "the only label here is 'ret:', once");
                }
                current = 1;
                first = true;
            }
            int component = CaptureInfo.component(in.spelling());
            if (component < 0) {
                throw in.expected("'none', 'address', 'address_is_null', 'provenance' or 'read_provenance'");
            }
            if (!first && (component == 0 || components[current] == 0)) {
                throw in.error("attribute-value", "'none' cannot be listed with anything else");
            }
            in.advance();
            components[current] |= component;
            first = false;
        } while (in.accept(TokenKind.COMMA));
        return new CaptureInfo(components[0], components[current]).encoded();
    }

    private long floatClasses(int from) {
        if (in.at(TokenKind.INTEGER)) {
            long mask = in.unsigned(ALL_FLOAT_CLASSES, "a mask of floating-point classes");
            if (mask == 0) {
                throw invalid(from, "the mask cannot be 0");
            }
            return mask;
        }
        int mask = 0;
        do {
            FloatClass named = FloatClass.ofKeyword(in.spelling());
            if (named == null) {
                throw in.expected("a floating-point class, such as 'nan' or 'pzero'");
            }
            mask |= named.mask();
            in.advance();
        } while (!in.at(TokenKind.RIGHT_PAREN));
        return mask;
    }

    private long range(int from) {
        int type = types.type();
        if (!module.types().isInteger(type)) {
            throw invalid(from, "a range must have an integer type");
        }
        int lower = bound(type);
        in.expect(TokenKind.COMMA);
        int upper = bound(type);
        if (lower == upper && !module.constants().isZero(lower)) {
            throw invalid(from, "the bounds can be equal only as '0, 0', the empty range");
        }
        return module.lists().intern(new int[] {lower, upper}, 2);
    }

    private long offsetRanges(int from) {
        var bounds = new IntArrayList();
        do {
            in.expect(TokenKind.LEFT_PAREN);
            bounds.add(bound(TypeTable.I64));
            in.expect(TokenKind.COMMA);
            bounds.add(bound(TypeTable.I64));
            in.expect(TokenKind.RIGHT_PAREN);
        } while (in.accept(TokenKind.COMMA));
        for (int i = 1; i < bounds.size(); i++) {
            if (module.constants().longValue(bounds.getInt(i - 1))
                    >= module.constants().longValue(bounds.getInt(i))) {
                throw invalid(from, "the ranges must go up, with none empty and a gap between each two");
            }
        }
        return module.lists().intern(bounds.elements(), bounds.size());
    }

    private int bound(int type) {
        int from = in.start;
        int width = module.types().width(type);
        boolean small = in.at(TokenKind.INTEGER) && !in.large && width <= Long.SIZE;
        long value = in.number;
        if (small && (value < 0 ? value >> (width - 1) == -1 : value >>> (width - 1) <= 1)) {
            in.advance();
            return module.constants().integer(type, value);
        }
        return wideBound(width, from);
    }

    private int wideBound(int width, int from) {
        BigInteger value = in.anyInteger();
        if (value.bitLength() + (value.signum() < 0 ? 1 : 0) > width) {
            throw invalid(from, "this number does not fit in 'i" + width + "'");
        }
        return module.constants().integer(ApInt.of(width, value));
    }

    private ParseException invalid(int from, String message) {
        return in.errorSince(from, "attribute-value", message);
    }
}
