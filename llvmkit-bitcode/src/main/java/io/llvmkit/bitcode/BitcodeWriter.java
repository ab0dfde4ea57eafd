package io.llvmkit.bitcode;

import io.llvmkit.bitcode.write.ModuleWriter;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.internal.jit.Release;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.support.LlvmkitException;
import java.io.IOException;
import java.io.OutputStream;

/** Writes modules as bitcode that LLVM 22 reads. */
public final class BitcodeWriter {
    static {
        Release.require("llvmkit-bitcode", Release.VERSION);
    }

    private BitcodeWriter() {}

    /**
     * Writes a module. The same module always gives the same bytes. The stream is neither flushed nor closed, and needs no
     * buffer. The module is not verified.
     *
     * @throws LlvmkitException if the module holds something that bitcode cannot, such as a block without a terminator;
     *     nothing has been written then
     */
    public static void write(IrModule module, OutputStream out) throws IOException {
        new ModuleWriter(StoreAccess.get().storeOf(module)).write().writeTo(out);
    }
}
