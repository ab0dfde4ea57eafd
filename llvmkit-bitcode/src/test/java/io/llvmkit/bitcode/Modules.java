package io.llvmkit.bitcode;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.bitcode.format.BlockId;
import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.BlockForm;
import io.llvmkit.ir.IrModule;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** What the tests share. */
final class Modules {
    /** Bitcode from other producers. The script {@code make} there says how it was made. */
    static final Path PRODUCERS = Path.of("src/test/resources/producers");

    private Modules() {}

    static byte[] write(IrModule module) {
        var out = new ByteArrayOutputStream();
        try {
            BitcodeWriter.write(module, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    static byte[] assemble(String text) {
        return write(AsmParser.parse("test", text));
    }

    static byte[] produced(String name) {
        try {
            return Files.readAllBytes(PRODUCERS.resolve(name + ".bc"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a file from a producer of the future, whose module has what {@code content} writes. */
    static byte[] moduleWith(Consumer<BitstreamWriter> content) throws IOException {
        var out = new BitstreamWriter(BlockId.MAGIC);
        out.enter(new BlockForm(BlockId.IDENTIFICATION));
        byte[] producer = "LLVM99.0.0".getBytes(StandardCharsets.US_ASCII);
        out.record(ModuleCode.PRODUCER, producer, 0, producer.length);
        out.leave();
        out.enter(new BlockForm(BlockId.MODULE));
        record(out, ModuleCode.VERSION, 2);
        content.accept(out);
        out.leave();
        out.enterAndDefine(new BlockForm(BlockId.STRING_TABLE, 3).blob(ModuleCode.TEXT, 0));
        out.startBlob(ModuleCode.TEXT, 0);
        out.leave();
        var bytes = new ByteArrayOutputStream();
        out.writeTo(bytes);
        return bytes.toByteArray();
    }

    static void record(BitstreamWriter out, int code, long... fields) {
        for (long field : fields) {
            out.fields().add(field);
        }
        out.record(code);
    }

    /** Returns the text of a module without the line that has its id. */
    static String text(IrModule module) {
        String text = module.toString();
        return text.substring(text.indexOf('\n') + 1);
    }
}
