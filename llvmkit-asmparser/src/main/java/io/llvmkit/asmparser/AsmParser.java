package io.llvmkit.asmparser;

import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Names;
import io.llvmkit.support.ReadOptions;
import io.llvmkit.support.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * Reads a module from LLVM's text format. Older IR that LLVM 22 still reads is upgraded as LLVM upgrades it.
 *
 * <p>Each method throws a {@link ParseException} for text that is not IR, and a plain {@link LlvmkitException} for an input
 * with too many bytes. The module is not yet verified. Every kind of input takes {@link ReadOptions} as a last argument, for
 * other limits and threads than the {@linkplain ReadOptions#DEFAULT default} ones.
 */
public final class AsmParser {
    private AsmParser() {}

    /** Parses a file. The module's id is the path. It keeps no text: a later diagnostic reads its line again. */
    public static IrModule parse(Path file) throws IOException {
        return parse(file, ReadOptions.DEFAULT);
    }

    /** Does as {@link #parse(Path)}, with options. */
    public static IrModule parse(Path file, ReadOptions options) throws IOException {
        Source source = Source.ofFile(file);
        Text text = Text.read(file, options);
        IrModule module = parse(source, text, options);
        text.release();
        return module;
    }

    /** Parses all that is left of a stream, which stays open. {@code name} is the module's id. */
    public static IrModule parse(String name, InputStream text) throws IOException {
        return parse(name, text, ReadOptions.DEFAULT);
    }

    /** Does as {@link #parse(String, InputStream)}, with options. */
    public static IrModule parse(String name, InputStream text, ReadOptions options) throws IOException {
        return parse(name, options.readBytes(name, text), options);
    }

    /** Parses a string. {@code name} is the module's id. */
    public static IrModule parse(String name, String text) {
        return parse(name, text, ReadOptions.DEFAULT);
    }

    /** Does as {@link #parse(String, String)}, with options. */
    public static IrModule parse(String name, String text, ReadOptions options) {
        return parse(name, Names.encode(text), options);
    }

    /** Parses bytes, which the module keeps for its diagnostics, so they must not change. {@code name} is its id. */
    public static IrModule parse(String name, byte[] text) {
        return parse(name, text, ReadOptions.DEFAULT);
    }

    /** Does as {@link #parse(String, byte[])}, with options. */
    public static IrModule parse(String name, byte[] text, ReadOptions options) {
        return parse(Source.ofBytes(name, text), text, options);
    }

    /** Parses the bytes that have been read from a source. The module's id is the source's name. */
    public static IrModule parse(Source source, byte[] text, ReadOptions options) {
        options.requireInputSize(source.name(), text.length);
        return parse(source, new Text(text), options);
    }

    private static IrModule parse(Source source, Text text, ReadOptions options) {
        return StoreAccess.get().moduleOf(ParserStack.parse(source, text, options), IrModule.class);
    }
}
