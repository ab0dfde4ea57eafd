package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.FlagBits;
import io.llvmkit.bitcode.stream.PackedForm;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import org.jspecify.annotations.Nullable;

/**
 * All that the {@link Head} of an instruction decides about its record, worked out once for each head.
 *
 * @param pattern how the fields are found. It is an int because a switch on an enum takes three more loads
 * @param form the form of the record, for the patterns that have several
 * @param setting a field that the head gives: the operation, predicate or alignment, or the markers of a call
 * @param flags the field of flags, or for a load or store whether it is volatile
 */
record HeadPlan(int head, int pattern, PackedForm form, int setting, int flags) {
    /** Two operands of one type, the setting and the flags. */
    static final int PAIR = 0;

    /** An operand, the type of the result, the setting and the flags. */
    static final int CONVERSION = 1;

    static final int STORE = 2;
    static final int GEP = 3;
    static final int BRANCH = 4;
    static final int CALL = 5;
    static final int PHI = 6;
    static final int ALLOCA = 7;
    static final int SELECT = 8;
    static final int EXTRACT_ELEMENT = 9;
    static final int INSERT_ELEMENT = 10;
    static final int RETURN = 11;
    static final int RARE = 12;

    private static final int CACHE_BITS = 11;

    /** The latest plan for each hash. A race is harmless, since the fields of an entry are final. */
    private static final @Nullable HeadPlan[] CACHE = new HeadPlan[1 << CACHE_BITS];

    @Inline
    static HeadPlan of(int head) {
        int place = (head * 0x9e3779b1) >>> (Integer.SIZE - CACHE_BITS);
        HeadPlan plan = CACHE[place];
        if (plan == null || plan.head != head) {
            plan = make(head);
            CACHE[place] = plan;
        }
        return plan;
    }

    private static HeadPlan make(int head) {
        Opcode opcode = Head.opcode(head);
        return switch (opcode.shape()) {
            case BINARY -> flagged(head, PAIR, Forms.BINARY, Forms.FLAGGED_BINARY, Encodings.encodeBinary(opcode));
            case COMPARE -> flagged(head, PAIR, Forms.COMPARE, Forms.FLAGGED_COMPARE, Encodings.encodeComparison(head));
            case CAST -> flagged(head, CONVERSION, Forms.CAST, Forms.FLAGGED_CAST, Encodings.CASTS.encode(opcode));
            case SELECT -> flagged(head, SELECT, Forms.SELECT, Forms.FLAGGED_SELECT, 0);
            case LOAD -> access(head, CONVERSION, Forms.LOAD);
            case STORE -> access(head, STORE, Forms.STORE);
            case COMPARE_EXCHANGE, ATOMIC_RMW -> access(head, RARE, Forms.STORE);
            case ALLOCA -> plain(head, ALLOCA, allocaSetting(head));
            case CALL, INVOKE, CALL_BRANCH -> plain(head, CALL, callMarkers(head));
            case GET_ELEMENT_PTR -> plain(head, GEP, 0);
            case BRANCH -> plain(head, BRANCH, 0);
            case PHI -> plain(head, PHI, 0);
            case EXTRACT_ELEMENT -> plain(head, EXTRACT_ELEMENT, 0);
            case INSERT_ELEMENT -> plain(head, INSERT_ELEMENT, 0);
            case RETURN -> plain(head, RETURN, 0);
            default -> plain(head, RARE, 0);
        };
    }

    private static HeadPlan plain(int head, int pattern, int setting) {
        return flagged(head, pattern, Forms.RETURN_VOID, Forms.RETURN_VOID, setting);
    }

    private static HeadPlan flagged(int head, int pattern, PackedForm without, PackedForm with, int setting) {
        int flags = FlagBits.encode(head);
        return new HeadPlan(head, pattern, flags == 0 ? without : with, setting, flags);
    }

    private static HeadPlan access(int head, int pattern, PackedForm form) {
        return new HeadPlan(
                head,
                Head.ordering(head) == AtomicOrdering.NOT_ATOMIC ? pattern : RARE,
                form,
                Encodings.encodeAlignment(Head.alignment(head)),
                Head.has(head, InstructionFlag.VOLATILE) ? 1 : 0);
    }

    private static int allocaSetting(int head) {
        int alignment = Encodings.encodeAlignment(Head.alignment(head));
        return (alignment & ((1 << BodyCode.ALLOCA_LOW_ALIGNMENT_BITS) - 1))
                | alignment >>> BodyCode.ALLOCA_LOW_ALIGNMENT_BITS << BodyCode.ALLOCA_HIGH_ALIGNMENT_SHIFT
                | BodyCode.ALLOCA_HAS_TYPE
                | (Head.has(head, InstructionFlag.INALLOCA) ? BodyCode.ALLOCA_INALLOCA : 0)
                | (Head.has(head, InstructionFlag.SWIFTERROR) ? BodyCode.ALLOCA_SWIFT_ERROR : 0);
    }

    private static int callMarkers(int head) {
        int convention = Head.callingConvention(head);
        if (Head.is(head, Opcode.INVOKE)) {
            return convention | BodyCode.INVOKE_HAS_TYPE;
        }
        int markers = convention << BodyCode.CALL_CONVENTION_SHIFT | BodyCode.CALL_HAS_TYPE;
        if (Head.is(head, Opcode.CALLBR)) {
            return markers;
        }
        int tail = switch (Head.tailKind(head)) {
            case NONE -> 0;
            case TAIL -> BodyCode.CALL_TAIL;
            case MUST_TAIL -> BodyCode.CALL_TAIL | BodyCode.CALL_MUST_TAIL;
            case NO_TAIL -> BodyCode.CALL_NO_TAIL;
        };
        return markers | tail | (Head.flags(head) != 0 ? BodyCode.CALL_HAS_FLAGS : 0);
    }
}
