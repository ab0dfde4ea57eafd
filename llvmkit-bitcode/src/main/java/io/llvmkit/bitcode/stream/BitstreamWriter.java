package io.llvmkit.bitcode.stream;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Builds a stream in memory. The caller fills {@link #fields} and names the code; the abbreviation is chosen here. */
public final class BitstreamWriter {
    private static final BlockForm OUTSIDE = new BlockForm(-1);
    private static final BlockForm BLOCK_INFO = new BlockForm(Bits.BLOCK_INFO);

    /** A stream is built in pieces of about this many bytes, which spares copying it as it grows. */
    private static final int PIECE = 1 << 17;

    /** For each byte, itself, and its code in six bits or -1. */
    private static final byte[] PLAIN_CODES = new byte[256];

    private static final byte[] CHAR6_CODES = new byte[256];

    static {
        for (int i = 0; i < PLAIN_CODES.length; i++) {
            PLAIN_CODES[i] = (byte) i;
            CHAR6_CODES[i] = -1;
        }
        for (int i = 0; i < Bits.CHAR6.length; i++) {
            CHAR6_CODES[Bits.CHAR6[i]] = (byte) i;
        }
    }

    /** A block whose length is still to be filled in, just before the byte {@code start} of a piece. */
    private record OpenBlock(BlockForm outer, BitOutput piece, int start, long bytesBefore) {}

    private final Fields fields = new Fields();
    private final Deque<OpenBlock> openBlocks = new ArrayDeque<>();
    private final List<BitOutput> fullPieces = new ArrayList<>();
    private long fullBytes;
    private BitOutput output = new BitOutput(0);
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
        openBlocks.push(new OpenBlock(form, output, output.length(), fullBytes + output.length()));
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
        OpenBlock block = openBlocks.pop();
        long words = (fullBytes + output.length() - block.bytesBefore) / Integer.BYTES;
        block.piece.setWord(block.start - Integer.BYTES, (int) words);
        form = block.outer;
        if (output.length() > PIECE) {
            continueIn(new BitOutput(PIECE + PIECE / 4));
        }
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

    /** Takes over the blocks of another writer. This one must have just left a block. */
    public void append(BitstreamWriter blocks) {
        for (BitOutput piece : blocks.fullPieces) {
            continueIn(piece);
        }
        continueIn(blocks.output);
    }

    /** Writes the {@link #fields} as a record. */
    public void record(int code) {
        int size = fields.size;
        long[] values = fields.values;
        fields.size = 0;
        output.reserve((long) size * BitOutput.LONGEST_NUMBER);
        for (BlockForm.Candidate each = form.firstCandidate(code); each != null; each = each.next) {
            int count = each.widths.length;
            boolean hasArray = each.elementEncoding == Abbreviation.VBR;
            if ((hasArray ? size >= count : size == count && each.elementWidth.length == 0)
                    && each.fitsScalars(values)) {
                output.numbers(each.number, form.entryWidth, values, 0, count, each.widths);
                if (hasArray) {
                    output.vbr6(size - count);
                    output.numbers(0, 0, values, count, size, BlockForm.ALL_VBR6);
                }
                return;
            }
        }
        output.fixed(Bits.UNABBREVIATED, form.entryWidth);
        output.vbr6(code);
        output.vbr6(size);
        output.numbers(0, 0, values, 0, size, BlockForm.ALL_VBR6);
    }

    /** Writes the {@link #fields} and then bytes as a record. Only this uses the abbreviations that end in characters. */
    public void record(int code, byte[] text, int from, int to) {
        int allBytes = 0;
        int allCodes = 0;
        for (int i = from; i < to; i++) {
            allBytes |= text[i] & 0xff;
            allCodes |= CHAR6_CODES[text[i] & 0xff];
        }
        for (BlockForm.Candidate each = form.firstCandidate(code); each != null; each = each.next) {
            boolean isChar6 = each.elementEncoding == Abbreviation.CHAR6;
            boolean fitsText = isChar6
                    ? allCodes >= 0
                    : each.elementEncoding == Abbreviation.FIXED && allBytes >>> each.elementWidth[0] == 0;
            if (fitsText && fields.size == each.widths.length && each.fitsScalars(fields.values)) {
                output.reserve((long) fields.size * BitOutput.LONGEST_NUMBER + (to - from));
                output.numbers(each.number, form.entryWidth, fields.values, 0, fields.size, each.widths);
                output.vbr6(to - from);
                output.coded(text, from, to, isChar6 ? CHAR6_CODES : PLAIN_CODES, each.elementWidth[0]);
                fields.size = 0;
                return;
            }
        }
        fields.addBytes(text, from, to);
        record(code);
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
        for (BitOutput piece : fullPieces) {
            piece.writeTo(out);
        }
        output.writeTo(out);
    }

    private void continueIn(BitOutput piece) {
        fullPieces.add(output);
        fullBytes += output.length();
        output = piece;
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
