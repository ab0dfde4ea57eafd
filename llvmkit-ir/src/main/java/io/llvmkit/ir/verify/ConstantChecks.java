package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.TypeFault;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;

/** The constants and globals that are used as values. A faulty constant is reported at its first use. */
final class ConstantChecks extends Checks {
    enum Fault implements Rule {
        DANGLING_CONSTANT,
        CONSTANT_TYPE,
        ADDRESS_WIDTH,
        ENTRY_BLOCK_ADDRESS,
        PTRAUTH_CONSTANT,
        INLINE_ASM_ADDRESS,
        INTRINSIC_ADDRESS,
        SPECIAL_GLOBAL_USED
    }

    private final Typing typing = new Typing(module);
    private final Operation operation = new Operation();
    private int[] pending = new int[8];
    private int pendingCount;

    ConstantChecks(Cursor cursor) {
        super(cursor);
    }

    /** Checks a constant or a global, and all that it is made of, where it is used as anything but a callee. */
    void check(int ref) {
        pendingCount = 0;
        addIfUnknown(ref);
        while (pendingCount > 0) {
            visit(pending[--pendingCount]);
        }
    }

    /** Returns whether a constant or a global needs no more checking. */
    boolean isKnownGood(int ref) {
        return (Ref.kind(ref) == Ref.GLOBAL ? facts.ordinaryGlobals : facts.checkedConstants).has(Ref.index(ref));
    }

    private void visit(int ref) {
        if (Ref.kind(ref) == Ref.GLOBAL) {
            checkGlobalUse(ref);
        } else if (Ref.kind(ref) != Ref.CONSTANT || !constants.isCurrent(ref)) {
            report.here(
                    Fault.DANGLING_CONSTANT, "a constant that is used here was never defined, or has been replaced");
        } else if (constants.kind(ref) == ConstantKind.INLINE_ASM) {
            report.here(Fault.INLINE_ASM_ADDRESS, "inline assembly has no address: it can only be called");
        } else if (facts.checkedConstants.add(Ref.index(ref))) {
            checkForm(ref);
            addOperands(ref);
        }
    }

    @NotInlined
    private void addOperands(int constant) {
        for (int i = constants.operandCount(constant) - 1; i >= 0; i--) {
            addIfUnknown(constants.operand(constant, i));
        }
    }

    private void addIfUnknown(int ref) {
        if (!isKnownGood(ref)) {
            if (pendingCount == pending.length) {
                pending = Arrays.copyOf(pending, 2 * pendingCount);
            }
            pending[pendingCount++] = ref;
        }
    }

    private void checkGlobalUse(int ref) {
        if (!globals.contains(ref)) {
            report.here(Fault.DANGLING_CONSTANT, "a global that is used here is not in the module");
        } else if (facts.isReservedFunction(ref)) {
            report.here(
                    Fault.INTRINSIC_ADDRESS,
                    "the intrinsic " + valueText(ref) + " has no address: it can only be called");
        } else if (SpecialGlobalChecks.isSpecial(strings, globals.get(ref))) {
            report.here(
                    Fault.SPECIAL_GLOBAL_USED,
                    valueText(ref) + " is a list for the linker, so nothing may refer to it");
        } else {
            facts.ordinaryGlobals.add(Ref.index(ref));
        }
    }

    private void checkForm(int constant) {
        switch (constants.kind(constant)) {
            case EXPRESSION -> checkExpression(constant);
            case AGGREGATE -> checkMembers(constant);
            case BLOCK_ADDRESS -> checkBlockAddress(constant);
            case POINTER_AUTHENTICATION -> checkSignedPointer(constant);
            default -> {}
        }
    }

    private void checkExpression(int expression) {
        try {
            requireType(expression, typing.resultType(constants.read(expression, operation), null));
        } catch (TypeFault fault) {
            report.here(fault.diagnostic()).note("in the constant " + valueText(expression));
            return;
        }
        if (operation.opcode() == Opcode.PTRTOADDR) {
            checkAddressWidth(module.typeOf(operation.operand(0)), operation.type);
        }
    }

    /** Checks the types of a {@code ptrtoaddr}, be it a constant or an instruction. */
    void checkAddressWidth(int from, int to) {
        int width = module.dataLayout().indexWidth(types.addressSpace(types.scalar(from)));
        if (types.width(types.scalar(to)) != width) {
            report.here(
                    Fault.ADDRESS_WIDTH,
                    "an address of " + typeText(from) + " has " + width + " bits, so 'ptrtoaddr' cannot give "
                            + typeText(to));
        }
    }

    private void checkMembers(int aggregate) {
        int type = constants.type(aggregate);
        for (int i = 0, count = constants.operandCount(aggregate); i < count; i++) {
            requireType(constants.operand(aggregate, i), types.member(type, i));
        }
    }

    private void requireType(int constant, int expected) {
        if (module.typeOf(constant) != expected) {
            report.here(
                    Fault.CONSTANT_TYPE,
                    "the constant " + valueText(constant) + " must have type " + typeText(expected) + ", not "
                            + typeText(module.typeOf(constant)));
        }
    }

    private void checkBlockAddress(int address) {
        FunctionData function = globals.asFunction(constants.operand(address, 0));
        Body body = function == null ? null : function.body();
        int block = constants.blockOf(address);
        if (body == null
                || block >= body.layout().blockLimit()
                || !body.layout().isPlaced(block)) {
            report.here(Fault.DANGLING_CONSTANT, "a 'blockaddress' names a block that is not in its function");
        } else if (block == body.layout().firstBlock()) {
            report.here(
                    Fault.ENTRY_BLOCK_ADDRESS,
                    "the entry block of " + valueText(body.function().ref())
                            + " has no address, since nothing may branch to it");
        }
    }

    private void checkSignedPointer(int signed) {
        int symbol = constants.operand(signed, 4);
        String need = null;
        if (!types.isPointer(constants.type(signed)) || operandType(signed, 0) != constants.type(signed)) {
            need = "a pointer of its own type to sign";
        } else if (!isIntegerConstant(constants.operand(signed, 1), TypeTable.I32)) {
            need = "an 'i32' number as its key";
        } else if (!isIntegerConstant(constants.operand(signed, 2), TypeTable.I64)) {
            need = "an 'i64' number as its discriminator";
        } else if (!types.isPointer(operandType(signed, 3))) {
            need = "a pointer as its address discriminator";
        } else if (!types.isPointer(operandType(signed, 4))
                || (Ref.kind(symbol) != Ref.GLOBAL && !constants.isZero(symbol))) {
            need = "a global or 'null' as its deactivation symbol";
        }
        if (need != null) {
            report.here(Fault.PTRAUTH_CONSTANT, "a 'ptrauth' constant needs " + need);
        }
    }

    private int operandType(int constant, int index) {
        return module.typeOf(constants.operand(constant, index));
    }
}
