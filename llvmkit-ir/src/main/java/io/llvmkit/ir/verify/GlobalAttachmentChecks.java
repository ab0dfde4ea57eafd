package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.spec.AttachmentKind;

/** The attachments of variables, functions and ifuncs, other than {@code !dbg}. */
final class GlobalAttachmentChecks extends NodeChecks {
    enum Fault implements Rule {
        GLOBAL_ATTACHMENT_PLACE,
        GLOBAL_ATTACHMENT_REPEATED,
        GLOBAL_REFERENCE,
        KCFI_TYPE
    }

    private final RangeChecks ranges = new RangeChecks(cursor);
    private final ProfileChecks profiles = new ProfileChecks(cursor);

    GlobalAttachmentChecks(Cursor cursor) {
        super(cursor);
    }

    /** Checks one attachment. Of some kinds only the first counts. */
    void check(GlobalData global, AttachmentKind kind, int node, boolean isRepeated) {
        if (kind == AttachmentKind.ASSOCIATED && !isRepeated) {
            checkReference(global, kind, node);
        } else if (kind == AttachmentKind.ABSOLUTE_SYMBOL && !isRepeated) {
            ranges.check(
                    node, types.integer(module.dataLayout().pointerWidth(globals.addressSpace(global.ref()))), true);
        } else if (kind == AttachmentKind.IMPLICIT_REF) {
            require(
                    !global.isDeclaration(),
                    Fault.GLOBAL_ATTACHMENT_PLACE,
                    global.ref(),
                    "a declaration cannot have '!implicit.ref'");
            checkReference(global, kind, node);
        } else if (kind == AttachmentKind.PROF && !(global instanceof VariableData)) {
            if (require(
                    global instanceof FunctionData && !global.isDeclaration(),
                    Fault.GLOBAL_ATTACHMENT_PLACE,
                    global.ref(),
                    "'!prof' needs a function with a body")) {
                checkSingle(kind, isRepeated);
                profiles.checkEntryCount(node);
            }
        } else if (kind == AttachmentKind.KCFI_TYPE && global instanceof FunctionData) {
            checkSingle(kind, isRepeated && !global.isDeclaration());
            require(
                    count(node) == 1 && isIntegerConstant(Ref.unwrap(at(node, 0)), TypeTable.I32),
                    Fault.KCFI_TYPE,
                    node,
                    "'!kcfi_type' must hold one 'i32' and nothing else");
        }
    }

    private void checkSingle(AttachmentKind kind, boolean isRepeated) {
        if (isRepeated) {
            report.here(Fault.GLOBAL_ATTACHMENT_REPEATED, "a function has only one '!" + kind.keyword() + "'");
        }
    }

    private void checkReference(GlobalData global, AttachmentKind kind, int node) {
        int target = at(node, 0);
        if (count(node) != 1 || !isConstant(target) || !types.isPointer(constantType(target))) {
            report.here(
                    Fault.GLOBAL_REFERENCE,
                    "'!" + kind.keyword() + "' must hold one pointer, not "
                            + describe(count(node) == 1 ? target : node));
        } else if (PointerOrigins.CASTS_AND_ALIASES.strip(module, null, Ref.unwrap(target)) == global.ref()) {
            report.here(
                    Fault.GLOBAL_REFERENCE,
                    "'!" + kind.keyword() + "' must name another global, not " + valueText(global.ref()) + " itself");
        }
    }
}
