package io.llvmkit.ir.internal.store;

import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * The way between the public handles and the store, for llvmkit's own packages. No public signature may mention the store,
 * and the store may not import the handles, so they are passed as objects and the handles' package supplies the code.
 */
public abstract class StoreAccess {
    private static volatile @Nullable StoreAccess instance;

    /** Called once, by the handles' package. */
    public static void install(StoreAccess access) {
        instance = access;
    }

    public static StoreAccess get() {
        StoreAccess access = instance;
        if (access != null) {
            return access;
        }
        try {
            MethodHandles.lookup().ensureInitialized(Class.forName("io.llvmkit.ir.IrModule"));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the class IrModule is missing", e);
        }
        return get();
    }

    /** Returns the {@code IrModule} that owns a store, which a reader has just filled. */
    public abstract <M> M moduleOf(ModuleStore store, Class<M> moduleClass);

    /** Returns the store behind a module or a handle. */
    public abstract ModuleStore storeOf(Object moduleOrHandle);
}
