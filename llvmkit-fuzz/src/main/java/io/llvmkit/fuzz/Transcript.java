package io.llvmkit.fuzz;

import io.llvmkit.bitcode.format.BlockId;
import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.stream.BitOutput;
import io.llvmkit.bitcode.stream.BitstreamReader;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.BlockForm;
import io.llvmkit.bitcode.stream.Fields;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/**
 * The blocks and records of bitcode, with a byte for each small field. A change to a byte of bitcode mostly garbles the rest
 * of its block, whereas a change here alters one field, and so reaches the code that gives records their meaning.
 *
 * <p>An entry is {@link #LEAVE}, or {@link #ENTER} and an id, or a record's code and fields up to {@link #END} or
 * {@link #BLOB}. Any bytes are a transcript.
 */
final class Transcript {
    private static final int LEAVE = 0xfc;
    private static final int ENTER = 0xfd;
    private static final int BLOB = 0xfe;
    private static final int END = 0xff;

    /** This and the next seven say that a field has one to eight more bytes. */
    private static final int WIDE = 0xf0;

    private static final int PAST_WIDE = WIDE + Long.BYTES;

    private Transcript() {}

    /** Returns the transcript of sound bitcode that has no wrapper header. */
    static byte[] of(byte[] bitcode) {
        var in = new BitstreamReader(bitcode);
        var out = new ByteArrayOutputStream();
        for (int depth = 0; depth > 0 || in.remainingBits() > Long.SIZE; ) {
            int code = in.next();
            if (code == BitstreamReader.END) {
                out.write(LEAVE);
                depth--;
            } else if (code != BitstreamReader.BLOCK) {
                out.write(code);
                writeRecord(in, out);
            } else if (in.block().id() != BlockId.LINKER_SYMBOLS) {
                out.write(ENTER);
                out.write(in.block().id());
                in.enter(in.block());
                depth++;
            }
        }
        return out.toByteArray();
    }

    static byte[] toBitcode(byte[] transcript) throws IOException {
        var in = new ByteArrayInputStream(transcript);
        var out = new BitstreamWriter(BlockId.MAGIC);
        int depth = 0;
        for (int code; (code = in.read()) >= 0; ) {
            if (code == ENTER) {
                out.enterAndDefine(form(Math.max(1, in.read())));
                depth++;
            } else if (depth > 0 && code == LEAVE) {
                out.leave();
                depth--;
            } else if (depth > 0) {
                readRecord(code, in, out);
            }
        }
        for (; depth > 0; depth--) {
            out.leave();
        }
        var bitcode = new ByteArrayOutputStream();
        out.writeTo(bitcode);
        return bitcode.toByteArray();
    }

    private static void writeRecord(BitstreamReader in, ByteArrayOutputStream out) {
        for (Fields fields = in.fields(); fields.hasNext(); ) {
            writeField(fields.next(), out);
        }
        int length = in.blobEnd() - in.blobStart();
        boolean hasBlob = length > 0 || in.block().id() == BlockId.STRING_TABLE;
        out.write(hasBlob ? BLOB : END);
        if (hasBlob) {
            writeField(length, out);
            out.write(in.bytes(), in.blobStart(), length);
        }
    }

    private static void readRecord(int code, ByteArrayInputStream in, BitstreamWriter out) throws IOException {
        int first;
        while ((first = in.read()) >= 0 && first < PAST_WIDE) {
            out.fields().add(readField(first, in));
        }
        if (first == BLOB) {
            byte[] bytes = in.readNBytes((int) readField(in.read(), in) & Integer.MAX_VALUE);
            BitOutput blob = out.startBlob(code, bytes.length);
            blob.append(bytes, 0, bytes.length);
            blob.alignToWord();
        } else {
            out.record(code);
        }
    }

    private static void writeField(long value, ByteArrayOutputStream out) {
        int count = (Long.SIZE - Long.numberOfLeadingZeros(value) + Byte.SIZE - 1) / Byte.SIZE;
        boolean isSmall = value >= 0 && value < WIDE;
        out.write(isSmall ? (int) value : WIDE + count - 1);
        for (int i = 0; !isSmall && i < count; i++) {
            out.write((int) (value >>> (i * Byte.SIZE)));
        }
    }

    private static long readField(int first, ByteArrayInputStream in) {
        long value = first < WIDE ? first : 0;
        for (int i = 0; i <= first - WIDE; i++) {
            value |= (in.read() & 0xffL) << (i * Byte.SIZE);
        }
        return value;
    }

    /** A blob is the one thing that cannot be written without an abbreviation. */
    private static BlockForm form(int id) {
        return switch (id) {
            case BlockId.METADATA -> new BlockForm(id, 3).blob(MetadataCode.STRINGS, 2);
            case BlockId.STRING_TABLE -> new BlockForm(id, 3).blob(ModuleCode.TEXT, 0);
            default -> new BlockForm(id);
        };
    }
}
