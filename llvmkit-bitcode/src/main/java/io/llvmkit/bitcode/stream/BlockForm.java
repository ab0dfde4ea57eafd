package io.llvmkit.bitcode.stream;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A kind of block, with the abbreviations that a writer uses in it. They are all added before it is first used. A
 * <em>number</em> is a field of any size, in chunks of six bits.
 */
public final class BlockForm {
    /** How one field of an abbreviation is encoded. The argument is its width or its literal value. */
    private record Encoding(int kind, int argument) {
        void define(BitOutput output) {
            if (kind == Abbreviation.LITERAL) {
                output.fixed(1, 1);
                output.vbr(argument, 8);
                return;
            }
            output.fixed((long) kind << 1, 4);
            if (kind == Abbreviation.FIXED || kind == Abbreviation.VBR) {
                output.vbr(argument, 5);
            }
        }
    }

    /** This code and those above it have no abbreviations, and this size and those above it no exact ones. */
    private static final int CODE_LIMIT = 70;

    private static final int SIZE_LIMIT = 8;
    private static final int SKIP_BITS = 2;
    private static final Encoding NUMBER = new Encoding(Abbreviation.VBR, 6);
    private static final Encoding ARRAY = new Encoding(Abbreviation.ARRAY, 0);

    final int id;
    final int entryWidth;

    /** The definition of each abbreviation, ready to be copied: they are half the bits of a small module. */
    final List<BitOutput> abbreviations = new ArrayList<>();

    /** By code and size, a <em>choice</em>: see {@link #entryOf} and {@link #firstOf}. 0 is no abbreviation. */
    private final short[] choices = new short[(CODE_LIMIT + 1) * (SIZE_LIMIT + 1)];

    private final byte[] firstTexts = new byte[CODE_LIMIT + 1];

    /** Makes a form that has no room for abbreviations. */
    public BlockForm(int id) {
        this(id, Bits.OUTER_WIDTH);
    }

    /** @param entryWidth the bits that choose among the abbreviations and the four other kinds of entry */
    public BlockForm(int id, int entryWidth) {
        if (entryWidth > Byte.SIZE) {
            throw new IllegalArgumentException("an entry can start with at most 8 bits, not " + entryWidth);
        }
        this.id = id;
        this.entryWidth = entryWidth;
    }

    /** Abbreviates the records that have this code and just this many numbers. */
    public BlockForm numbers(int code, int size) {
        return exact(code, size, define(code, size));
    }

    /** Abbreviates the records with this code that have no better abbreviation. */
    public BlockForm array(int code) {
        short choice = choice(define(code, 0, ARRAY, NUMBER), FieldBuffer.SIZE);
        for (int size = 0; size <= SIZE_LIMIT; size++) {
            if (choices[place(code, size)] == 0) {
                choices[place(code, size)] = choice;
            }
        }
        return this;
    }

    /** Abbreviates the records with this code, which all have this many numbers and then a text. */
    public BlockForm text(int code, int numbers) {
        firstTexts[code] = (byte) nextEntry();
        define(code, numbers, ARRAY, new Encoding(Abbreviation.CHAR6, 0));
        for (int width = TextCodes.CHAR6 + 1; width <= Byte.SIZE; width++) {
            define(code, numbers, ARRAY, new Encoding(Abbreviation.FIXED, width));
        }
        return this;
    }

    /** Allows records with this code, which all have this many numbers and then a blob. */
    public BlockForm blob(int code, int numbers) {
        return exact(code, numbers, define(code, numbers, new Encoding(Abbreviation.BLOB, 0)));
    }

    /** Adds an abbreviation whose fields have these widths. Only a writer who names it uses it. */
    public PackedForm packed(int code, int... widths) {
        var fields = new Encoding[widths.length];
        for (int i = 0; i < widths.length; i++) {
            fields[i] = new Encoding(Abbreviation.FIXED, widths[i]);
        }
        return new PackedForm(code, define(code, 0, fields), entryWidth, widths);
    }

    int choose(int code, int size) {
        return choices[place(Math.min(code, CODE_LIMIT), Math.min(size, SIZE_LIMIT))];
    }

    /** Returns what a record starts with, for a choice. */
    static int entryOf(int choice) {
        return Bits.UNABBREVIATED + (choice >> SKIP_BITS);
    }

    /** Returns the first place of a {@link FieldBuffer} that has to be written, for a choice. */
    static int firstOf(int choice) {
        return choice & ((1 << SKIP_BITS) - 1);
    }

    /** Returns the first of the abbreviations for a text, or 0. */
    int firstText(int code) {
        return firstTexts[Math.min(code, CODE_LIMIT)];
    }

    private static int place(int code, int size) {
        return code * (SIZE_LIMIT + 1) + size;
    }

    private static short choice(int entry, int first) {
        return (short) ((entry - Bits.UNABBREVIATED) << SKIP_BITS | first);
    }

    private BlockForm exact(int code, int size, int entry) {
        choices[place(code, size)] = choice(entry, FieldBuffer.FIRST);
        return this;
    }

    private int nextEntry() {
        return Bits.FIRST_ABBREVIATION + abbreviations.size();
    }

    private int define(int code, int numbers, Encoding... rest) {
        int entry = nextEntry();
        if (entry >>> entryWidth != 0 || code >= CODE_LIMIT || numbers >= SIZE_LIMIT) {
            throw new IllegalArgumentException("block " + id + " has no room to abbreviate record " + code);
        }
        List<Encoding> encodings = new ArrayList<>();
        encodings.add(new Encoding(Abbreviation.LITERAL, code));
        encodings.addAll(Collections.nCopies(numbers, NUMBER));
        encodings.addAll(List.of(rest));
        var definition = new BitOutput();
        definition.vbr(encodings.size(), 5);
        for (Encoding encoding : encodings) {
            encoding.define(definition);
        }
        abbreviations.add(definition);
        return entry;
    }
}
