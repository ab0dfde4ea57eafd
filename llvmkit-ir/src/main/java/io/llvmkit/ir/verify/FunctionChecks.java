package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.AttributeKind.BUILTIN;
import static io.llvmkit.ir.spec.AttributeKind.ELEMENTTYPE;
import static io.llvmkit.ir.spec.AttributeKind.JUMPTABLE;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.UnnamedAddress;
import io.llvmkit.ir.verify.AttributeListChecks.Callee;

/** The header of a function, be it declared or defined. */
final class FunctionChecks extends Checks {
    enum Fault implements Rule {
        SIGNATURE_TYPE,
        TYPE_NEEDS_INTRINSIC,
        SRET_WITH_RESULT,
        ATTRIBUTE_NEEDS_CALL,
        JUMPTABLE_ADDRESS,
        DECLARATION_PERSONALITY
    }

    private static final String ZT0_UNDEFINED = "aarch64_zt0_undef";

    private static final long UNUSUAL = RareAttributes.maskOf(AttributeKind.SRET, JUMPTABLE, BUILTIN, ELEMENTTYPE);

    private final AttributeListChecks attributeLists;
    private final ConventionChecks conventions = new ConventionChecks(cursor);
    private final Marks ordinaryTypes = new Marks(types.size());
    /** The sets of functions that have no string attribute that belongs on a call. */
    private final Marks plainSets = new Marks(attributes.setCount());

    FunctionChecks(Cursor cursor, AttributeListChecks attributeLists) {
        super(cursor);
        this.attributeLists = attributeLists;
    }

    void check(FunctionData function) {
        int type = function.valueType;
        boolean isIntrinsic = facts.isReservedFunction(function.ref());
        if (!ordinaryTypes.has(type) && checkType(type, isIntrinsic) && !isIntrinsic) {
            ordinaryTypes.add(type);
        }
        attributeLists.check(
                function.attributes,
                type,
                types.parameterCount(type),
                isIntrinsic ? Callee.INTRINSIC : Callee.ORDINARY);
        if (rare.isInList(function.attributes, UNUSUAL)
                || !plainSets.has(attributes.functionSet(function.attributes))) {
            checkAttributes(function);
        }
        conventions.checkFunction(function);
        if (function.personality != Ref.NONE && function.isDeclaration()) {
            report.here(Fault.DECLARATION_PERSONALITY, "only a function with a body can have a personality");
        }
    }

    private boolean checkType(int function, boolean isIntrinsic) {
        for (int i = 0; i < types.childCount(function); i++) {
            int type = types.child(function, i);
            if (!types.isFirstClass(type) && (i > 0 || (type != TypeTable.VOID && !types.isOpaque(type)))) {
                report.here(
                        Fault.SIGNATURE_TYPE, "a function cannot " + (i == 0 ? "return " : "take ") + typeText(type));
                return false;
            }
            if (!isIntrinsic
                    && (isTokenLike(type) || type == TypeTable.X86_AMX || (type == TypeTable.METADATA && i > 0))) {
                report.here(
                        Fault.TYPE_NEEDS_INTRINSIC,
                        "only an intrinsic can " + (i == 0 ? "return " : "take ") + typeText(type));
                return false;
            }
        }
        return true;
    }

    private void checkAttributes(FunctionData function) {
        int list = function.attributes;
        int set = attributes.functionSet(list);
        boolean hasSret = ConventionChecks.hasSret(attributes, list);
        boolean inJumpTable = attributes.has(set, JUMPTABLE);
        int result = types.result(function.valueType);
        if (hasSret && result != TypeTable.VOID) {
            report.here(
                    Fault.SRET_WITH_RESULT,
                    "a function with an 'sret' parameter must return 'void', not " + typeText(result));
        }
        if (inJumpTable && function.unnamedAddress != UnnamedAddress.GLOBAL) {
            report.here(Fault.JUMPTABLE_ADDRESS, "a 'jumptable' function must be 'unnamed_addr'");
        }
        AttributeKind forCalls = attributes.has(set, BUILTIN)
                ? BUILTIN
                : attributeLists.positionWith(list, ELEMENTTYPE) >= AttributeTable.FUNCTION ? ELEMENTTYPE : null;
        if (forCalls != null || (!plainSets.has(set) && attributes.indexOf(set, ZT0_UNDEFINED) >= 0)) {
            String name = forCalls != null ? quoted(forCalls) : '"' + ZT0_UNDEFINED + '"';
            report.here(Fault.ATTRIBUTE_NEEDS_CALL, name + " belongs on a call, not on a function");
        } else {
            plainSets.add(set);
        }
    }
}
