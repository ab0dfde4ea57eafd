package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.AttributeTable.FIRST_PARAMETER;
import static io.llvmkit.ir.spec.AttributeKind.ALLOCSIZE;
import static io.llvmkit.ir.spec.AttributeKind.ELEMENTTYPE;
import static io.llvmkit.ir.spec.AttributeKind.IMMARG;
import static io.llvmkit.ir.spec.AttributeKind.INALLOCA;
import static io.llvmkit.ir.spec.AttributeKind.MEMORY;
import static io.llvmkit.ir.spec.AttributeKind.NEST;
import static io.llvmkit.ir.spec.AttributeKind.RETURNED;
import static io.llvmkit.ir.spec.AttributeKind.SRET;
import static io.llvmkit.ir.spec.AttributeKind.SWIFTASYNC;
import static io.llvmkit.ir.spec.AttributeKind.SWIFTERROR;
import static io.llvmkit.ir.spec.AttributeKind.SWIFTSELF;
import static io.llvmkit.ir.spec.AttributeKind.WRITABLE;
import static io.llvmkit.ir.verify.AttributeSetChecks.positionText;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.AllocSize;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.spec.ModRef;
import io.llvmkit.ir.spec.Opcode;

/** The attributes of a function or a call, against each other and against its type. */
final class AttributeListChecks extends Checks {
    enum Fault implements Rule {
        ATTRIBUTE_WITHOUT_PARAMETER,
        ATTRIBUTE_NEEDS_INTRINSIC,
        ATTRIBUTE_REPEATED,
        SRET_POSITION,
        INALLOCA_POSITION,
        RETURNED_TYPE,
        WRITABLE_WITHOUT_WRITE,
        ALLOCSIZE_PARAMETER
    }

    /** What is declared or called. */
    enum Callee {
        ORDINARY,
        INTRINSIC,
        INLINE_ASM
    }

    /** The attributes of a parameter that have a rule here. */
    private static final long ROLES = RareAttributes.maskOf(
            IMMARG,
            ELEMENTTYPE,
            NEST,
            AttributeKind.SWIFTSELF,
            AttributeKind.SWIFTASYNC,
            AttributeKind.SWIFTERROR,
            SRET,
            RETURNED,
            INALLOCA);

    private static final long WRITABLE_MASK = RareAttributes.maskOf(WRITABLE);
    private static final long ALLOCSIZE_MASK = RareAttributes.maskOf(ALLOCSIZE);

    private final StringAttributeChecks stringAttributes = new StringAttributeChecks(cursor);
    private final AttributeSetChecks sets;
    private final KeyCache goodLists = new KeyCache(attributes.listCount());

    AttributeListChecks(Cursor cursor, StorageChecks storage) {
        super(cursor);
        sets = new AttributeSetChecks(cursor, storage, stringAttributes);
    }

    /** Checks all of a list but what it says of variable arguments; {@code valueCount} includes those. */
    void check(int list, int functionType, int valueCount, Callee callee) {
        if (attributes.positionCount(list) > FIRST_PARAMETER + valueCount) {
            report.here(
                    Fault.ATTRIBUTE_WITHOUT_PARAMETER,
                    "there are attributes for " + positionText(attributes.positionCount(list) - 1)
                            + ", which does not exist");
        }

        if (list != AttributeTable.EMPTY && !goodLists.has(list, functionType, callee.ordinal())) {
            int errors = report.errorCount();
            checkAfresh(list, functionType, callee);
            if (errors == report.errorCount()) {
                goodLists.add(list, functionType, callee.ordinal());
            }
        }
    }

    /** Checks the attributes of the arguments of a call that are past the parameters of its type. */
    void checkVariableArguments(Body body, int call, boolean allowsSret) {
        int list = body.attributes(call);
        int functionType = body.detail(call);
        int count = Math.min(body.argumentCount(call), attributes.positionCount(list) - FIRST_PARAMETER);
        for (int i = types.parameterCount(functionType); i < count; i++) {
            int set = attributes.parameterSet(list, i);
            int type = body.typeOf(body.argument(call, i));
            sets.checkValueSet(set, FIRST_PARAMETER + i, type);
            for (int at = 0; at < attributes.size(set) && !attributes.isString(set, at); at++) {
                AttributeKind kind = attributes.kind(set, at);
                if (kind == SRET && !allowsSret) {
                    report.here(Fault.SRET_POSITION, "a variable argument cannot be 'sret'");
                } else if (kind == NEST || kind == RETURNED || kind == INALLOCA) {
                    checkRole(kind, list, i, body.argumentCount(call), type, types.result(functionType));
                }
            }
        }
    }

    private void checkAfresh(int list, int functionType, Callee callee) {
        sets.checkValueSet(attributes.resultSet(list), AttributeTable.RESULT, types.result(functionType));
        int count = Math.min(types.parameterCount(functionType), attributes.positionCount(list) - FIRST_PARAMETER);
        for (int i = 0; i < count; i++) {
            checkParameter(list, i, functionType, callee);
        }
        int set = attributes.functionSet(list);
        if (set != AttributeTable.EMPTY) {
            sets.checkFunctionSet(set);
            stringAttributes.checkAgainstType(set, functionType);
            if (rare.isInList(list, WRITABLE_MASK)) {
                checkWritable(list);
            }
            if (rare.inSet(set, ALLOCSIZE_MASK) != 0) {
                checkAllocSize(set, functionType);
            }
        }
    }

    private void checkParameter(int list, int index, int functionType, Callee callee) {
        int set = attributes.parameterSet(list, index);
        sets.checkValueSet(set, FIRST_PARAMETER + index, types.parameter(functionType, index));
        if (rare.inSet(set, ROLES) != 0) {
            checkRoles(list, index, functionType, callee);
        }
    }

    private void checkRoles(int list, int index, int functionType, Callee callee) {
        int set = attributes.parameterSet(list, index);
        int type = types.parameter(functionType, index);
        for (int at = 0; at < attributes.size(set) && !attributes.isString(set, at); at++) {
            AttributeKind kind = attributes.kind(set, at);
            if ((kind == IMMARG && callee != Callee.INTRINSIC) || (kind == ELEMENTTYPE && callee == Callee.ORDINARY)) {
                report.here(
                        Fault.ATTRIBUTE_NEEDS_INTRINSIC,
                        quoted(kind) + " is only for intrinsics" + (kind == IMMARG ? "" : " and inline assembly"));
            } else {
                checkRole(kind, list, index, types.parameterCount(functionType), type, types.result(functionType));
            }
        }
    }

    /** Checks an attribute that gives one of {@code count} parameters a role of its own, and passes over any other. */
    private void checkRole(AttributeKind kind, int list, int parameter, int count, int type, int result) {
        switch (kind) {
            case NEST, SWIFTSELF, SWIFTASYNC, SWIFTERROR -> checkUnique(kind, list, parameter);
            case SRET -> {
                if (checkUnique(kind, list, parameter) && parameter > 1) {
                    report.here(
                            Fault.SRET_POSITION,
                            "only parameter 1 or 2 can be 'sret', not parameter " + (parameter + 1));
                }
            }
            case RETURNED -> {
                if (checkUnique(kind, list, parameter) && !isSameBits(type, result)) {
                    report.here(
                            Fault.RETURNED_TYPE,
                            "a 'returned' parameter of type " + typeText(type) + " cannot be a result of type "
                                    + typeText(result));
                }
            }
            case INALLOCA -> {
                if (parameter != count - 1) {
                    report.here(
                            Fault.INALLOCA_POSITION,
                            "only the last parameter can be 'inalloca', not parameter " + (parameter + 1));
                }
            }
            default -> {}
        }
    }

    private boolean checkUnique(AttributeKind kind, int list, int parameter) {
        for (int earlier = parameter - 1; earlier >= 0; earlier--) {
            if (attributes.has(attributes.parameterSet(list, earlier), kind)) {
                report.here(
                        Fault.ATTRIBUTE_REPEATED,
                        "only one parameter can be " + quoted(kind) + ", but " + (earlier + 1) + " and "
                                + (parameter + 1) + " are");
                return false;
            }
        }
        return true;
    }

    /** LLVM counts no bits in a vector of pointers, and so takes any two of those for alike. */
    private boolean isSameBits(int from, int to) {
        if (from == to) {
            return true;
        }
        if (types.isPointer(types.scalar(from)) && types.isPointer(types.scalar(to))) {
            return types.isVector(from) && types.kind(from) == types.kind(to);
        }
        return (types.isVector(from) || from == TypeTable.X86_AMX)
                && (types.isVector(to) || to == TypeTable.X86_AMX)
                && Typing.isValidCast(types, Opcode.BITCAST, from, to);
    }

    private void checkWritable(int list) {
        long memory = attributes.valueOr(attributes.functionSet(list), MEMORY, MemoryEffects.UNKNOWN.encoded());
        ModRef access = MemoryEffects.decode(memory).access(MemoryEffects.Location.ARGUMENT);
        int position = access == ModRef.NONE || access == ModRef.READ ? positionWith(list, WRITABLE) : -1;
        if (position >= 0) {
            report.here(
                    Fault.WRITABLE_WITHOUT_WRITE,
                    positionText(position) + " is 'writable', but 'memory' allows no write to 'argmem'");
        }
    }

    /** Returns the first position of a list that has an attribute, or -1. */
    int positionWith(int list, AttributeKind kind) {
        for (int position = 0; position < attributes.positionCount(list); position++) {
            if (attributes.has(attributes.setAt(list, position), kind)) {
                return position;
            }
        }
        return -1;
    }

    private void checkAllocSize(int set, int functionType) {
        AllocSize size = AllocSize.decode(attributes.valueOr(set, ALLOCSIZE, 0));
        checkSizeParameter(size.sizeParameter(), functionType);
        if (size.countParameter() != AllocSize.NO_COUNT) {
            checkSizeParameter(size.countParameter(), functionType);
        }
    }

    private void checkSizeParameter(int index, int functionType) {
        if (index < 0
                || index >= types.parameterCount(functionType)
                || !types.isInteger(types.parameter(functionType, index))) {
            report.here(
                    Fault.ALLOCSIZE_PARAMETER,
                    "'allocsize' names index " + Integer.toUnsignedString(index) + ", at which "
                            + typeText(functionType) + " has no integer parameter");
        }
    }
}
