package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.jit.NotInlined;
import static io.llvmkit.ir.verify.KeyCache.word;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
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

    // The key of the latest form that was looked for in vain; its first word is 0 if there is none.
    private long missedHead;
    private long missedOutline;
    private long missedOperands;

    KnownForms(Cursor cursor, AvailableValues values, PhiChecks phis, CallChecks calls) {
        super(cursor);
        this.values = values;
        this.phis = phis;
        this.calls = calls;
    }

    void beginBody(Body body) {
        returnType = types.result(body.function().valueType);
    }



    /** Remembers the form of the instruction that was last found unknown, if it has since proved valid. */
    void settle(Body body, int slot, int head, boolean isValid) {
        boolean isGeneral = isValid
                && (Head.isCall(head)
                        // The constants among the operands have only now become available.
                        ? calls.isDecidedByForm(body, slot) && !isKnownCall(body, slot, head)
                        : isDecidedByForm(head));
        if (isGeneral && missedHead != 0) {
            forms.add(missedHead, missedOutline, missedOperands);
        }
        missedHead = 0;
    }

    private static boolean isDecidedByForm(int head) {
        return switch (Head.opcode(head).shape()) {
            case RETURN, BRANCH, UNREACHABLE, UNARY, BINARY, COMPARE, CAST, SELECT, FREEZE, PHI -> true;
            case LOAD, STORE, FENCE, COMPARE_EXCHANGE, ATOMIC_RMW, GET_ELEMENT_PTR -> true;
            case EXTRACT_ELEMENT, INSERT_ELEMENT, SHUFFLE_VECTOR, EXTRACT_VALUE, INSERT_VALUE -> true;
            case ALLOCA -> !Head.has(head, InstructionFlag.SWIFTERROR);
            default -> false;
        };
    }

    /** Returns whether a phi has a known form, and plainly keeps the rules of phis. */
 @NotInlined
 boolean isKnownPhi(Body body, int phi, int head) {
        return has(head, body.type(phi), 0) && phis.isPlainlyValid(body, phi);
    }

    /** Returns whether an instruction that is no call and no phi has a known form, and operands that are all available. */
 @Inline
 boolean isKnown(Body body, int slot, int head) {
        int count = body.operandCount(slot);
        int first = TypeTable.VOID;
        int second = TypeTable.VOID;
        int third = TypeTable.VOID;
        if (count > 0) {
            // To look at a lone operand twice costs less than a branch that the processor cannot predict.
            first = values.typeOf(body.operand(slot, 0));
            second = values.typeOf(body.operand(slot, count >> 1));
            if (count > 2) {
                third = count == MOST_OPERANDS ? thirdOf(head, body.operand(slot, 2)) : TypeTable.NONE;
            }
        }
        int detail = Head.is(head, Opcode.RET) ? returnType : body.detail(slot);
        return first != TypeTable.NONE
                && second != TypeTable.NONE
                && third != TypeTable.NONE
                && has(word(detail, head), word(outline(body, slot) | count, first), word(second, third));
    }

    /** A constant that may choose a field of a struct counts with its value, and any other operand with its type. */
    @Inline
    private int thirdOf(int head, int operand) {
        return Head.is(head, Opcode.GETELEMENTPTR) && Ref.kind(operand) == Ref.CONSTANT
                ? ~operand
                : values.typeOf(operand);
    }

    /**
     * Does as {@link #isKnown} for a call. Its form has its attributes, and which intrinsic or inline assembly it calls. Its arguments must have the types
     * of the signature.
     */
    boolean isKnownCall(Body body, int call, int head) {
        int signature = body.detail(call);
        int arguments = body.argumentCount(call);
        if (body.bundles(call) != 0 || arguments != types.parameterCount(signature)) {
            return false;
        }
        int callee = body.callee(call);
        int called = values.typeOf(callee);
        if (called == TypeTable.NONE) {
            if (!facts.isReservedFunction(callee) && !constants.is(callee, ConstantKind.INLINE_ASM)) {
                return false;
            }
            called = ~callee;
        }
        int left = body.operandCount(call) - 1;
        while (left > 0
                && fits(
                        body.operand(call, left),
                        left > arguments ? AvailableValues.BLOCK : types.parameter(signature, left - 1))) {
            left--;
        }
        return left == 0 && has(word(signature, head), word(outline(body, call), called), body.attributes(call));
    }

    /** Only an intrinsic takes a node, and each call of one has its nodes checked. */
    private boolean fits(int operand, int type) {
        return values.typeOf(operand) == type || (type == TypeTable.METADATA && Ref.isNode(operand));
    }

    /** Packs an instruction's type, whether it has a name and whether it ends its block, above two free bits. */
    @Inline
    private static int outline(Body body, int slot) {
        int isNamed = -body.names().ofInstruction(slot) >>> (Integer.SIZE - 1);
        int isLast = body.layout().nextEntry(slot) >>> (Integer.SIZE - 1);
        return body.type(slot) << 4 | isNamed << 3 | isLast << 2;
    }

    @Inline
    private boolean has(long head, long outline, long operands) {
        if (forms.has(head, outline, operands)) {
            return true;
        }
        missedHead = head;
        missedOutline = outline;
        missedOperands = operands;
        return false;
    }
}
