package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.GlobalTable;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.upgrade.IntrinsicAttributes;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.intrinsic.MangledName;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import java.util.List;

/** Declares intrinsics, with their mangled names and their attributes. Safe for many threads. */
final class IntrinsicDeclarations {
    private IntrinsicDeclarations() {}

    static IrFunction declare(ModuleStore store, Intrinsic intrinsic, List<? extends IrType> overloads) {
        FunctionType signature = intrinsic.functionType(overloads);
        MangledName mangled = intrinsic.mangledName(overloads);
        int type = store.types().intern(signature);
        GlobalTable globals = store.globals();
        synchronized (globals) {
            for (int number = 0; ; number++) {
                int name =
                        store.strings().intern(mangled.needsNumber() ? mangled.text() + "." + number : mangled.text());
                GlobalData known = globals.find(name);
                if (known == null) {
                    var data = new FunctionData(type);
                    data.attributes = IntrinsicAttributes.listOf(store, intrinsic, type);
                    globals.add(name, store.dataLayout().programAddressSpace(), data);
                    return new IrFunction(store, data);
                }
                if (known instanceof FunctionData function && function.valueType == type) {
                    return new IrFunction(store, function);
                }
                if (!mangled.needsNumber()) {
                    throw Refusals.of(
                            "name-taken",
                            "the module has a global named '" + mangled.text() + "' that is not a function of type '"
                                    + signature + "'");
                }
            }
        }
    }
}
