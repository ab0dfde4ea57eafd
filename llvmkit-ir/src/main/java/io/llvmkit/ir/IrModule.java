package io.llvmkit.ir;

import io.llvmkit.ir.internal.print.IrText;
import io.llvmkit.ir.internal.print.ModulePrinter;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StoreAccess;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A module: the owner of globals, functions and metadata. */
public final class IrModule implements ModuleView {
    static {
        StoreAccess.install(new StoreAccess() {
            @Override
            public <M> M moduleOf(ModuleStore store, Class<M> moduleClass) {
                return moduleClass.cast(new IrModule(store));
            }

            @Override
            public ModuleStore storeOf(Object moduleOrHandle) {
                return moduleOrHandle instanceof IrFunction f ? f.store : ((IrModule) moduleOrHandle).store;
            }

            @Override
            public Body bodyOf(Object handle) {
                return ((IrFunction) handle).data.definedBody();
            }

            @Override
            public int refOf(Object handle) {
                return ((IrFunction) handle).data.ref();
            }

            @Override
            public <H> H handleOf(ModuleStore store, @Nullable Body body, int ref, Class<H> handleClass) {
                return handleClass.cast(
                        new IrFunction(store, (FunctionData) store.globals().get(ref)));
            }
        });
    }

    private final ModuleStore store;

    private IrModule(ModuleStore store) {
        this.store = store;
    }

    /** Returns an empty module. */
    public static IrModule create(String id) {
        return new IrModule(new ModuleStore(id));
    }

    @Override
    public List<IrFunction> functions() {
        return store.globals().functions().stream()
                .map(data -> new IrFunction(store, data))
                .toList();
    }

    /** Writes the module as text, exactly as LLVM does. The stream is neither flushed nor closed, and needs no buffer. */
    public void print(OutputStream out) throws IOException {
        ModulePrinter.print(store, out);
    }

    /** Returns the text that {@link #print} writes. */
    @Override
    public String toString() {
        return IrText.module(store);
    }
}
