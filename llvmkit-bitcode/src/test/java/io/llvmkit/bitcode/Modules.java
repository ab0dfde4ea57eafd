package io.llvmkit.bitcode;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.ir.IrModule;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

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

    /** Returns the text of a module without the line that has its id. */
    static String text(IrModule module) {
        String text = module.toString();
        return text.substring(text.indexOf('\n') + 1);
    }
}
