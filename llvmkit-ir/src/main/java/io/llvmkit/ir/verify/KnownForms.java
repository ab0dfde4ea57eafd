package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.Words.word;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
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
    private static final long NO_OPERANDS = word(TypeTable.VOID, TypeTable.VOID);

    private final KeyCache forms =
            new KeyCache(4 * (types.size() - TypeTable.PTR + attributes.listCount()) + constants.size());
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
        if (isValid
                && missedHead != 0
                && (Head.isCall(head) ? calls.isDecidedByForm(body, slot) : isDecidedByForm(head))) {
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
        return has(head, body.type(phi), NO_OPERANDS) && phis.isPlainlyValid(body, phi);
    }

    /** Returns whether an instruction that is no call and no phi has a known form, and operands that are all available. */
    @Inline
    boolean isKnown(Body body, int slot, int head) {
        int count = body.operandCount(slot);
        long words = word(Head.is(head, Opcode.RET) ? returnType : body.detail(slot), head);
        int outline = outline(body, slot) | count;
        if (count == 1 || count == 2) {
            // To look at a lone operand twice costs less than a branch that the processor cannot predict.
            return hasWithOperands(words, outline, body.operand(slot, 0), body.operand(slot, count - 1));
        }
        return isKnownOther(body, slot, words, outline);
    }

    /** Nothing of the body is needed here, which leaves the compiler enough registers. */
    @NotInlined
    private boolean hasWithOperands(long words, long outline, int first, int second) {
        return has(words, outline, word(values.typeOf(first), values.typeOf(second)));
    }

    private boolean isKnownOther(Body body, int slot, long words, int outline) {
        int count = body.operandCount(slot);
        if (count != MOST_OPERANDS) {
            return count == 0 && has(words, outline, NO_OPERANDS);
        }
        int third = thirdOf((int) words, body.operand(slot, 2));
        return third != TypeTable.NONE
                && hasWithOperands(words, word(third, outline), body.operand(slot, 0), body.operand(slot, 1));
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
            if (!facts.isReservedFunction(callee) && !isAssembly(callee)) {
                return false;
            }
            called = ~callee;
        }
        return hasFittingOperands(body, call)
                && has(word(signature, head), word(body.attributes(call), outline(body, call)), word(called, called));
    }

    @NotInlined
    private boolean isAssembly(int callee) {
        return constants.is(callee, ConstantKind.INLINE_ASM);
    }

    private boolean hasFittingOperands(Body body, int call) {
        int signature = body.detail(call);
        int arguments = body.argumentCount(call);
        int left = body.operandCount(call) - 1;
        while (left > 0
                && fits(
                        body.operand(call, left),
                        left > arguments ? AvailableValues.BLOCK : types.parameter(signature, left - 1))) {
            left--;
        }
        return left == 0;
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
    private boolean has(long head, long outline, long types) {
        return forms.has(head, outline, types) || miss(head, outline, types);
    }

    private boolean miss(long head, long outline, long types) {
        // A form with an operand that is not available must never be remembered.
        missedHead = (int) types == TypeTable.NONE || (int) (types >>> Integer.SIZE) == TypeTable.NONE ? 0 : head;
        missedOutline = outline;
        missedOperands = types;
        return false;
    }
}
