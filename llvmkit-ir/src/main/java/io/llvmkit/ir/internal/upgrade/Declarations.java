package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.GlobalTable;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.intrinsic.MangledName;
import io.llvmkit.ir.intrinsic.SignatureMatch;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Declares intrinsics in one module, with the names and attributes that LLVM gives them. For one thread. */
final class Declarations {
    /** A mangled name that is ambiguous, with the function type that tells its bearers apart. */
    private record Bearer(String name, int type) {}

    private final ModuleStore module;
    private final TypeTable types;
    private final GlobalTable globals;
    private final Map<Bearer, String> numberedNames = new HashMap<>();
    private final Map<String, Integer> nextNumbers = new HashMap<>();

    Declarations(ModuleStore module) {
        this.module = module;
        this.types = module.types();
        this.globals = module.globals();
    }

    /** Returns the overloads with which an intrinsic has a function type, or null if it cannot have that type. */
    @Nullable
    List<IrType> overloads(@Nullable Intrinsic intrinsic, int functionType) {
        return intrinsic != null
                        && intrinsic.match((FunctionType) types.value(functionType))
                                instanceof SignatureMatch.Matched matched
                ? matched.overloads()
                : null;
    }

    /** Returns the declaration with these overloads, which is added if the module lacks it. */
    FunctionData declare(Intrinsic intrinsic, List<IrType> overloads) {
        int type = types.intern(intrinsic.functionType(overloads));
        return declare(nameOf(intrinsic, overloads, type), type, ".invalid");
    }

    /**
     * Returns the function of this name and type, which is added if the module lacks it. Another global that has the
     * name gives it up and takes the suffix: it is an old declaration whose turn is yet to come, or a fault that the
     * verifier will report.
     */
    FunctionData declare(String name, int type, String suffixForOther) {
        GlobalData existing = globals.find(name);
        if (existing instanceof FunctionData function && function.valueType == type) {
            return function;
        }
        if (existing != null) {
            globals.rename(existing, module.strings().intern(name + suffixForOther));
        }
        FunctionData function = add(name, type);
        Intrinsic intrinsic = Intrinsic.lookup(name).orElse(null);
        if (intrinsic != null && overloads(intrinsic, type) != null) {
            setAttributes(function, intrinsic);
        }
        return function;
    }

    /** Adds a declaration without attributes. */
    FunctionData add(String name, int type) {
        var function = new FunctionData(type);
        globals.add(module.strings().intern(name), module.dataLayout().programAddressSpace(), function);
        return function;
    }

    /** Returns the name that the declaration with these overloads, and so this type, has in this module. */
    String nameOf(Intrinsic intrinsic, List<IrType> overloads, int type) {
        MangledName mangled = intrinsic.mangledName(overloads);
        if (!mangled.needsNumber()) {
            return mangled.text();
        }
        var bearer = new Bearer(mangled.text(), type);
        while (!numberedNames.containsKey(bearer)) {
            int number = nextNumbers.getOrDefault(mangled.text(), 0);
            nextNumbers.put(mangled.text(), number + 1);
            String name = mangled.text() + '.' + number;
            GlobalData holder = globals.find(name);
            numberedNames.putIfAbsent(holder == null ? bearer : new Bearer(mangled.text(), holder.valueType), name);
        }
        return numberedNames.get(bearer);
    }

    /** Replaces the attributes of a function, whose type fits the intrinsic, by those of the intrinsic. */
    void setAttributes(FunctionData function, Intrinsic intrinsic) {
        function.attributes = IntrinsicAttributes.listOf(module, intrinsic, function.valueType);
        module.touch();
    }
}
