package io.llvmkit.transforms.util;

import io.llvmkit.ir.Constant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.ValueMetadata;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.Linkage;

/** How far passes that look across functions may rely on a body. */
public final class Definitions {
    private Definitions() {}

    /** Returns whether the very body that a function has here is the one that runs, and may be optimised. */
    public static boolean isExact(IrFunction function) {
        return !function.isDeclaration()
                && (function.linkage().isLocal() || function.linkage() == Linkage.EXTERNAL)
                && !isInterposable(function)
                && !function.hasAttribute(AttributeKind.OPTNONE)
                && !function.hasAttribute(AttributeKind.NAKED)
                && !function.hasAttribute(AttributeKind.PRESPLITCOROUTINE);
    }

    /** Returns whether the linker or the loader may put a function that does something else in the place of one. */
    public static boolean isInterposable(IrFunction function) {
        return function.linkage().isInterposable()
                || (!function.isDsoLocal() && allowsInterposition(function.module()));
    }

    private static boolean allowsInterposition(ModuleView module) {
        return module.moduleFlag("SemanticInterposition").orElse(null) instanceof ValueMetadata flag
                && flag.value() instanceof Constant value
                && !value.isZero();
    }
}
