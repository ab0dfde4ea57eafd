package io.llvmkit.ir;

import io.llvmkit.ir.internal.print.IrText;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.type.FunctionType;

/** Changes anything in a module. */
public sealed class ModuleEditor extends CfgEditor implements ModuleView permits IrModule {
    ModuleEditor(ModuleStore store, Permit permit) {
        super(store, permit);
    }

    /** Adds an external function without a body. The name must be free, or empty for an unnamed one. */
    public final IrFunction declare(String name, FunctionType type) {
        permit.checkModule();
        if (!name.isEmpty() && store.globals().find(name) != null) {
            throw Refusals.of("name-taken", "the module already has a global named '" + name + "'");
        }
        var data = new FunctionData(store.types().intern(type));
        store.globals().add(Inserter.nameId(store, name), store.dataLayout().programAddressSpace(), data);
        return new IrFunction(store, data);
    }

    /** Returns the text that {@link #print} writes. */
    @Override
    public final String toString() {
        return IrText.module(store);
    }

    @Override
    final Body bodyToFill(IrFunction function) {
        Handles.ref(function, store);
        if (function.isDeclaration()) {
            permit.checkModule();
            if (function.name().startsWith("llvm.")) {
                throw Refusals.of(
                        "intrinsic-body",
                        Texts.nameOf(function) + " has the name of an intrinsic, so it cannot have a body");
            }
            function.data().setBody(new Body(store, function.data()));
        }
        return super.bodyToFill(function);
    }
}
