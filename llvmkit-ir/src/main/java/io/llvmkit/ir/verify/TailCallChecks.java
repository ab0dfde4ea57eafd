package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.AttributeKind.ALIGN;
import static io.llvmkit.ir.spec.AttributeKind.ALIGNSTACK;
import static io.llvmkit.ir.spec.AttributeKind.BYREF;
import static io.llvmkit.ir.spec.AttributeKind.BYVAL;
import static io.llvmkit.ir.spec.AttributeKind.INALLOCA;
import static io.llvmkit.ir.spec.AttributeKind.INREG;
import static io.llvmkit.ir.spec.AttributeKind.PREALLOCATED;
import static io.llvmkit.ir.spec.AttributeKind.SRET;
import static io.llvmkit.ir.spec.AttributeKind.SWIFTASYNC;
import static io.llvmkit.ir.spec.AttributeKind.SWIFTERROR;
import static io.llvmkit.ir.spec.AttributeKind.SWIFTSELF;
import static io.llvmkit.ir.verify.ConventionChecks.conventionText;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.CallingConvention;
import io.llvmkit.ir.spec.Opcode;

/** A {@code musttail} call can take over its caller's frame. */
final class TailCallChecks extends Checks {
    enum Fault implements Rule {
        MUSTTAIL_INLINE_ASM,
        MUSTTAIL_CONVENTION,
        MUSTTAIL_SIGNATURE,
        MUSTTAIL_RETURN,
        MUSTTAIL_ATTRIBUTE
    }

    /** The attributes that change how an argument is passed. */
    private static final AttributeKind[] PASSING = {
        SRET, BYVAL, INALLOCA, INREG, ALIGNSTACK, SWIFTSELF, SWIFTASYNC, SWIFTERROR, PREALLOCATED, BYREF
    };

    /** Those of them that the conventions made for tail calls cannot forward. */
    private static final AttributeKind[] NOT_FORWARDED = {INALLOCA, INREG, SWIFTERROR, PREALLOCATED, BYREF};

    TailCallChecks(Cursor cursor) {
        super(cursor);
    }

    void check(Body body, int call) {
        FunctionData caller = body.function();
        int own = caller.valueType;
        int called = body.detail(call);
        int convention = Head.callingConvention(body.head(call));
        boolean isForTailCalls =
                convention == CallingConvention.TAIL.number() || convention == CallingConvention.SWIFTTAIL.number();
        boolean sameParameters = own == called || isForTailCalls || facts.isReservedFunction(body.callee(call));
        if (constants.is(body.callee(call), ConstantKind.INLINE_ASM)) {
            report.here(Fault.MUSTTAIL_INLINE_ASM, "a call of inline assembly cannot be 'musttail'");
        } else if (convention != caller.callingConvention) {
            report.here(
                    Fault.MUSTTAIL_CONVENTION,
                    "a 'musttail' call must have its caller's convention " + conventionText(caller.callingConvention)
                            + ", not " + conventionText(convention));
        } else if (!sameParameters
                || types.result(own) != types.result(called)
                || types.isVarArgs(own) != types.isVarArgs(called)) {
            report.here(
                    Fault.MUSTTAIL_SIGNATURE,
                    "a 'musttail' call must fit its caller's type " + typeText(own) + ", but has type "
                            + typeText(called));
        } else if (isForTailCalls) {
            if (types.isVarArgs(own)) {
                report.here(
                        Fault.MUSTTAIL_SIGNATURE,
                        "a 'musttail' call with " + conventionText(convention) + " cannot forward variable arguments");
            }
            checkForwardable(caller.attributes, own, "the caller");
            checkForwardable(body.attributes(call), called, "the call");
        } else {
            for (int i = 0; i < types.parameterCount(own); i++) {
                checkPassedAlike(
                        i,
                        attributes.parameterSet(caller.attributes, i),
                        attributes.parameterSet(body.attributes(call), i));
            }
        }
        checkReturn(body, call);
    }

    private void checkReturn(Body body, int call) {
        int result = call;
        int next = body.layout().nextInstruction(call);
        if (body.opcode(next) == Opcode.BITCAST && body.operand(next, 0) == Ref.instruction(call)) {
            result = next;
            next = body.layout().nextInstruction(next);
        }
        if (body.opcode(next) != Opcode.RET) {
            report.here(
                            Fault.MUSTTAIL_RETURN,
                            "'ret' must follow a 'musttail' call, with at most a 'bitcast' of its result between")
                    .noteAt(next, "this follows instead");
        } else if (body.operandCount(next) > 0
                && body.operand(next, 0) != Ref.instruction(result)
                && !constants.isUndefOrPoison(body.operand(next, 0))) {
            report.here(Fault.MUSTTAIL_RETURN, "the result of a 'musttail' call must be what its caller returns")
                    .noteAt(next, "this returns something else");
        }
    }

    private void checkForwardable(int list, int functionType, String whose) {
        for (int i = 0; i < types.parameterCount(functionType); i++) {
            for (AttributeKind kind : NOT_FORWARDED) {
                if (attributes.has(attributes.parameterSet(list, i), kind)) {
                    report.here(
                            Fault.MUSTTAIL_ATTRIBUTE,
                            "with this convention, 'musttail' rules out " + quoted(kind) + " on parameter " + (i + 1)
                                    + " of " + whose);
                }
            }
        }
    }

    private void checkPassedAlike(int parameter, int ownSet, int calledSet) {
        AttributeKind differing = null;
        if ((attributes.has(ownSet, BYVAL) || attributes.has(ownSet, BYREF)) && differs(ALIGN, ownSet, calledSet)) {
            differing = ALIGN;
        }
        for (AttributeKind kind : PASSING) {
            differing = differs(kind, ownSet, calledSet) ? kind : differing;
        }
        if (differing != null) {
            report.here(
                    Fault.MUSTTAIL_ATTRIBUTE,
                    "a 'musttail' call must pass argument " + (parameter + 1)
                            + " as its caller takes it, but they differ in " + quoted(differing));
        }
    }

    private boolean differs(AttributeKind kind, int first, int second) {
        return attributes.valueOr(first, kind, -1) != attributes.valueOr(second, kind, -1);
    }
}
