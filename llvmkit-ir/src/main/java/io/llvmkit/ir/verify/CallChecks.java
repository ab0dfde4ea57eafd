package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.AttributeKind.IMMARG;
import static io.llvmkit.ir.spec.AttributeKind.INALLOCA;
import static io.llvmkit.ir.spec.AttributeKind.JUMPTABLE;
import static io.llvmkit.ir.spec.AttributeKind.PREALLOCATED;
import static io.llvmkit.ir.spec.AttributeKind.RANGE;
import static io.llvmkit.ir.spec.AttributeKind.SPECULATABLE;
import static io.llvmkit.ir.spec.AttributeKind.SWIFTERROR;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.BundleTag;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.TailCallKind;
import io.llvmkit.ir.verify.AttributeListChecks.Callee;
import io.llvmkit.support.number.ApInt;
import org.jspecify.annotations.Nullable;

/** What attributes and types demand of a {@code call} or an {@code invoke} and its arguments. */
final class CallChecks extends Checks {
    enum Fault implements Rule {
        CALL_TYPE_NEEDS_INTRINSIC,
        CALL_TYPE_ALIGNMENT,
        ATTRIBUTE_NEEDS_CALLEE,
        JUMPTABLE_CALL,
        PREALLOCATED_CALL,
        PREALLOCATED_ARGUMENT,
        INALLOCA_ARGUMENT,
        SWIFTERROR_ARGUMENT,
        IMMARG_NOT_CONSTANT,
        IMMARG_OUT_OF_RANGE
    }

    // The attributes that have a rule here, which few calls need to be checked against.
    private static final long OF_ARGUMENTS = RareAttributes.maskOf(IMMARG, PREALLOCATED, INALLOCA, SWIFTERROR);
    private static final long OF_CALLS = RareAttributes.maskOf(SPECULATABLE, PREALLOCATED, JUMPTABLE);
    private static final long IN_ALLOCA = RareAttributes.maskOf(INALLOCA);

    private final AttributeListChecks attributeLists;
    private final ConventionChecks conventions = new ConventionChecks(cursor);
    private final TailCallChecks tailCalls = new TailCallChecks(cursor);
    private final Marks ordinaryTypes = new Marks(types.size());

    CallChecks(Cursor cursor, AttributeListChecks attributeLists) {
        super(cursor);
        this.attributeLists = attributeLists;
    }

    void check(Body body, int call) {
        int callee = body.callee(call);
        int type = body.detail(call);
        int list = body.attributes(call);
        boolean isIntrinsic = facts.isReservedFunction(callee);
        conventions.checkCall(Head.callingConvention(body.head(call)));
        if (!isIntrinsic && !ordinaryTypes.has(type)) {
            checkType(type, Calls.calledFunction(body, call) != null);
        }
        Callee kind = isIntrinsic
                ? Callee.INTRINSIC
                : constants.is(callee, ConstantKind.INLINE_ASM) ? Callee.INLINE_ASM : Callee.ORDINARY;
        attributeLists.check(list, type, body.argumentCount(call), kind);
        if (types.isVarArgs(type)) {
            attributeLists.checkVariableArguments(
                    body, call, facts.isIntrinsic(callee, "llvm.experimental.gc.statepoint"));
        }
        checkDemands(body, call);
        if (Head.tailKind(body.head(call)) == TailCallKind.MUST_TAIL) {
            tailCalls.check(body, call);
        }
    }

    /** Applies the rules of the attributes that a call or its callee has. */
    void checkDemands(Body body, int call) {
        int callee = body.callee(call);
        if (isDemanding(body.attributes(call)) || demandsOfCallers(callee)) {
            int origin = Ref.kind(callee) == Ref.GLOBAL ? callee : PointerOrigins.CASTS.strip(module, body, callee);
            checkDemands(body, call, globals.asFunction(origin));
        }
    }

    /** Returns whether any reference at all is a function whose attributes say what its arguments must be. */
    @Inline
    boolean demandsOfCallers(int ref) {
        FunctionData function = globals.asFunction(ref);
        return function != null && rare.isInList(function.attributes, OF_ARGUMENTS);
    }

    /** Returns whether a valid call would be so with any other arguments of its types, and any callee that demands nothing. */
    boolean isDecidedByForm(Body body, int call) {
        int head = body.head(call);
        return !Head.is(head, Opcode.CALLBR)
                && Head.tailKind(head) != TailCallKind.MUST_TAIL
                && !isDemanding(body.attributes(call))
                && (facts.isReservedFunction(body.callee(call)) || ordinaryTypes.has(body.detail(call)));
    }

    private void checkType(int function, boolean isDirect) {
        int errors = report.errorCount();
        int result = types.result(function);
        boolean hasSpecialResult = isTokenLike(result) || result == TypeTable.X86_AMX;
        if (hasSpecialResult && !isDirect) {
            report.here(Fault.CALL_TYPE_NEEDS_INTRINSIC, "only a call of an intrinsic can give " + typeText(result));
        }
        for (int i = 0; i < types.childCount(function); i++) {
            int type = types.child(function, i);
            if (i > 0 && (type == TypeTable.METADATA || isTokenLike(type))) {
                report.here(Fault.CALL_TYPE_NEEDS_INTRINSIC, "only a call of an intrinsic can pass " + typeText(type));
            } else if (type > TypeTable.PTR
                    && types.isSized(type)
                    && module.dataLayout().abiAlignment(types.value(type)) > 1L << StorageChecks.MAX_ALIGNMENT) {
                report.here(
                        Fault.CALL_TYPE_ALIGNMENT,
                        "a call cannot pass or give " + typeText(type) + ", which is aligned to more than 4 GiB");
            }
        }
        if (errors == report.errorCount() && !hasSpecialResult) {
            ordinaryTypes.add(function);
        }
    }

    private boolean isDemanding(int list) {
        return rare.isInList(list, OF_ARGUMENTS | OF_CALLS);
    }

    private void checkDemands(Body body, int call, @Nullable FunctionData callee) {
        int list = body.attributes(call);
        int declared = callee == null ? AttributeTable.EMPTY : callee.attributes;
        if (rare.isInList(list, OF_CALLS)) {
            checkFunctionSet(body, call, declared);
        }
        int parameters = types.parameterCount(body.detail(call));
        if (parameters > 0
                && (rare.isInList(list, IN_ALLOCA) || rare.isInList(declared, IN_ALLOCA))
                && Calls.argumentHas(body, call, body.argumentCount(call) - 1, INALLOCA)) {
            int origin = PointerOrigins.IN_BOUNDS_OFFSETS.strip(module, body, body.argument(call, parameters - 1));
            requireAllocaFlag(body, origin, InstructionFlag.INALLOCA, Fault.INALLOCA_ARGUMENT);
        }
        for (int i = 0; i < parameters; i++) {
            checkParameter(body, call, i, declared);
        }
    }

    private void checkParameter(Body body, int call, int index, int declared) {
        int set = attributes.parameterSet(body.attributes(call), index);
        int declaredSet = attributes.parameterSet(declared, index);
        if ((rare.inSet(set, OF_ARGUMENTS) | rare.inSet(declaredSet, OF_ARGUMENTS)) != 0) {
            requireOnCallee(IMMARG, set, declaredSet);
            checkArgument(body, call, index);
        }
    }

    private void checkFunctionSet(Body body, int call, int declared) {
        int set = attributes.functionSet(body.attributes(call));
        requireOnCallee(SPECULATABLE, set, attributes.functionSet(declared));
        if (attributes.has(set, PREALLOCATED) && !facts.isIntrinsic(body.callee(call), "llvm.call.preallocated.arg")) {
            report.here(
                    Fault.PREALLOCATED_CALL,
                    "only a call of '@llvm.call.preallocated.arg' can itself be 'preallocated'");
        }
        if (attributes.has(set, JUMPTABLE)) {
            report.here(Fault.JUMPTABLE_CALL, "'jumptable' belongs on a function, not on a call");
        }
    }

    private void requireOnCallee(AttributeKind kind, int set, int declaredSet) {
        if (attributes.has(set, kind) && !attributes.has(declaredSet, kind)) {
            report.here(
                    Fault.ATTRIBUTE_NEEDS_CALLEE,
                    "a call can have " + quoted(kind) + " only where its callee is declared so");
        }
    }

    private void checkArgument(Body body, int call, int index) {
        int argument = body.argument(call, index);
        if (Calls.argumentHas(body, call, index, IMMARG)) {
            checkImmediate(argument, index, Calls.argumentSetWith(body, call, index, RANGE));
            return;
        }
        if (Calls.argumentHas(body, call, index, SWIFTERROR)) {
            checkSwiftError(body, argument);
        }
        if (Calls.argumentHas(body, call, index, PREALLOCATED)
                && (Calls.bundleStart(body, call, BundleTag.PREALLOCATED) >= 0)
                        == (Head.tailKind(body.head(call)) == TailCallKind.MUST_TAIL)) {
            report.here(
                    Fault.PREALLOCATED_ARGUMENT,
                    "a call with a 'preallocated' argument needs either a \"preallocated\" bundle or 'musttail', and not both");
        }
    }

    private void checkImmediate(int argument, int index, int rangeSet) {
        if (!constants.isNumber(argument)) {
            report.here(
                    Fault.IMMARG_NOT_CONSTANT,
                    "argument " + (index + 1) + " is 'immarg', so it must be a plain number, not "
                            + valueText(argument));
        } else if (rangeSet != AttributeTable.EMPTY) {
            int bounds = (int) attributes.valueOr(rangeSet, RANGE, 0);
            int lower = module.lists().word(bounds, 0);
            int upper = module.lists().word(bounds, 1);
            if (constants.type(lower) == constants.type(argument) && !isWithin(argument, lower, upper)) {
                report.here(
                        Fault.IMMARG_OUT_OF_RANGE,
                        "argument " + (index + 1) + " must be from " + valueText(lower) + " up to but not including "
                                + valueText(upper) + ", not " + valueText(argument));
            }
        }
    }

    private boolean isWithin(int value, int lower, int upper) {
        ApInt start = constants.intValue(lower);
        return lower == upper
                ? !start.isZero()
                : constants
                        .intValue(value)
                        .sub(start)
                        .ult(constants.intValue(upper).sub(start));
    }

    private void checkSwiftError(Body body, int argument) {
        int origin = PointerOrigins.IN_BOUNDS_OFFSETS.strip(module, body, argument);
        if (body.isOpcode(origin, Opcode.ALLOCA)) {
            requireAllocaFlag(body, origin, InstructionFlag.SWIFTERROR, Fault.SWIFTERROR_ARGUMENT);
        } else if (Ref.kind(argument) != Ref.ARGUMENT || !ArgumentUseChecks.isSwiftError(body, argument)) {
            report.here(
                    Fault.SWIFTERROR_ARGUMENT,
                    valueText(argument)
                            + " is passed as 'swifterror', so it must be an 'alloca' or a parameter that is marked so");
        }
    }

    private void requireAllocaFlag(Body body, int origin, InstructionFlag flag, Fault fault) {
        if (body.isOpcode(origin, Opcode.ALLOCA) && !Head.has(body.head(Ref.index(origin)), flag)) {
            report.here(
                            fault,
                            valueText(origin) + " is passed as " + quoted(flag) + ", so its 'alloca' must be marked so")
                    .noteAtValue(origin, "it is allocated here");
        }
    }
}
