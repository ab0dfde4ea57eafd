package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.type.TypeKind;

/** The variables that list constructors, destructors and the globals to keep. */
final class SpecialGlobalChecks extends Checks {
    enum Fault implements Rule {
        SPECIAL_GLOBAL_LINKAGE,
        SPECIAL_GLOBAL_TYPE,
        USED_LIST_MEMBER
    }

    SpecialGlobalChecks(Cursor cursor) {
        super(cursor);
    }

    static boolean isSpecial(StringPool strings, GlobalData global) {
        return global instanceof VariableData
                && strings.startsWith(global.name(), ModuleFacts.RESERVED_PREFIX)
                && (listsFunctions(strings, global)
                        || strings.is(global.name(), "llvm.used")
                        || strings.is(global.name(), "llvm.compiler.used"));
    }

    private static boolean listsFunctions(StringPool strings, GlobalData global) {
        return strings.is(global.name(), "llvm.global_ctors") || strings.is(global.name(), "llvm.global_dtors");
    }

    void check(VariableData variable) {
        if (!isSpecial(strings, variable)) {
            return;
        }
        if (!variable.isDeclaration() && variable.linkage != Linkage.APPENDING) {
            report.here(
                    Fault.SPECIAL_GLOBAL_LINKAGE,
                    valueText(variable.ref()) + " must be 'appending', not " + quoted(variable.linkage));
        }
        if (types.kind(variable.valueType) != TypeKind.ARRAY) {
            return;
        }
        int element = types.element(variable.valueType);
        if (listsFunctions(strings, variable)) {
            int code = types.pointer(module.dataLayout().programAddressSpace());
            if (!isFunctionEntry(element, code)) {
                reportElement(
                        variable,
                        "be structs of an 'i32' priority, a " + typeText(code)
                                + " to a function and a pointer to data");
            }
        } else if (!types.isPointer(element)) {
            reportElement(variable, "be pointers");
        } else if (!variable.isDeclaration()) {
            checkUsed(variable);
        }
    }

    private boolean isFunctionEntry(int type, int code) {
        return types.kind(type) == TypeKind.STRUCT
                && types.childCount(type) == 3
                && types.child(type, 0) == TypeTable.I32
                && types.child(type, 1) == code
                && types.isPointer(types.child(type, 2));
    }

    private void reportElement(VariableData variable, String requirement) {
        report.here(
                Fault.SPECIAL_GLOBAL_TYPE,
                "the elements of " + valueText(variable.ref()) + " must " + requirement + ", not "
                        + typeText(types.element(variable.valueType)));
    }

    private void checkUsed(VariableData list) {
        if (!constants.is(list.initializer, ConstantKind.AGGREGATE)) {
            report.here(Fault.USED_LIST_MEMBER, valueText(list.ref()) + " must list at least one global");
            return;
        }
        for (int i = 0; i < constants.operandCount(list.initializer); i++) {
            int member = PointerOrigins.CASTS.strip(module, null, constants.operand(list.initializer, i));
            GlobalData global = Ref.kind(member) == Ref.GLOBAL ? globals.get(member) : null;
            if (global == null || global.kind() == GlobalData.Kind.IFUNC || global.name() == 0) {
                report.here(
                        Fault.USED_LIST_MEMBER,
                        valueText(list.ref()) + " can list only variables, functions and aliases that have a name, not "
                                + valueText(member));
            }
        }
    }
}
