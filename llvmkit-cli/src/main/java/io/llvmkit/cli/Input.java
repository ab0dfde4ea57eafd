package io.llvmkit.cli;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.ir.IrModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One module to read.
 *
 * @param name the path as typed, which becomes the module's id and starts its diagnostics
 * @param path null for standard input
 */
record Input(String name, @Nullable Path path) {
    /** The operand that means standard input or output. */
    static final String STANDARD = "-";

    static Input standard() {
        return new Input("<stdin>", null);
    }

    static Input file(String typed, Path path) {
        return new Input(typed, path);
    }

    /** Returns the size in bytes, or 0 if that is not known before reading. */
    long size() {
        return path == null ? 0 : path.toFile().length();
    }

    /** Every subcommand reads its modules here. */
    IrModule read(Terminal terminal) {
        try {
            // Given a path, the parser lets go of the text. A pipe cannot be read again for a diagnostic, though.
            if (path != null && path.toString().equals(name) && Files.isRegularFile(path)) {
                return AsmParser.parse(path);
            }
            return AsmParser.parse(name, path == null ? terminal.in().readAllBytes() : Files.readAllBytes(path));
        } catch (IOException e) {
            throw FileErrors.cannotRead(e);
        } catch (UncheckedIOException e) {
            throw FileErrors.cannotRead(Objects.requireNonNull(e.getCause()));
        }
    }
}
