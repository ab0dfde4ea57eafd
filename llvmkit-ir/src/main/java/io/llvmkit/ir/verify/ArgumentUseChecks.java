package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;

/** Values that do not lie where others do: those marked {@code swifterror}, and the parameters of a naked function. */
final class ArgumentUseChecks extends Checks {
    enum Fault implements Rule {
        NAKED_PARAMETER_USED,
        SWIFTERROR_ALLOCA,
        SWIFTERROR_USE
    }

    private static final long UNUSUAL = RareAttributes.maskOf(AttributeKind.NAKED, AttributeKind.SWIFTERROR);

    private boolean sawSwiftError;

    ArgumentUseChecks(Cursor cursor) {
        super(cursor);
    }

    static boolean isSwiftError(Body body, int ref) {
        AttributeTable table = body.module().attributes();
        return Ref.kind(ref) == Ref.ARGUMENT
                ? table.has(table.parameterSet(body.function().attributes, Ref.index(ref)), AttributeKind.SWIFTERROR)
                : body.isOpcode(ref, Opcode.ALLOCA) && Head.has(body.head(Ref.index(ref)), InstructionFlag.SWIFTERROR);
    }

    void checkAlloca(Body body, int alloca) {
        if (Head.has(body.head(alloca), InstructionFlag.SWIFTERROR)) {
            sawSwiftError = true;
            int count = body.operand(alloca, 0);
            if (!types.isPointer(body.detail(alloca))
                    || !constants.is(count, ConstantKind.INTEGER)
                    || !constants.intValue(count).isOne()) {
                report.here(Fault.SWIFTERROR_ALLOCA, "a 'swifterror' alloca holds just one pointer");
            }
        }
    }

    /** Goes through a body once more if it has any such value. */
    void endBody(Body body) {
        if (sawSwiftError || rare.isInList(body.function().attributes, UNUSUAL)) {
            sawSwiftError = false;
            checkUses(body);
        }
    }

    private void checkUses(Body body) {
        boolean naked = attributes.has(attributes.functionSet(body.function().attributes), AttributeKind.NAKED);
        for (int slot = nextInBody(NONE); slot != NONE; slot = nextInBody(slot)) {
            for (int i = 0; i < body.operandCount(slot); i++) {
                int operand = body.operand(slot, i);
                if (naked && Ref.kind(operand) == Ref.ARGUMENT) {
                    report.at(
                            Fault.NAKED_PARAMETER_USED,
                            slot,
                            "a 'naked' function has no prologue, so it cannot use its parameter " + valueText(operand));
                } else if (isSwiftError(body, operand) && !takesSwiftError(body, slot, i)) {
                    report.at(
                            Fault.SWIFTERROR_USE,
                            slot,
                            valueText(operand)
                                    + " is 'swifterror', so it can only be loaded from, stored to or passed as 'swifterror'");
                }
            }
        }
    }

    private static boolean takesSwiftError(Body body, int user, int operand) {
        return switch (body.opcode(user)) {
            case LOAD -> true;
            case STORE -> body.operand(user, 1) == body.operand(user, operand);
            case CALL, INVOKE ->
                operand == 0
                        || operand > body.argumentCount(user)
                        || Calls.argumentHas(body, user, operand - 1, AttributeKind.SWIFTERROR);
            default -> false;
        };
    }
}
