package io.llvmkit.ir.spec;

import java.util.StringJoiner;

/**
 * Which parts of a pointer a callee may keep: the payload of {@code captures(...)}. Each side is a mask of the
 * component constants.
 *
 * @param other the components that may escape by any way but the result
 * @param returned the components that may escape through the result
 */
public record CaptureInfo(int other, int returned) {
    public static final int ADDRESS_IS_NULL = 1;
    public static final int ADDRESS = 2 | ADDRESS_IS_NULL;
    public static final int READ_PROVENANCE = 4;
    public static final int PROVENANCE = 8 | READ_PROVENANCE;

    /** Nothing escapes. */
    public static final CaptureInfo NONE = new CaptureInfo(0, 0);

    /** Everything may escape, as from a parameter without the attribute. */
    public static final CaptureInfo ALL = new CaptureInfo(ADDRESS | PROVENANCE, ADDRESS | PROVENANCE);

    /** Returns the mask of the component with this keyword: 0 for {@code none}, and -1 if there is no such word. */
    public static int component(String keyword) {
        return switch (keyword) {
            case "none" -> 0;
            case "address_is_null" -> ADDRESS_IS_NULL;
            case "address" -> ADDRESS;
            case "read_provenance" -> READ_PROVENANCE;
            case "provenance" -> PROVENANCE;
            default -> -1;
        };
    }

    /** Returns the value that an attribute's payload stands for. */
    public static CaptureInfo decode(long encoded) {
        return new CaptureInfo((int) encoded >> 4 & 0xf, (int) encoded & 0xf);
    }

    /** Returns the attribute's payload. */
    public long encoded() {
        return (long) other << 4 | returned;
    }

    /** Returns the text between the attribute's parentheses. */
    @Override
    public String toString() {
        if (other == returned) {
            return spell(other);
        }
        return (other == 0 ? "" : spell(other) + ", ") + "ret: " + spell(returned);
    }

    private static String spell(int components) {
        var text = new StringJoiner(", ").setEmptyValue("none");
        if ((components & ADDRESS) != 0) {
            text.add((components & ADDRESS) == ADDRESS_IS_NULL ? "address_is_null" : "address");
        }
        if ((components & PROVENANCE) != 0) {
            text.add((components & PROVENANCE) == READ_PROVENANCE ? "read_provenance" : "provenance");
        }
        return text.toString();
    }
}
