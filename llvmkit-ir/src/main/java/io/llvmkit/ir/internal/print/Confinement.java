package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import org.jspecify.annotations.Nullable;

/**
 * Tells {@link IrText} that the current thread may read only one body of a module, since other threads may be editing the
 * rest. A {@code toString} has no argument that could say so.
 */
public final class Confinement {
    private static final ThreadLocal<@Nullable Confinement> CURRENT = new ThreadLocal<>();

    private final ModuleStore module;
    private final int function;

    private Confinement(Body body) {
        module = body.module();
        function = body.function().ref();
    }

    /** Does some work, during which the text of a part of the module reads no body but this one. */
    public static void run(Body body, Runnable work) {
        Confinement outer = CURRENT.get();
        CURRENT.set(new Confinement(body));
        try {
            work.run();
        } finally {
            CURRENT.set(outer);
        }
    }

    static boolean holdsIn(ModuleStore module) {
        Confinement current = CURRENT.get();
        return current != null && current.module.equals(module);
    }

    static boolean hides(ModuleStore module, FunctionData function) {
        Confinement current = CURRENT.get();
        return current != null
                && current.module.equals(module)
                && current.function != function.ref()
                && !function.isDeclaration();
    }
}
