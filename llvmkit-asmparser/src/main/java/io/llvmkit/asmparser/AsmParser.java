package io.llvmkit.asmparser;

import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.support.Names;
import io.llvmkit.support.Parallelism;
import io.llvmkit.support.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * Reads a module from LLVM's text format. Older IR that LLVM 22 still reads is upgraded as LLVM upgrades it.
 *
 * <p>Each method throws a {@link ParseException} for text that is not IR. The module is not yet verified.
 */
public final class AsmParser {
    /** The deepest that types, constants and nodes may be written inside each other. It fits a thread's default stack. */
    public static final int MAX_NESTING = 256;

    private AsmParser() {}

    /** Parses a file. The module's id is the path. It keeps no text: a later diagnostic reads its line again. */
    public static IrModule parse(Path file) throws IOException {
        return parse(file, Parallelism.ALL_CORES);
    }

    /** Does as {@link #parse(Path)}, with a choice of the threads that may share a large file. */
    public static IrModule parse(Path file, Parallelism parallelism) throws IOException {
        return parse(Source.ofFile(file), Source.readFile(file), parallelism);
    }

    /** Parses all that is left of a stream, which stays open. {@code name} is the module's id. */
    public static IrModule parse(String name, InputStream text) throws IOException {
        return parse(name, text.readAllBytes());
    }

    /** Parses a string. {@code name} is the module's id. */
    public static IrModule parse(String name, String text) {
        return parse(name, Names.encode(text));
    }

    /** Parses bytes, which the module keeps for its diagnostics, so they must not change. {@code name} is its id. */
    public static IrModule parse(String name, byte[] text) {
        return parse(Source.ofBytes(name, text), text, Parallelism.ALL_CORES);
    }

    /** Parses the bytes that have been read from a source. The module's id is the source's name. */
    public static IrModule parse(Source source, byte[] text, Parallelism parallelism) {
        return StoreAccess.get().moduleOf(ModuleParser.parse(source, text, parallelism), IrModule.class);
    }
}
