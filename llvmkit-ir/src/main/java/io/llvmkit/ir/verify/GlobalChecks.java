package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.ComdatData;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.spec.DllStorage;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.Visibility;
import io.llvmkit.ir.target.ObjectFormat;
import io.llvmkit.ir.type.TypeKind;
import java.util.List;

/** The linkage, visibility and comdat of any global, and the contents of variables. */
final class GlobalChecks extends Checks {
    enum Fault implements Rule {
        DECLARATION_LINKAGE,
        APPENDING_LINKAGE,
        COMMON_LINKAGE,
        DECLARATION_IN_COMDAT,
        PRIVATE_COMDAT_KEY,
        DLL_VISIBILITY,
        DLLIMPORT_LOCAL,
        DLLIMPORT_DEFINITION,
        INITIALIZER_TYPE,
        UNSIZED_GLOBAL,
        SCALABLE_GLOBAL
    }

    private final StorageChecks storage;
    private final ConstantChecks operands;

    GlobalChecks(Cursor cursor, StorageChecks storage, ConstantChecks operands) {
        super(cursor);
        this.storage = storage;
        this.operands = operands;
    }

    /** Returns whether the object file will have no definition of a global. */
    static boolean isDefinedElsewhere(GlobalData global) {
        return global.isDeclaration() || global.linkage == Linkage.AVAILABLE_EXTERNALLY;
    }

    void check(GlobalData global) {
        checkLinkage(global);
        if (global.dllStorage != DllStorage.DEFAULT) {
            checkDllStorage(global);
        }
        storage.checkAlignment(global.alignment);
        if (global instanceof FunctionData function) {
            checkOperand(function.personality);
            checkOperand(function.prefix);
            checkOperand(function.prologue);
        } else {
            checkOperand(global.operand(0));
        }
        if (global instanceof VariableData variable) {
            checkVariable(variable);
        }
    }

    private void checkOperand(int constant) {
        if (constant != Ref.NONE) {
            operands.check(constant);
        }
    }

    void checkComdats() {
        List<ComdatData> comdats = globals.comdats();
        if (comdats.isEmpty() || facts.triple().objectFormat() != ObjectFormat.COFF) {
            return;
        }
        for (ComdatData comdat : comdats) {
            GlobalData key = globals.find(comdat.name);
            if (key != null && key.linkage == Linkage.PRIVATE) {
                report.atValue(
                                Fault.PRIVATE_COMDAT_KEY,
                                key.ref(),
                                valueText(key.ref())
                                        + " names a comdat, so in COFF it needs a symbol and cannot be 'private'")
                        .note("make it 'internal'");
            }
        }
    }

    private void checkLinkage(GlobalData global) {
        Linkage linkage = global.linkage;
        if (global.isDeclaration() && !linkage.isValidForDeclaration()) {
            report.here(
                    Fault.DECLARATION_LINKAGE,
                    "a declaration must be 'external' or 'extern_weak', not " + quoted(linkage));
        } else if (linkage == Linkage.APPENDING
                && (!(global instanceof VariableData) || types.kind(global.valueType) != TypeKind.ARRAY)) {
            report.here(Fault.APPENDING_LINKAGE, "only a variable of array type can be 'appending'");
        } else if (linkage == Linkage.COMMON) {
            checkCommon(global);
        }
        if (global.comdat != null && isDefinedElsewhere(global)) {
            report.here(
                    Fault.DECLARATION_IN_COMDAT, "a global that is defined in another module cannot be in a comdat");
        }
    }

    private void checkCommon(GlobalData global) {
        if (!(global instanceof VariableData variable)) {
            report.here(Fault.COMMON_LINKAGE, "only a variable can be 'common'");
        } else if (!constants.isZero(variable.initializer)) {
            report.here(
                    Fault.COMMON_LINKAGE,
                    "a 'common' variable must start as zero, not " + valueText(variable.initializer));
        } else if (variable.constant || variable.comdat != null) {
            report.here(
                    Fault.COMMON_LINKAGE,
                    "a 'common' variable cannot be " + (variable.constant ? "constant" : "in a comdat"));
        }
    }

    private void checkDllStorage(GlobalData global) {
        boolean imported = global.dllStorage == DllStorage.IMPORT;
        if (imported ? global.visibility != Visibility.DEFAULT : global.visibility == Visibility.HIDDEN) {
            report.here(
                    Fault.DLL_VISIBILITY,
                    "a " + quoted(global.dllStorage) + " global cannot be " + quoted(global.visibility));
        } else if (imported && global.dsoLocal) {
            report.here(
                    Fault.DLLIMPORT_LOCAL, "a 'dllimport' global lies in another library, so it cannot be 'dso_local'");
        } else if (imported && !isDefinedElsewhere(global)) {
            report.here(
                    Fault.DLLIMPORT_DEFINITION, "a 'dllimport' global must be a declaration or 'available_externally'");
        }
    }

    private void checkVariable(VariableData variable) {
        int type = variable.valueType;
        if (!variable.isDeclaration() && module.typeOf(variable.initializer) != type) {
            report.here(
                    Fault.INITIALIZER_TYPE,
                    "the variable holds " + typeText(type) + ", but its initialiser has type "
                            + typeText(module.typeOf(variable.initializer)));
        } else if (!variable.isDeclaration() && !types.isSized(type)) {
            report.here(
                    Fault.UNSIZED_GLOBAL,
                    "a variable that is defined needs a size, but " + typeText(type) + " has none");
        } else if (types.value(type).isScalable()) {
            report.here(
                    Fault.SCALABLE_GLOBAL,
                    "a variable needs a fixed size, but that of " + typeText(type) + " depends on 'vscale'");
        } else {
            storage.checkInGlobal(type);
        }
    }
}
