package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.intrinsic.MangledName;
import io.llvmkit.ir.intrinsic.SignatureMatch;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FunctionType;

/** How any intrinsic is declared and called. As in LLVM, the signature of one that is never called does not matter. */
final class IntrinsicUseChecks extends Checks {
    enum Fault implements Rule {
        INTRINSIC_DEFINED,
        INTRINSIC_SIGNATURE,
        INTRINSIC_NAME,
        INTRINSIC_CALL_TYPE,
        INTRINSIC_INVOKED,
        AMX_CONSTANT
    }

    IntrinsicUseChecks(Cursor cursor) {
        super(cursor);
    }

    /** Checks a function whose name is reserved. */
    void checkDeclaration(FunctionData function) {
        if (!function.isDeclaration()) {
            report.here(
                    Fault.INTRINSIC_DEFINED, "names that start with 'llvm.' are for intrinsics, which have no body");
        }
        Intrinsic intrinsic = facts.intrinsicOf(function.ref());
        if (intrinsic != null && intrinsic.name().startsWith("llvm.experimental.gc.get.pointer.")) {
            checkPointerQuery(function.valueType, intrinsic.name().endsWith(".base"));
        }
    }

    /** Returns whether a call of a function with a reserved name fits it, so that the intrinsic's own rules can follow. */
    boolean checkCall(Body body, int call, FunctionData callee) {
        if (callee.valueType != body.detail(call)) {
            report.here(
                            Fault.INTRINSIC_CALL_TYPE,
                            valueText(callee.ref()) + " has type " + typeText(callee.valueType) + ", but is called as "
                                    + typeText(body.detail(call)))
                    .noteAtValue(callee.ref(), "it is declared here");
            return false;
        }
        Intrinsic intrinsic = facts.intrinsicOf(callee.ref());
        if (Head.is(body.head(call), Opcode.INVOKE) && (intrinsic == null || !mayBeInvoked(intrinsic))) {
            report.here(Fault.INTRINSIC_INVOKED, "the intrinsic " + valueText(callee.ref()) + " cannot be invoked")
                    .note("use 'call'");
        }
        if (intrinsic == null || !isWellDeclared(callee, intrinsic)) {
            return false;
        }
        for (int i = 0; i < body.argumentCount(call); i++) {
            int argument = body.argument(call, i);
            if (Ref.kind(argument) == Ref.CONSTANT && constants.type(argument) == TypeTable.X86_AMX) {
                report.here(
                        Fault.AMX_CONSTANT, "argument " + (i + 1) + " has type 'x86_amx', so it cannot be a constant");
            }
        }
        return true;
    }

    private boolean isWellDeclared(FunctionData function, Intrinsic intrinsic) {
        int index = Ref.index(function.ref());
        if (facts.wellDeclaredIntrinsics.has(index)) {
            return true;
        }
        if (facts.misdeclaredIntrinsics.has(index)) {
            return false;
        }
        boolean good = checkSignature(function, intrinsic);
        (good ? facts.wellDeclaredIntrinsics : facts.misdeclaredIntrinsics).add(index);
        return good;
    }

    private boolean checkSignature(FunctionData function, Intrinsic intrinsic) {
        SignatureMatch match = intrinsic.match((FunctionType) types.value(function.valueType));
        if (match instanceof SignatureMatch.Mismatch mismatch) {
            report.here(Fault.INTRINSIC_SIGNATURE, mismatch.message())
                    .noteAtValue(function.ref(), "it is declared here");
            return false;
        }
        MangledName expected = intrinsic.mangledName(((SignatureMatch.Matched) match).overloads());
        String name = strings.text(function.name());
        if (!expected.text().equals(expected.needsNumber() ? name.substring(0, name.lastIndexOf('.')) : name)) {
            report.here(
                            Fault.INTRINSIC_NAME,
                            "with its types, " + valueText(function.ref()) + " must be named '"
                                    + Reporter.clip(expected.text())
                                    + (expected.needsNumber() ? "' and a number" : "'"))
                    .noteAtValue(function.ref(), "it is declared here");
            return false;
        }
        return true;
    }

    private void checkPointerQuery(int type, boolean givesBase) {
        int result = types.result(type);
        if (types.parameterCount(type) != 1
                || !types.isPointer(types.parameter(type, 0))
                || (givesBase ? result != types.parameter(type, 0) : !types.isInteger(result))) {
            report.here(
                    Fault.INTRINSIC_SIGNATURE,
                    "this intrinsic takes one pointer and returns "
                            + (givesBase ? "another of its type" : "an integer"));
        }
    }

    private static boolean mayBeInvoked(Intrinsic intrinsic) {
        return switch (intrinsic.name().substring(ModuleFacts.RESERVED_PREFIX.length())) {
            case "donothing", "fake.use", "wasm.throw", "wasm.rethrow" -> true;
            case "seh.try.begin", "seh.try.end", "seh.scope.begin", "seh.scope.end" -> true;
            case "coro.resume", "coro.destroy" -> true;
            case "coro.await.suspend.void", "coro.await.suspend.bool", "coro.await.suspend.handle" -> true;
            case "experimental.patchpoint", "experimental.patchpoint.void", "experimental.gc.statepoint" -> true;
            default -> false;
        };
    }
}
