package io.llvmkit.ir;

import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.PointerType;
import java.util.ArrayList;
import java.util.List;

/** Appends to the arrays that tell the linker of globals. An array's type has its length, so each is made anew. */
final class GlobalLists {
    private GlobalLists() {}

    /** Adds a row to {@code llvm.global_ctors} or {@code llvm.global_dtors}. */
    static void addCall(ModuleEditor module, String list, IrFunction function, int priority) {
        Constants constants = module.constants();
        List<Constant> rows = members(module, list);
        rows.add(constants.struct(constants.i32(priority), function, constants.nullPointer()));
        replace(module, list, rows);
    }

    /** Adds a global to {@code llvm.used} or {@code llvm.compiler.used}, unless it is there. */
    static void addUsed(ModuleEditor module, String list, GlobalValue global) {
        List<Constant> pointers = members(module, list);
        var type = pointers.isEmpty() ? PointerType.PTR : pointers.get(0).type();
        Handles.ref(global, module.store);
        Constant pointer =
                global.type().equals(type) ? global : module.constants().cast(Opcode.ADDRSPACECAST, global, type);
        if (!pointers.contains(pointer)) {
            pointers.add(pointer);
            module.setSection(replace(module, list, pointers), "llvm.metadata");
        }
    }

    private static List<Constant> members(ModuleView module, String list) {
        Constant content =
                module.variable(list).flatMap(GlobalVariable::initializer).orElse(null);
        return new ArrayList<>(content instanceof AggregateConstant array ? array.members() : List.of());
    }

    private static GlobalVariable replace(ModuleEditor module, String list, List<Constant> members) {
        Constant content = module.constants().array(members.get(0).type(), members);
        module.variable(list)
                .filter(old -> old.valueType() instanceof ArrayType)
                .ifPresent(module::erase);
        return module.addVariable(list, Linkage.APPENDING, content);
    }
}
