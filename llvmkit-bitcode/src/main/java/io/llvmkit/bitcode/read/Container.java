package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.BlockId;
import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.stream.BitstreamReader;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Names;
import io.llvmkit.support.Span;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What lies around a module: a wrapper header, the producer's name and the string table. */
public final class Container {
    private static final int WRAPPER_MAGIC = 0x0b17c0de;
    private static final int WRAPPER_SIZE = 20;
    private static final int WRAPPER_OFFSET = 8;
    private static final int WRAPPER_LENGTH = 12;
    private static final int LONGEST_PRODUCER = 80;

    /** A tail this short holds no block. Some archivers pad with one. */
    private static final int PADDING_BITS = 64;

    private final String id;
    private String producer = "";
    private BitstreamReader.@Nullable Block module;
    private int stringsStart = -1;
    private int stringsEnd;

    Container(String id) {
        this.id = id;
    }

    public static boolean hasMagic(byte[] bytes) {
        return bytes.length >= Integer.BYTES && (word(bytes, 0) == BlockId.MAGIC || word(bytes, 0) == WRAPPER_MAGIC);
    }

    /** Returns the stream in the input, without the wrapper that Apple's targets have. */
    BitstreamReader open(byte[] input) {
        try {
            byte[] bytes = hasMagic(input) && word(input, 0) == WRAPPER_MAGIC ? unwrap(input) : input;
            if (bytes.length < Integer.BYTES) {
                throw Faults.truncated("the input has only " + bytes.length + " bytes");
            }
            if (word(bytes, 0) != BlockId.MAGIC) {
                throw Faults.corrupt("this is not bitcode, which starts with the bytes 42 43 c0 de");
            }
            return new BitstreamReader(bytes);
        } catch (LlvmkitException e) {
            throw located(e, "at bit 0");
        }
    }

    /** Reads the outermost blocks, and returns that of the module. */
    BitstreamReader.Block findModule(BitstreamReader stream) {
        while (stream.remainingBits() > PADDING_BITS && !(stringsStart >= 0 && isPadding(stream))) {
            if (stream.next() != BitstreamReader.BLOCK) {
                throw Faults.corrupt("there is a record outside any block");
            }
            switch (stream.block().id()) {
                case BlockId.IDENTIFICATION -> readIdentification(stream);
                case BlockId.STRING_TABLE -> readStringTable(stream);
                case BlockId.LINKER_SYMBOLS -> {}
                case BlockId.MODULE -> {
                    if (module != null) {
                        throw Faults.unsupported("there is more than one module; 'llvm-modextract' takes one out");
                    }
                    module = stream.block();
                }
                default -> throw Faults.unknown("block", stream.block().id());
            }
        }
        if (module == null || stringsStart < 0) {
            throw Faults.truncated("the input ends without a " + (module == null ? "module" : "string table"));
        }
        return module;
    }

    /** Returns how many bytes the string table has. */
    int namesSize() {
        return stringsEnd - stringsStart;
    }

    /** Reads the offset and the length of a name in the string table, and returns its string id. */
    int nextName(BitstreamReader stream, StringPool strings) {
        long offset = stream.fields().nextOrZero();
        long length = stream.fields().nextOrZero();
        int size = namesSize();
        if (offset < 0 || length < 0 || offset > size || length > size - offset) {
            throw Faults.corrupt("a name lies outside the string table, which has " + size + " bytes");
        }
        return strings.intern(stream.bytes(), stringsStart + (int) offset, stringsStart + (int) (offset + length));
    }

    /** Returns a refusal with its source and place, unless it has them. */
    LlvmkitException located(LlvmkitException refusal, String place) {
        Diagnostic fault = refusal.diagnostics().get(0);
        if (fault.span() != null) {
            return refusal;
        }
        boolean namesProducer = fault.rule().equals(Faults.UNSUPPORTED) && !producer.isEmpty();
        String message = place + ": " + fault.message() + (namesProducer ? " (written by '" + producer + "')" : "");
        return new LlvmkitException(
                new Diagnostic(fault.severity(), fault.rule(), Span.ofSource(id), message, fault.notes()), refusal);
    }

    private static boolean isPadding(BitstreamReader stream) {
        return stream.bytes()[stream.bytes().length - (int) (stream.remainingBits() / Byte.SIZE)] == 0;
    }

    private void readIdentification(BitstreamReader stream) {
        Fields fields = stream.fields();
        stream.enter(stream.block());
        for (int code; (code = stream.nextRecord()) != BitstreamReader.END; ) {
            if (code == ModuleCode.PRODUCER) {
                producer = Names.decode(fields.nextBytes(Math.min(fields.size(), LONGEST_PRODUCER)));
            } else if (code == ModuleCode.EPOCH && fields.get(0) != 0) {
                throw Faults.unknown("epoch", fields.get(0));
            }
        }
    }

    private void readStringTable(BitstreamReader stream) {
        stream.enter(stream.block());
        for (int code; (code = stream.nextRecord()) != BitstreamReader.END; ) {
            if (code == ModuleCode.TEXT && module != null && stringsStart < 0) {
                stringsStart = stream.blobStart();
                stringsEnd = stream.blobEnd();
            }
        }
    }

    private static byte[] unwrap(byte[] input) {
        long start = input.length < WRAPPER_SIZE ? WRAPPER_SIZE : Integer.toUnsignedLong(word(input, WRAPPER_OFFSET));
        long end = start + (input.length < WRAPPER_SIZE ? 0 : Integer.toUnsignedLong(word(input, WRAPPER_LENGTH)));
        if (end > input.length) {
            throw Faults.truncated("the wrapper header needs " + end + " bytes, but the input has " + input.length);
        }
        return Arrays.copyOfRange(input, (int) start, (int) end);
    }

    private static int word(byte[] bytes, int offset) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(offset);
    }
}
