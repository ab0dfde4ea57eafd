package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.support.LlvmkitException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/** Brings a module that has just been read from text up to date, as LLVM 22 does. See also {@link BitcodeUpgrades}. */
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
        if (!undeclared.isEmpty()) {
            new IntrinsicUpgrade(module).declareCalled(undeclared);
        }
    }

    /**
     * Upgrades a module that was read from text, in which every reference is resolved.
     *
     * @throws LlvmkitException if something old has no modern form
     */
    public static void apply(ModuleStore module) {
        new AliasTags(module).upgradeAll();
        new IntrinsicUpgrade(module).upgradeText();
        upgradeModuleMetadata(module);
        trimCategorySections(module);
    }

    static void upgradeModuleMetadata(ModuleStore module) {
        var flags = new ModuleFlags(module);
        flags.upgrade();
        IntArrayList annotations = module.namedMetadata().get("nvvm.annotations");
        if (annotations != null) {
            NvvmAnnotations.upgrade(module, annotations);
        }
        BranchProtection.moveToFunctions(module, flags);
    }

    /** The section of Objective-C's categories was once spelt with spaces. */
    private static void trimCategorySections(ModuleStore module) {
        StringPool strings = module.strings();
        GlobalData variable = module.globals().first(GlobalData.Kind.VARIABLE);
        for (; variable != null; variable = variable.next()) {
            if (variable.section != 0 && strings.startsWith(variable.section, "__DATA, __objc_catlist")) {
                String trimmed = strings.text(variable.section).trim().replaceAll("\\s*,\\s*", ",");
                variable.section = strings.intern(trimmed);
            }
        }
    }
}
