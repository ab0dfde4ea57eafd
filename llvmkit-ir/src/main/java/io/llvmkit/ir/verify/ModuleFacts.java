package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.target.Triple;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What all the threads of one run of the verifier share. Whatever the checks of one body leave for those of another, or
 * for those of the module, belongs here and must be safe for many threads.
 */
final class ModuleFacts {
    static final String RESERVED_PREFIX = "llvm.";

    final ModuleStore module;
    final List<FunctionData> functions;

    private final Marks reservedFunctions;
    private final @Nullable Intrinsic[] intrinsics;
    private volatile @Nullable Triple triple;

    ModuleFacts(ModuleStore module) {
        this.module = module;
        functions = module.globals().functions();
        reservedFunctions = new Marks(module.globals().size());
        intrinsics = new Intrinsic[module.globals().size()];
        for (FunctionData function : functions) {
            if (hasReservedName(function)) {
                int index = Ref.index(function.ref());
                reservedFunctions.add(index);
                intrinsics[index] =
                        Intrinsic.lookup(module.strings().text(function.name())).orElse(null);
            }
        }
    }

    /** Returns the intrinsic that any reference at all declares, or null. */
    @Nullable
    Intrinsic intrinsicOf(int ref) {
        return isReservedFunction(ref) ? intrinsics[Ref.index(ref)] : null;
    }

    /** Returns whether any reference at all is a function named {@code llvm.*}, be it a known intrinsic or not. */
    boolean isReservedFunction(int ref) {
        return Ref.kind(ref) == Ref.GLOBAL && reservedFunctions.has(Ref.index(ref));
    }

    boolean hasReservedName(GlobalData global) {
        return module.strings().startsWith(global.name(), RESERVED_PREFIX);
    }

    Triple triple() {
        Triple known = triple;
        if (known == null) {
            known = Triple.parse(module.targetTriple());
            triple = known;
        }
        return known;
    }
}
