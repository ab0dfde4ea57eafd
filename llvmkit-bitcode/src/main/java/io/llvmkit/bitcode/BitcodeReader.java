package io.llvmkit.bitcode;

import io.llvmkit.bitcode.read.Container;
import io.llvmkit.bitcode.read.ModuleReader;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.internal.jit.Release;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.ReadOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * Reads bitcode from LLVM 11 to 22, and brings older IR up to date as LLVM 22 does. The module is not verified.
 *
 * <p>Input that is truncated or corrupt, or that holds something unknown, is refused with an {@link LlvmkitException}
 * that gives the bit offset and the cause. Every kind of input takes {@link ReadOptions} as a last argument, for other
 * limits and threads than the {@linkplain ReadOptions#DEFAULT default} ones.
 */
public final class BitcodeReader {
    private static final String DEFAULT_ID = "<bitcode>";

    static {
        Release.require("llvmkit-bitcode", Release.VERSION);
    }

    private BitcodeReader() {}

    /** Returns whether bytes start as bitcode does, with or without a wrapper header. Four bytes are enough. */
    public static boolean isBitcode(byte[] bytes) {
        return Container.hasMagic(bytes);
    }

    /** Reads a whole module. */
    public static IrModule read(byte[] bytes) {
        return read(DEFAULT_ID, bytes);
    }

    /** Reads a whole module, and gives it the id that diagnostics and its first printed line show. */
    public static IrModule read(String id, byte[] bytes) {
        return read(id, bytes, ReadOptions.DEFAULT);
    }

    /** As {@link #read(String, byte[])}, with options. */
    public static IrModule read(String id, byte[] bytes, ReadOptions options) {
        options.requireInputSize(id, bytes.length);
        return moduleOf(ModuleReader.read(id, bytes, options));
    }

    /** Reads a whole module, whose id is the path. */
    public static IrModule read(Path file) throws IOException {
        return read(file, ReadOptions.DEFAULT);
    }

    /** As {@link #read(Path)}, with options. */
    public static IrModule read(Path file, ReadOptions options) throws IOException {
        return read(file.toString(), options.readBytes(file), options);
    }

    /** Reads a whole module from all that is left of a stream, which stays open. */
    public static IrModule read(String id, InputStream bitcode) throws IOException {
        return read(id, bitcode, ReadOptions.DEFAULT);
    }

    /** As {@link #read(String, InputStream)}, with options. */
    public static IrModule read(String id, InputStream bitcode, ReadOptions options) throws IOException {
        return read(id, options.readBytes(id, bitcode), options);
    }

    /**
     * Reads a module, but leaves the body of each function until it is first needed. Whatever needs a corrupt body gets the
     * exception. The module keeps {@code bytes} until then, so the caller must not change them.
     */
    public static IrModule readLazily(String id, byte[] bytes) {
        return readLazily(id, bytes, ReadOptions.DEFAULT);
    }

    /** As {@link #readLazily(String, byte[])}, with options. Their limits hold for the bodies too; their threads are not used. */
    public static IrModule readLazily(String id, byte[] bytes, ReadOptions options) {
        options.requireInputSize(id, bytes.length);
        return moduleOf(ModuleReader.readLazily(id, bytes, options));
    }

    /** As {@link #readLazily(String, byte[])}, for a file. It is not kept open. */
    public static IrModule readLazily(Path file) throws IOException {
        return readLazily(file, ReadOptions.DEFAULT);
    }

    /** As {@link #readLazily(String, byte[], ReadOptions)}, for a file. */
    public static IrModule readLazily(Path file, ReadOptions options) throws IOException {
        return readLazily(file.toString(), options.readBytes(file), options);
    }

    private static IrModule moduleOf(ModuleStore store) {
        return StoreAccess.get().moduleOf(store, IrModule.class);
    }
}
