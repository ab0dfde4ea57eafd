package io.llvmkit.ir.internal.store;

import java.lang.invoke.MethodHandles;
import java.util.function.BooleanSupplier;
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
        return access != null ? access : afterLoadingHandles();
    }

    private static StoreAccess afterLoadingHandles() {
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

    /** Returns the body of a defined function, or the one that holds an instruction, a block or a debug record. */
    public abstract Body bodyOf(Object handle);

    /** Returns the {@link Ref} of a value, a block or metadata. That of a debug record is made as for an instruction. */
    public abstract int refOf(Object handle);

    /**
     * Returns the handle of a reference: a value, a block, a debug record or metadata.
     *
     * @param body the body that a local reference belongs to; otherwise it may be null
     */
    public abstract <H> H handleOf(ModuleStore store, @Nullable Body body, int ref, Class<H> handleClass);

    /**
     * Lends an editor, until it is {@linkplain #revoke revoked}. Meanwhile the lender does not work, although it can lend again,
     * for other functions.
     *
     * @param lender the module, or a lent editor of at least this grade
     * @param grade the class {@code BodyEditor}, {@code CfgEditor} or {@code ModuleEditor}
     * @param function the only function that the editor can change; null for a {@code ModuleEditor}
     * @param beforeFirstEdit runs once before anything is changed, which is the time to {@linkplain Body#copy copy} the body
     */
    public abstract <E> E lend(
            Object lender, Class<E> grade, @Nullable Object function, @Nullable Runnable beforeFirstEdit);

    /** Refuses an editor that is lent out or revoked. */
    public abstract void requireActive(Object editor);

    /** Returns the {@code ModuleView} of a module that is no editor. */
    public abstract Object viewOf(Object module);

    /** Copies the body of a function, and returns what brings that back, or answers false if it no longer can. */
    public abstract BooleanSupplier restorerOf(Object function);

    /** Makes a lent editor, and any that it has lent, refuse every call from now on. */
    public abstract void revoke(Object editor);
}
