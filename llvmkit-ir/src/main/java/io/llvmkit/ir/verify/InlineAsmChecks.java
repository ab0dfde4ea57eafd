package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.InlineAsmData;
import io.llvmkit.ir.internal.typing.AsmConstraint;
import io.llvmkit.ir.internal.typing.InlineAsmRules;
import io.llvmkit.ir.internal.typing.TypeFault;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.Opcode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Calls of inline assembly, and {@code callbr}, which exists for them. */
final class InlineAsmChecks extends Checks {
    enum Fault implements Rule {
        ASM_CALL_TYPE,
        ASM_INDIRECT_ARGUMENT,
        ASM_ELEMENTTYPE,
        ASM_LABEL_COUNT,
        CALLBR_UNWINDS,
        CALLBR_CALLEE,
        CALLBR_KILL
    }

    private final Map<Integer, List<AsmConstraint>> constraintsByAsm = new HashMap<>();

    InlineAsmChecks(Cursor cursor) {
        super(cursor);
    }

    void checkCallBranch(Body body, int call) {
        int callee = body.callee(call);
        if (constants.is(callee, ConstantKind.INLINE_ASM)) {
            if (constants.inlineAsmOf(callee).has(InlineAsmData.UNWIND)) {
                report.here(Fault.CALLBR_UNWINDS, "the inline assembly of a 'callbr' cannot be marked 'unwind'");
            }
        } else if (!facts.isIntrinsic(callee, "llvm.amdgcn.kill")) {
            report.here(
                    Fault.CALLBR_CALLEE,
                    "'callbr' can call only inline assembly and '@llvm.amdgcn.kill', not " + valueText(callee));
        } else if (body.bundles(call) != 0
                || body.successorCount(call) != 2
                || !isDeadEnd(body, body.successor(call, 1))) {
            report.here(
                    Fault.CALLBR_KILL,
                    "this 'callbr' takes no bundles and just one indirect target, which starts with 'unreachable'");
        }
    }

    private boolean isDeadEnd(Body body, int block) {
        int first = body.layout().firstInstruction(block);
        return body.opcode(first) == Opcode.UNREACHABLE
                || (body.opcode(first) == Opcode.CALL
                        && facts.isIntrinsic(body.callee(first), "llvm.amdgcn.unreachable"));
    }

    /** Checks any call whose callee is inline assembly. */
    void checkCall(Body body, int call) {
        InlineAsmData asm = constants.inlineAsmOf(body.callee(call));
        if (asm.functionType() != body.detail(call)) {
            report.here(
                    Fault.ASM_CALL_TYPE,
                    "inline assembly of type " + typeText(asm.functionType()) + " is called as "
                            + typeText(body.detail(call)));
            return;
        }
        try {
            checkOperands(
                    body,
                    call,
                    constraintsByAsm.computeIfAbsent(body.callee(call), ref -> InlineAsmRules.check(module, asm)));
        } catch (TypeFault fault) {
            report.here(fault.diagnostic());
        }
    }

    private void checkOperands(Body body, int call, List<AsmConstraint> constraints) {
        int labels = 0;
        int argument = 0;
        for (AsmConstraint constraint : constraints) {
            if (constraint.role() == AsmConstraint.Role.LABEL) {
                labels++;
            } else if (constraint.takesArgument()) {
                checkArgument(body, call, argument++, constraint.indirect());
            }
        }
        int targets = body.opcode(call) == Opcode.CALLBR ? body.successorCount(call) - 1 : 0;
        if (labels != targets) {
            report.here(
                    Fault.ASM_LABEL_COUNT,
                    "each '!' constraint needs an indirect target of a 'callbr', but their numbers are " + labels
                            + " and " + targets);
        }
    }

    private void checkArgument(Body body, int call, int index, boolean indirect) {
        int type = body.typeOf(body.argument(call, index));
        if (indirect && !types.isPointer(type)) {
            report.here(
                    Fault.ASM_INDIRECT_ARGUMENT,
                    "the constraint of argument " + (index + 1) + " has a '*', so it must be a pointer, not "
                            + typeText(type));
        } else if (indirect != Calls.argumentHas(body, call, index, AttributeKind.ELEMENTTYPE)) {
            report.here(
                    Fault.ASM_ELEMENTTYPE,
                    "the constraint of argument " + (index + 1)
                            + (indirect
                                    ? " has a '*', so it needs 'elementtype'"
                                    : " has no '*', so it cannot have 'elementtype'"));
        }
    }
}
