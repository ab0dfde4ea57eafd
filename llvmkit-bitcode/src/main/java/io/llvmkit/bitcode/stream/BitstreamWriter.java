package io.llvmkit.bitcode.stream;

import io.llvmkit.ir.internal.jit.NotInlined;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds a stream in memory. The caller fills {@link #fields} and names the code; the abbreviation is chosen here. */
public final class BitstreamWriter {
    private static final BlockForm OUTSIDE = new BlockForm(-1);
    private static final BlockForm BLOCK_INFO = new BlockForm(Bits.BLOCK_INFO);

    /** A block whose length is still to be filled in. */
    private record OpenBlock(
            BitOutput.Gap length,
            BlockForm outerForm,
            @Nullable OpenBlock outer) {}

    private final FieldBuffer fields = new FieldBuffer();
    private final BitOutput output = new BitOutput();
    private BlockForm form;
    private @Nullable OpenBlock open;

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
    public FieldBuffer fields() {
        return fields;
    }

    /** Opens a block that has no abbreviations, or has been {@linkplain #declare declared}. */
    public void enter(BlockForm block) {
        output.fixed(Bits.ENTER_BLOCK, form.entryWidth);
        output.vbr(block.id, 8);
        output.vbr(block.entryWidth, 4);
        open = new OpenBlock(output.leaveGap(), form, open);
        form = block;
    }

    /** Opens a block that defines its own abbreviations. */
    public void enterAndDefine(BlockForm block) {
        enter(block);
        defineAbbreviations(block);
    }

    public void leave() {
        OpenBlock block = Objects.requireNonNull(open);
        output.fixed(Bits.END_BLOCK, form.entryWidth);
        output.fill(block.length);
        form = block.outerForm;
        open = block.outer;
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

    /** Takes over the blocks of another writer. Both must have just left a block. */
    public void append(BitstreamWriter blocks) {
        output.append(blocks.output);
    }

    /** Writes the {@link #fields} as a record. */
    public void record(int code) {
        long[] values = fields.values;
        int end = fields.end;
        int size = end - FieldBuffer.FIRST;
        fields.end = FieldBuffer.FIRST;
        values[FieldBuffer.CODE] = code;
        values[FieldBuffer.SIZE] = size;
        int choice = form.choose(code, size);
        output.numbers(BlockForm.entryOf(choice), form.entryWidth, values, BlockForm.firstOf(choice), end);
    }

    /**
     * Writes a record in a form of the current block, or in a longer one if it does not fit. A field has at most 32 bits, or
     * is a {@link FieldBuffer#pair}. Those that the form does not have must be 0.
     */
    public void record(PackedForm packed, long a, long b, long c, long d, long e) {
        if (packed.holds(a, b, c, d, e)) {
            output.fixed(packed.pack(a, b, c, d, e), packed.width());
        } else {
            spellOut(packed, a, b, c, d, e);
        }
    }

    /** Writes a record that the caller has put together as a {@link PackedForm} of the current block says. */
    public void packedRecord(long bits, int width) {
        output.fixed(bits, width);
    }

    /** Writes the {@link #fields} and then bytes as a record. */
    public void record(int code, byte[] text, int from, int to) {
        int first = form.firstText(code);
        if (first == 0) {
            fields.addBytes(text, from, to);
            record(code);
            return;
        }
        fields.reserve(1);
        fields.put((long) to - from);
        int width = TextCodes.CHAR6;
        while (!output.tryText(first + width - TextCodes.CHAR6, form.entryWidth, fields, text, from, to, width)) {
            width++;
        }
        fields.end = FieldBuffer.FIRST;
    }

    /**
     * Writes the {@link #fields} as a record whose code has an abbreviation with a blob. The caller then writes this many
     * bytes to the result, and {@linkplain BitOutput#alignToWord aligns} it.
     */
    public BitOutput startBlob(int code, long length) {
        record(code);
        output.vbr6(length);
        output.alignToWord();
        return output;
    }

    public void writeTo(OutputStream out) throws IOException {
        output.writeTo(out);
    }

    @NotInlined
    private void spellOut(PackedForm packed, long... values) {
        for (int i = 0; i < packed.size; i++) {
            fields.addOneOrTwo(values[i]);
        }
        record(packed.code());
    }

    private void defineAbbreviations(BlockForm block) {
        for (BitOutput definition : block.abbreviations) {
            output.fixed(Bits.DEFINE_ABBREVIATION, form.entryWidth);
            output.copy(definition);
        }
    }
}
