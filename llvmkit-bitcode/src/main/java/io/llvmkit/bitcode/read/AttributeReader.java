package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.AttributeCode;
import io.llvmkit.bitcode.format.WideNumbers;
import io.llvmkit.bitcode.stream.BitstreamReader;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.store.AttributeSetBuilder;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.upgrade.BitcodeUpgrades;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.spec.ModRef;
import io.llvmkit.ir.spec.UnwindTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads attribute groups, each a set at one position, and the lists that are made of them. */
final class AttributeReader {
    // The numbers of attributes that LLVM has retired.
    private static final int NO_CAPTURE = 11;
    private static final int ARGUMENT_MEMORY_ONLY = 45;
    private static final int INACCESSIBLE_MEMORY_ONLY = 49;
    private static final int INACCESSIBLE_OR_ARGUMENT_MEMORY_ONLY = 50;

    private static final int CAPTURE_BITS = 8;

    private final ModuleStore module;
    private final AttributeTable attributes;
    private final TypeReader types;
    private final BitcodeUpgrades upgrades;
    private final AttributeSetBuilder builder;
    private final IntTable lists = IntTable.withNone("attribute list");

    /** By the id of a group, where {@link #groups} has its position and then its set. */
    private final NumberMap groupPlaces = new NumberMap("attribute group");

    private final IntTable groups = new IntTable("attribute group");

    /** The sets of the list that is being read, by position. */
    private int[] sets = new int[16];

    /** What the old attributes of the current group say of a function's memory. */
    private MemoryEffects oldEffects = MemoryEffects.UNKNOWN;

    AttributeReader(ModuleStore module, TypeReader types, BitcodeUpgrades upgrades) {
        this.module = module;
        this.attributes = module.attributes();
        this.types = types;
        this.upgrades = upgrades;
        this.builder = attributes.builder();
    }

    /** Returns a list, in which attributes from before LLVM 13 may still lack their type: see {@link TypedPointers}. */
    int list(long number) {
        return lists.get(number);
    }

    /** Reads the block of groups, or else that of lists. */
    void readBlock(BitstreamReader stream, boolean hasGroups) {
        for (int code; (code = stream.nextRecord()) != BitstreamReader.END; ) {
            if (code != (hasGroups ? AttributeCode.GROUP : AttributeCode.LIST)) {
                throw Faults.unknown("attribute record", code);
            } else if (hasGroups) {
                readGroup(stream.fields(), stream.bytes().length);
            } else {
                readList(stream.fields());
            }
        }
    }

    private void readGroup(Fields fields, int positionLimit) {
        long id = fields.next();
        // Bitcode counts positions from the result, so that of the function wraps around.
        int position = (int) fields.next() + 1;
        if (position < 0 || position > positionLimit) {
            throw Faults.missing("parameter", Integer.toUnsignedLong(position - AttributeTable.FIRST_PARAMETER));
        }
        groupPlaces.put(id, groups.size());
        groups.add(position);
        groups.add(readSet(fields, position));
    }

    private void readList(Fields fields) {
        int count = 0;
        while (fields.hasNext()) {
            int place = groupPlaces.get(fields.next());
            count = Math.max(count, 1 + addToList(groups.get(place), groups.get(place + 1)));
        }
        lists.add(attributes.list(sets, count));
        Arrays.fill(sets, 0, count, AttributeTable.EMPTY);
    }

    /** Returns the position. */
    private int addToList(int position, int set) {
        if (position >= sets.length) {
            sets = Arrays.copyOf(sets, Math.max(position + 1, 2 * sets.length));
        }
        int earlier = sets[position];
        sets[position] = earlier == AttributeTable.EMPTY
                ? set
                : builder.clear().addAll(earlier).addAll(set).build();
        return position;
    }

    private int readSet(Fields fields, int position) {
        builder.clear();
        oldEffects = MemoryEffects.UNKNOWN;
        while (fields.hasNext()) {
            readAttribute(fields, position == AttributeTable.FUNCTION);
        }
        if (!oldEffects.equals(MemoryEffects.UNKNOWN)) {
            builder.add(AttributeKind.MEMORY, oldEffects.encoded());
        }
        return upgrades.attributeSet(builder.build());
    }

    private void readAttribute(Fields fields, boolean onFunction) {
        int form = fields.nextUpTo(Integer.MAX_VALUE, "the form of an attribute");
        if (form == AttributeCode.KEY || form == AttributeCode.KEY_AND_VALUE) {
            builder.addString(nextString(fields), form == AttributeCode.KEY ? 0 : nextString(fields));
        } else {
            int number = fields.nextUpTo(Integer.MAX_VALUE, "the kind of an attribute");
            if (form != AttributeCode.PLAIN || !addRetired(number, onFunction)) {
                addAttribute(fields, form, number);
            }
        }
    }

    private void addAttribute(Fields fields, int form, int number) {
        AttributeKind kind = AttributeKind.ofBitcode(number);
        if (kind == null) {
            throw Faults.unknown("attribute", number);
        }
        AttributeKind.Payload payload = kind.payload();
        boolean isBare = form == AttributeCode.PLAIN || form == AttributeCode.WITHOUT_TYPE;
        if (form == AttributeCode.PLAIN && payload == AttributeKind.Payload.NONE) {
            builder.add(kind);
        } else if (form == AttributeCode.WITH_INTEGER && payload.isInteger()) {
            addInteger(kind, fields.next());
        } else if (form == AttributeCode.WITH_TYPE && payload == AttributeKind.Payload.TYPE) {
            builder.add(kind, types.get(fields.next()));
        } else if (form == AttributeCode.WITH_RANGE && payload == AttributeKind.Payload.RANGE) {
            addRange(kind, readRanges(fields, 1));
        } else if (form == AttributeCode.WITH_RANGES && payload == AttributeKind.Payload.RANGE_LIST) {
            builder.add(kind, readRanges(fields, fields.nextUpTo(fields.size(), "the number of ranges")));
        } else if (isBare && payload == AttributeKind.Payload.TYPE && types.hasTypedPointers()) {
            builder.add(kind, TypeTable.NONE);
        } else if (isBare && kind == AttributeKind.UWTABLE) {
            builder.add(kind, UnwindTable.ASYNC.encoded());
        } else {
            throw Faults.unknown("for '" + kind.keyword() + "', the form", form);
        }
    }

    /** Equal bounds are the empty range at 0 and the full one at -1, which says nothing. */
    private void addRange(AttributeKind kind, int bounds) {
        int lower = module.lists().word(bounds, 0);
        if (lower != module.lists().word(bounds, 1) || module.constants().isZero(lower)) {
            builder.add(kind, bounds);
        } else if (!module.constants().intValue(lower).isAllOnes()) {
            throw Faults.corrupt("the bounds of a range can be equal only as 0 or as -1");
        }
    }

    private int readRanges(Fields fields, int count) {
        return WideNumbers.readRanges(fields, module, count, types.limits.width(fields.next()));
    }

    private void addInteger(AttributeKind kind, long value) {
        switch (kind.payload()) {
            case MEMORY -> builder.add(kind, memoryEffects(value));
            case ALLOC_SIZE, ALLOC_KIND -> builder.add(kind, value);
            case CAPTURES -> {
                if (value >>> CAPTURE_BITS != 0) {
                    throw Faults.unknown("for 'captures', the value", value);
                }
                builder.add(kind, value);
            }
            default -> {
                if ((kind == AttributeKind.ALIGN || kind == AttributeKind.ALIGNSTACK) && Long.bitCount(value) > 1) {
                    throw Faults.corrupt("an alignment of " + Long.toUnsignedString(value) + " is no power of two");
                }
                // For the others, 0 says nothing.
                if (value != 0) {
                    builder.add(kind, value);
                }
            }
        }
    }

    private static long memoryEffects(long field) {
        long version = field >>> AttributeCode.MEMORY_VERSION_SHIFT;
        long bits = field ^ version << AttributeCode.MEMORY_VERSION_SHIFT;
        if (version > 1 || bits > MemoryEffects.UNKNOWN.encoded()) {
            throw Faults.unknown("for 'memory', the value", field);
        }
        // The third location was all other memory. That is now the fourth, and errno has been split off.
        return version == 0 ? (bits & 0x3f) | (bits & 0x30) << 2 : bits;
    }

    /** Adds the modern form of an attribute that has one, and otherwise returns false. */
    private boolean addRetired(int number, boolean onFunction) {
        if (number == NO_CAPTURE) {
            builder.add(AttributeKind.CAPTURES, 0);
            return true;
        }
        MemoryEffects effects = onFunction ? effectsOf(number) : null;
        if (effects != null) {
            oldEffects = oldEffects.intersect(effects);
        }
        return effects != null;
    }

    private static @Nullable MemoryEffects effectsOf(int number) {
        var arguments = MemoryEffects.of(MemoryEffects.Location.ARGUMENT, ModRef.READ_WRITE);
        var inaccessible = MemoryEffects.of(MemoryEffects.Location.INACCESSIBLE, ModRef.READ_WRITE);
        if (number == AttributeKind.READNONE.bitcode()) {
            return MemoryEffects.NONE;
        } else if (number == AttributeKind.READONLY.bitcode()) {
            return MemoryEffects.of(ModRef.READ);
        } else if (number == AttributeKind.WRITEONLY.bitcode()) {
            return MemoryEffects.of(ModRef.WRITE);
        }
        return switch (number) {
            case ARGUMENT_MEMORY_ONLY -> arguments;
            case INACCESSIBLE_MEMORY_ONLY -> inaccessible;
            case INACCESSIBLE_OR_ARGUMENT_MEMORY_ONLY -> arguments.union(inaccessible);
            default -> null;
        };
    }

    /** Reads a string that ends with a zero. */
    private int nextString(Fields fields) {
        int start = fields.size() - fields.remaining();
        int length = 0;
        while (fields.get(start + length) != 0) {
            length++;
        }
        byte[] bytes = fields.nextBytes(length + 1L);
        return module.strings().intern(bytes, 0, length);
    }
}
