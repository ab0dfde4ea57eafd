package io.llvmkit.bitcode.stream;

import io.llvmkit.ir.internal.jit.Inline;
import java.util.Arrays;

/** An abbreviation of up to five fields with fixed widths, so short that a whole record is written as one number. */
public final class PackedForm {
    private static final int MAX_FIELDS = 5;

    final int size;

    private final int code;
    private final int width;
    private final int[] widths;
    private final int number;
    private final int entryWidth;
    private final int widthA;
    private final int widthB;
    private final int widthC;
    private final int widthD;
    private final int widthE;

    PackedForm(int code, int number, int entryWidth, int[] widths) {
        int[] all = Arrays.copyOf(widths, MAX_FIELDS);
        this.widths = all;
        this.code = code;
        this.size = widths.length;
        this.number = number;
        this.entryWidth = entryWidth;
        this.widthA = all[0];
        this.widthB = all[1];
        this.widthC = all[2];
        this.widthD = all[3];
        this.widthE = all[4];
        this.width = entryWidth + widthA + widthB + widthC + widthD + widthE;
        if (size > MAX_FIELDS || width > BitOutput.WIDEST) {
            throw new IllegalArgumentException("record " + code + " is too long to be packed");
        }
    }

    public int code() {
        return code;
    }

    /** Returns the bits of a whole record. */
    public int width() {
        return width;
    }

    /** Returns the record whose fields are all 0. Any other is this plus each field times its {@link #factor}. */
    public int entry() {
        return number;
    }

    public long factor(int field) {
        long factor = 1L << entryWidth;
        for (int i = 0; i < field; i++) {
            factor <<= widths[i];
        }
        return factor;
    }

    /** Returns the greatest number that a field holds. */
    public int limit(int field) {
        return (1 << widths[field]) - 1;
    }

    @Inline
    boolean holds(long a, long b, long c, long d, long e) {
        return (a >>> widthA | b >>> widthB | c >>> widthC | d >>> widthD | e >>> widthE) == 0;
    }

    @Inline
    long pack(long a, long b, long c, long d, long e) {
        return ((((e << widthD | d) << widthC | c) << widthB | b) << widthA | a) << entryWidth | number;
    }
}
