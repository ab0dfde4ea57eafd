package io.llvmkit.ir.internal.schema;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** The families of named numbers in debug information: DWARF's, and LLVM's own. Names include their prefix. */
public enum DebugConstants {
    TAG("DW_TAG_", 0xffff, DebugConstantNames.TAGS),
    ENCODING("DW_ATE_", 0xff, DebugConstantNames.ENCODINGS),
    LANGUAGE("DW_LANG_", 0xffff, DebugConstantNames.LANGUAGES),
    LANGUAGE_NAME("DW_LNAME_", 0xffffffffL, DebugConstantNames.LANGUAGE_NAMES),
    CONVENTION("DW_CC_", 0xff, DebugConstantNames.CONVENTIONS),
    VIRTUALITY("DW_VIRTUALITY_", 2, "none virtual pure_virtual"),
    MACINFO("DW_MACINFO_", 0xff, "define=1 undef start_file end_file vendor_ext=ff"),
    OPERATION("DW_OP_", 0xffffffffL, DebugConstantNames.OPERATIONS),
    ENUM_KIND("DW_APPLE_ENUM_KIND_", 1, "Closed Open"),
    FLAG("DIFlag", 0xffffffffL, DebugConstantNames.FLAGS),
    SUBPROGRAM_FLAG("DISPFlag", 0xffffffffL, DebugConstantNames.SUBPROGRAM_FLAGS),
    CHECKSUM_KIND("CSK_", 3, "MD5=1 SHA1 SHA256"),
    EMISSION_KIND("", 3, "NoDebug FullDebug LineTablesOnly DebugDirectivesOnly"),
    NAME_TABLE_KIND("", 3, "Default GNU None Apple"),
    FIXED_POINT_KIND("", 2, "Binary Decimal Rational");

    /** What {@link #find} returns for a name that is not in the family. */
    public static final int UNKNOWN = -1;

    private static final int ACCESS_FLAGS = 3;
    private static final int INHERITANCE_FLAGS = 3 << 16;
    private static final int INDIRECT_VIRTUAL_BASE = 1 << 2 | 1 << 5;

    private final String prefix;
    private final long limit;
    private final String names;

    @SuppressWarnings("ImmutableEnumChecker") // A cache: threads that race build equal, immutable tables.
    private @Nullable Table table;

    DebugConstants(String prefix, long limit, String names) {
        this.prefix = prefix;
        this.limit = limit;
        this.names = names;
    }

    /** Returns what every name in the family starts with. */
    public String prefix() {
        return prefix;
    }

    /** Returns the highest number that the text format takes in place of a name. */
    public long limit() {
        return limit;
    }

    /** Returns the number with this name, or {@link #UNKNOWN}. */
    public int find(String name) {
        return table().numbers.getOrDefault(name, UNKNOWN);
    }

    /**
     * Returns the number with this name.
     *
     * @throws IllegalArgumentException if the family has no such name
     */
    public int number(String name) {
        int number = find(name);
        if (number == UNKNOWN) {
            throw new IllegalArgumentException(name + " is not a constant of the family " + this);
        }
        return number;
    }

    /** Returns the name of this number, or null if it has none. */
    public @Nullable String nameOf(long number) {
        return number == (int) number ? table().names.get((int) number) : null;
    }

    /** Returns every name with its number. */
    public Map<String, Integer> numbers() {
        return Collections.unmodifiableMap(table().numbers);
    }

    /** Returns whether a value is a set of names joined by {@code |}. */
    public boolean isFlagSet() {
        return this == FLAG || this == SUBPROGRAM_FLAG;
    }

    /** Spells a value as the text format does: by name or names where it can, otherwise as a number. */
    public String spell(int value) {
        if (isFlagSet()) {
            return spellFlags(value);
        }
        String name = nameOf(value);
        return name != null ? name : Integer.toUnsignedString(value);
    }

    private String spellFlags(int flags) {
        var text = new StringJoiner(" | ").setEmptyValue("0");
        int rest = flags;
        if (this == FLAG) {
            // These are small numbers among the bits, and come first.
            rest = take(rest, rest & ACCESS_FLAGS, text);
            rest = take(rest, rest & INHERITANCE_FLAGS, text);
            rest = take(rest, INDIRECT_VIRTUAL_BASE, text);
        }
        for (int bit = 1; bit != 0; bit <<= 1) {
            rest = take(rest, bit, text);
        }
        return (rest == 0 ? text : text.add(Integer.toUnsignedString(rest))).toString();
    }

    private int take(int flags, int part, StringJoiner text) {
        String name = part != 0 && (flags & part) == part ? nameOf(part) : null;
        if (name == null) {
            return flags;
        }
        text.add(name);
        // Once LLVM has named a part, it forgets the bits above the highest that has a name.
        return flags & ~part & (this == FLAG ? Integer.MAX_VALUE : 0xfff);
    }

    private Table table() {
        Table built = table;
        if (built == null) {
            built = new Table(prefix, names);
            table = built;
        }
        return built;
    }

    private static final class Table {
        final Map<String, Integer> numbers = new LinkedHashMap<>();
        final Map<Integer, String> names = new HashMap<>();

        Table(String prefix, String rows) {
            int number = 0;
            for (var words = new StringTokenizer(rows); words.hasMoreTokens(); number++) {
                String name = prefix.concat(words.nextToken());
                int equals = name.indexOf('=');
                if (equals >= 0) {
                    number = Integer.parseInt(name, equals + 1, name.length(), 16);
                    name = name.substring(0, equals);
                }
                numbers.put(name, number);
                names.putIfAbsent(number, name);
            }
        }
    }
}
