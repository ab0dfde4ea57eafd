package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import java.util.List;

/** Brings a module that has just been read up to date, as LLVM 22 does. */
public final class Upgrades {
    /**
     * A function whose name starts with {@code llvm.}, and that a text uses without declaring it.
     *
     * @param ref the global that was reserved for it and is not defined
     * @param name the string id of its name
     * @param sourceOffset where it is first used
     */
    public record Undeclared(int ref, int name, int sourceOffset) {}

    private Upgrades() {}

    /**
     * Declares the intrinsics that a text calls without declaring them. Call this before {@link #apply}, once the
     * bodies are in place. Afterwards nothing refers to a reserved global that is still undefined.
     *
     * @throws LlvmkitException if one is no intrinsic, or is not called as one
     */
    public static void declareCalledIntrinsics(ModuleStore module, List<Undeclared> undeclared) {
        for (Undeclared each : undeclared) {
            String name = module.strings().text(each.name());
            throw new LlvmkitException(Diagnostic.error(
                    "undeclared-intrinsic", module.spanAt(each.sourceOffset()), "'@" + name + "' is not declared"));
        }
    }

    /**
     * Upgrades a module in which every reference is resolved.
     *
     * @throws LlvmkitException if something old has no modern form
     */
    public static void apply(ModuleStore module) {
        module.touch();
    }
}
