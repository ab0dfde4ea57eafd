package io.llvmkit.bitcode.stream;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** Builds a stream in memory. The caller fills {@link #fields} and names the code; the abbreviation is chosen here. */
public final class BitstreamWriter {
    private static final BlockForm OUTSIDE = new BlockForm(-1);
    private static final BlockForm BLOCK_INFO = new BlockForm(Bits.BLOCK_INFO);
    private static final byte[] CHAR6_CODES = new byte[128];

    static {
        Arrays.fill(CHAR6_CODES, (byte) -1);
        for (int i = 0; i < Bits.CHAR6.length(); i++) {
            CHAR6_CODES[Bits.CHAR6.charAt(i)] = (byte) i;
        }
    }

    private final BitOutput output = new BitOutput();
    private final Fields fields = new Fields();
    private final Deque<BlockForm> outerForms = new ArrayDeque<>();

    /** For each open block, the byte at which its content starts. */
    private final IntArrayList starts = new IntArrayList();

    private BlockForm form;

    /** Starts a stream with the four bytes that say what it holds. */
    public BitstreamWriter(int magic) {
        this(OUTSIDE);
        output.fixed(Integer.toUnsignedLong(magic), Integer.SIZE);
    }

    /** Starts a run of blocks that another writer will {@link #append} inside a block of this form. */
    public BitstreamWriter(BlockForm outer) {
        this.form = outer;
    }

    /** Returns the fields of the next record. It is always the same object, and empty after each record. */
    public Fields fields() {
        return fields;
    }

    /** Opens a block that has no abbreviations, or has been {@linkplain #declare declared}. */
    public void enter(BlockForm block) {
        output.reserve(0);
        output.fixed(Bits.ENTER_BLOCK, form.entryWidth);
        output.vbr(block.id, 8);
        output.vbr(block.entryWidth, 4);
        output.alignToWord();
        output.fixed(0, Integer.SIZE);
        starts.push(output.length());
        outerForms.push(form);
        form = block;
    }

    /** Opens a block that defines its own abbreviations. */
    public void enterAndDefine(BlockForm block) {
        enter(block);
        defineAbbreviations(block);
    }

    public void leave() {
        output.reserve(0);
        output.fixed(Bits.END_BLOCK, form.entryWidth);
        output.alignToWord();
        int start = starts.popInt();
        output.setWord(start - Integer.BYTES, (output.length() - start) / Integer.BYTES);
        form = outerForms.pop();
    }

    /** Defines the abbreviations of these forms once, for all the blocks that follow. */
    public void declare(BlockForm... blocks) {
        enter(BLOCK_INFO);
        for (BlockForm block : blocks) {
            fields.add(block.id);
            record(Bits.SELECT_BLOCK);
            defineAbbreviations(block);
        }
        leave();
    }

    /** Copies the blocks of another writer. This one must have just left a block. */
    public void append(BitstreamWriter blocks) {
        output.append(blocks.output);
    }

    /** Writes the {@link #fields} as a record. */
    public void record(int code) {
        int size = fields.size;
        long[] values = fields.values;
        fields.size = 0;
        output.reserve((long) size * BitOutput.LONGEST_NUMBER);
        for (int index : form.candidates(code)) {
            Abbreviation abbreviation = form.abbreviations[index];
            if (fits(abbreviation, values, size)) {
                output.fixed(Bits.FIRST_ABBREVIATION + index, form.entryWidth);
                writeAbbreviated(abbreviation, values, size);
                return;
            }
        }
        output.fixed(Bits.UNABBREVIATED, form.entryWidth);
        output.vbr6(code);
        output.vbr6(size);
        for (int i = 0; i < size; i++) {
            output.vbr6(values[i]);
        }
    }

    /** Writes the {@link #fields} and a blob as a record, whose code must have an abbreviation for that. */
    public void record(int code, BitOutput blob) {
        record(code);
        output.vbr6(blob.length());
        output.alignToWord();
        output.append(blob);
        output.alignToWord();
    }

    public void writeTo(OutputStream out) throws IOException {
        output.writeTo(out);
    }

    private static boolean fits(Abbreviation abbreviation, long[] values, int size) {
        int count = abbreviation.scalarCount - 1;
        if (size != count && (size < count || !abbreviation.hasArray())) {
            return false;
        }
        for (int i = 0; i < size; i++) {
            int at = i < count ? i + 1 : count + 2;
            if (!fits(abbreviation.encodings[at], abbreviation.arguments[at], values[i])) {
                return false;
            }
        }
        return true;
    }

    private static boolean fits(int encoding, long argument, long value) {
        if (encoding == Abbreviation.VBR) {
            return true;
        } else if (encoding == Abbreviation.FIXED) {
            return value >>> argument == 0;
        }
        return encoding == Abbreviation.LITERAL ? value == argument : value >>> 7 == 0 && CHAR6_CODES[(int) value] >= 0;
    }

    private void writeAbbreviated(Abbreviation abbreviation, long[] values, int size) {
        int count = abbreviation.scalarCount - 1;
        for (int i = 0; i < count; i++) {
            writeScalar(abbreviation.encodings[i + 1], (int) abbreviation.arguments[i + 1], values[i]);
        }
        if (abbreviation.hasArray()) {
            output.vbr6(size - count);
            for (int i = count; i < size; i++) {
                writeScalar(abbreviation.encodings[count + 2], (int) abbreviation.arguments[count + 2], values[i]);
            }
        }
    }

    private void writeScalar(int encoding, int width, long value) {
        if (encoding == Abbreviation.VBR) {
            output.vbr6(value);
        } else if (encoding == Abbreviation.FIXED) {
            output.fixed(value, width);
        } else if (encoding == Abbreviation.CHAR6) {
            output.fixed(CHAR6_CODES[(int) value], 6);
        }
    }

    private void defineAbbreviations(BlockForm block) {
        for (Abbreviation abbreviation : block.abbreviations) {
            output.reserve(2L * abbreviation.encodings.length * BitOutput.LONGEST_NUMBER);
            output.fixed(Bits.DEFINE_ABBREVIATION, form.entryWidth);
            output.vbr(abbreviation.encodings.length, 5);
            for (int i = 0; i < abbreviation.encodings.length; i++) {
                defineEncoding(abbreviation.encodings[i], abbreviation.arguments[i]);
            }
        }
    }

    private void defineEncoding(int encoding, long argument) {
        if (encoding == Abbreviation.LITERAL) {
            output.fixed(1, 1);
            output.vbr(argument, 8);
            return;
        }
        output.fixed((long) encoding << 1, 4);
        if (encoding == Abbreviation.FIXED || encoding == Abbreviation.VBR) {
            output.vbr(argument, 5);
        }
    }
}
