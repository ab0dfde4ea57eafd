package io.llvmkit.cli;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.bitcode.BitcodeReader;
import io.llvmkit.ir.IrModule;
import io.llvmkit.support.ReadOptions;
import io.llvmkit.support.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One module to read.
 *
 * @param name the path as typed, which becomes the module's id and starts its diagnostics
 * @param path null for standard input
 * @param options the limits that it is held to
 */
record Input(String name, @Nullable Path path, ReadOptions options) {
    /** The operand that means standard input or output. */
    static final String STANDARD = "-";

    static Input standard() {
        return new Input("<stdin>", null, ReadOptions.DEFAULT);
    }

    static Input file(String typed, Path path) {
        return new Input(typed, path, ReadOptions.DEFAULT);
    }

    Input with(ReadOptions other) {
        return new Input(name, path, other);
    }

    /** Returns the size in bytes, or 0 if that is not known before reading. */
    long size() {
        return path == null ? 0 : path.toFile().length();
    }

    /** Every subcommand reads its modules here, as text or as bitcode by their first bytes. */
    IrModule read(Terminal terminal) {
        try {
            // A regular file can be read again for a diagnostic, so the module need not keep its text. A pipe cannot.
            Source file = path != null && Files.isRegularFile(path) ? Source.ofFile(name, path) : null;
            byte[] bytes = path == null ? options.readBytes(name, terminal.in()) : options.readBytes(path);
            if (BitcodeReader.isBitcode(bytes)) {
                return BitcodeReader.read(name, bytes, options);
            }
            return AsmParser.parse(file == null ? Source.ofBytes(name, bytes) : file, bytes, options);
        } catch (IOException e) {
            throw FileErrors.cannotRead(e);
        }
    }
}
