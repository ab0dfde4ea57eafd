package io.llvmkit.ir.pass;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.internal.store.StoreAccess;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The way back for one function. It is run before the first edit, so a pass that changes nothing copies nothing. */
final class Undo implements Runnable {
    private final IrFunction function;
    private @Nullable BooleanSupplier restorer;

    Undo(IrFunction function) {
        this.function = function;
    }

    @Override
    public void run() {
        if (restorer == null) {
            restorer = StoreAccess.get().restorerOf(function);
        }
    }

    /** Returns whether the function is now as it was. */
    boolean rollBack() {
        return restorer == null || restorer.getAsBoolean();
    }
}
