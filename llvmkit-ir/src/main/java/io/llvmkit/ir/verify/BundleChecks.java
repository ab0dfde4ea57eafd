package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.RecordPool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.BundleTag;
import io.llvmkit.ir.spec.Opcode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operand bundles that LLVM gives a meaning. */
final class BundleChecks extends Checks {
    enum Fault implements Rule {
        BUNDLE_REPEATED,
        BUNDLE_OPERANDS,
        PTRAUTH_DIRECT_CALL,
        ATTACHED_CALL_RESULT
    }

    private static final BundleTag[] TAGS = BundleTag.values();
    private static final List<String> ATTACHABLE = List.of(
            "retainAutoreleasedReturnValue", "claimAutoreleasedReturnValue", "unsafeClaimAutoreleasedReturnValue");

    BundleChecks(Cursor cursor) {
        super(cursor);
    }

    void check(Body body, int call) {
        RecordPool lists = module.lists();
        int bundles = body.bundles(call);
        int seen = 0;
        for (int i = 0, start = 1 + body.argumentCount(call); i < lists.length(bundles); i += 2) {
            BundleTag tag = tagOf(lists.word(bundles, i));
            int count = lists.word(bundles, i + 1);
            if (tag != null && tag != BundleTag.ALIGN && tag != BundleTag.DEACTIVATION_SYMBOL) {
                if ((seen & 1 << tag.ordinal()) != 0) {
                    report.here(Fault.BUNDLE_REPEATED, "a call can have only one \"" + tag.keyword() + "\" bundle");
                } else {
                    checkBundle(body, call, tag, start, count);
                }
                seen |= 1 << tag.ordinal();
            }
            start += count;
        }
    }

    private @Nullable BundleTag tagOf(int name) {
        for (BundleTag tag : TAGS) {
            if (strings.is(name, tag.keyword())) {
                return tag;
            }
        }
        return null;
    }

    private void checkBundle(Body body, int call, BundleTag tag, int start, int count) {
        int only = count == 1 ? body.operand(call, start) : Ref.NONE;
        String need = switch (tag) {
            case FUNCLET ->
                body.isOpcode(only, Opcode.CATCHPAD) || body.isOpcode(only, Opcode.CLEANUPPAD)
                        ? null
                        : "one 'catchpad' or 'cleanuppad'";
            case CFGUARDTARGET -> count == 1 ? null : "one operand";
            case KCFI -> isIntegerConstant(only, TypeTable.I32) ? null : "one 'i32' constant";
            case PTRAUTH ->
                count == 2
                                && isIntegerConstant(body.operand(call, start), TypeTable.I32)
                                && body.typeOf(body.operand(call, start + 1)) == TypeTable.I64
                        ? null
                        : "an 'i32' constant as its key and an 'i64' as its discriminator";
            case PREALLOCATED ->
                body.isOpcode(only, Opcode.CALL)
                                && facts.isIntrinsic(body.callee(Ref.index(only)), "llvm.call.preallocated.setup")
                        ? null
                        : "one token from '@llvm.call.preallocated.setup'";
            case CONVERGENCECTRL ->
                ConvergenceChecks.isToken(facts, body, only) ? null : "one token from a convergence intrinsic";
            case CLANG_ARC_ATTACHEDCALL ->
                isAttachable(only) ? null : "one of the functions that retain or claim an autoreleased result";
            default -> null;
        };
        if (need != null) {
            report.here(Fault.BUNDLE_OPERANDS, "a \"" + tag.keyword() + "\" bundle takes " + need);
        }
        if (tag == BundleTag.PTRAUTH && Calls.calledFunction(body, call) != null) {
            report.here(
                    Fault.PTRAUTH_DIRECT_CALL,
                    "a direct call has no signed pointer for a \"ptrauth\" bundle to authenticate");
        }
        int result = body.type(call);
        if (tag == BundleTag.CLANG_ARC_ATTACHEDCALL
                && !types.isPointer(result)
                && !(result == TypeTable.VOID && Calls.has(body, call, AttributeKind.NORETURN))) {
            report.here(
                    Fault.ATTACHED_CALL_RESULT,
                    "a call with a \"" + tag.keyword() + "\" bundle must give a pointer, or be 'void' and 'noreturn'");
        }
    }

    private boolean isAttachable(int ref) {
        FunctionData function = globals.asFunction(ref);
        for (String name : ATTACHABLE) {
            if (function != null
                    && (strings.is(function.name(), "objc_" + name)
                            || strings.is(function.name(), "llvm.objc." + name))) {
                return true;
            }
        }
        return false;
    }
}
