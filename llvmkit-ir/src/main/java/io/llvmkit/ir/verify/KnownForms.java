package io.llvmkit.ir.verify;

import static io.llvmkit.ir.verify.KeyCache.word;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;

/**
 * Recognises an instruction that is as valid as one that this walk has checked before. Most rules look only at the <em>form</em>
 * of an instruction: its head, type and detail, the types of its operands, whether it has a name, and whether it ends its
 * block. A module has few forms, so those rules run once for each. That leaves a look-up of each operand and one of the form.
 *
 * <p>A rule that looks at anything else must be kept out by {@link #isDecidedByForm}, or be applied to known forms too.
 */
final class KnownForms extends Checks {
    private static final int MOST_OPERANDS = 3;

    private final KeyCache forms = new KeyCache(4 * (types.size() + attributes.listCount()) + constants.size());
    private final AvailableValues values;
    private final PhiChecks phis;
    private final CallChecks calls;
    private int returnType;

    KnownForms(Cursor cursor, AvailableValues values, PhiChecks phis, CallChecks calls) {
        super(cursor);
        this.values = values;
        this.phis = phis;
        this.calls = calls;
    }

    void beginBody(Body body) {
        returnType = types.result(body.function().valueType);
    }

    /** Returns whether an instruction has a known form, and operands that are all available. */
    @Inline
    boolean isKnown(Body body, int slot, int head) {
        if (Head.isCall(head)) {
            return matchCall(body, slot, head, false);
        }
        return Head.is(head, Opcode.PHI) ? isKnownPhi(body, slot, head) : match(body, slot, head, false);
    }

    /** Remembers the form of an instruction that has kept every rule. */
    void add(Body body, int slot, int head) {
        if (Head.is(head, Opcode.PHI)) {
            forms.add(head, body.type(slot), 0);
        } else if (Head.isCall(head)) {
            if (calls.isDecidedByForm(body, slot)) {
                matchCall(body, slot, head, true);
            }
        } else if (isDecidedByForm(head)) {
            match(body, slot, head, true);
        }
    }

    private static boolean isDecidedByForm(int head) {
        return switch (Head.opcode(head).shape()) {
            case RETURN, BRANCH, UNREACHABLE, UNARY, BINARY, COMPARE, CAST, SELECT, FREEZE -> true;
            case LOAD, STORE, FENCE, COMPARE_EXCHANGE, ATOMIC_RMW, GET_ELEMENT_PTR -> true;
            case EXTRACT_ELEMENT, INSERT_ELEMENT, SHUFFLE_VECTOR, EXTRACT_VALUE, INSERT_VALUE -> true;
            case ALLOCA -> !Head.has(head, InstructionFlag.SWIFTERROR);
            default -> false;
        };
    }

    private boolean isKnownPhi(Body body, int phi, int head) {
        return forms.has(head, body.type(phi), 0) && phis.isPlainlyValid(body, phi);
    }

    private boolean match(Body body, int slot, int head, boolean adds) {
        int count = body.operandCount(slot);
        int first = TypeTable.VOID;
        int second = TypeTable.VOID;
        int last = TypeTable.VOID;
        if (count > 0) {
            // To look at an operand twice costs less than a loop whose end the processor cannot predict.
            int lastOperand = body.operand(slot, count - 1);
            first = values.typeOf(body.operand(slot, 0));
            second = values.typeOf(body.operand(slot, count >> 1));
            last = values.typeOf(lastOperand);
            if (count > MOST_OPERANDS
                    || first == TypeTable.NONE
                    || second == TypeTable.NONE
                    || last == TypeTable.NONE) {
                return false;
            }
            if (count == MOST_OPERANDS
                    && Head.is(head, Opcode.GETELEMENTPTR)
                    && Ref.kind(lastOperand) == Ref.CONSTANT) {
                last = ~lastOperand; // It may choose a field, so its value counts.
            }
        }
        int detail = Head.is(head, Opcode.RET) ? returnType : body.detail(slot);
        return lookUp(word(detail, head), word(outline(body, slot) | count, first), word(second, last), adds);
    }

    /** The form of a call has its attributes, and which intrinsic it calls. Its arguments must have the signature's types. */
    private boolean matchCall(Body body, int call, int head, boolean adds) {
        int signature = body.detail(call);
        int arguments = body.argumentCount(call);
        int count = body.operandCount(call);
        if (body.bundles(call) != 0 || arguments != types.parameterCount(signature)) {
            return false;
        }
        int left = count - 1;
        while (left > 0
                && values.typeOf(body.operand(call, left))
                        == (left > arguments ? AvailableValues.BLOCK : types.parameter(signature, left - 1))) {
            left--;
        }
        int callee = body.callee(call);
        int called = facts.isReservedFunction(callee) ? ~callee : values.typeOf(callee);
        return left == 0
                && called != TypeTable.NONE
                && lookUp(word(signature, head), word(outline(body, call), called), body.attributes(call), adds);
    }

    /** Packs an instruction's type, whether it has a name and whether it ends its block, above two free bits. */
    @Inline
    private static int outline(Body body, int slot) {
        int isNamed = Integer.signum(body.names().ofInstruction(slot));
        int isLast = body.layout().nextEntry(slot) >>> (Integer.SIZE - 1);
        return body.type(slot) << 4 | isNamed << 3 | isLast << 2;
    }

    @Inline
    private boolean lookUp(long first, long second, long third, boolean adds) {
        if (adds) {
            forms.add(first, second, third);
        }
        return forms.has(first, second, third);
    }
}
