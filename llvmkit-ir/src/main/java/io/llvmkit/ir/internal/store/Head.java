package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.spec.AtomicOperation;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.TailCallKind;
import java.util.Arrays;

/**
 * The first word of an instruction or a constant expression: its opcode, its flags and its small fields. The fields lie
 * over the bits of flags that their opcodes cannot carry, so each is read only from a head that has it.
 */
public final class Head {
    /** The head of a slot that is free, or reserved and not yet defined. */
    public static final int VACANT = 0;

    /** The head of a slot that holds the values of a {@code !DIArgList}. */
    public static final int ARGUMENT_LIST = 1;

    /** What {@link #alignment} answers where there is none. */
    public static final int NO_ALIGNMENT = -1;

    private static final Opcode[] OPCODES = Opcode.values();
    private static final DebugRecordKind[] RECORD_KINDS = DebugRecordKind.values();
    private static final IntPredicate[] INT_PREDICATES = IntPredicate.values();
    private static final FloatPredicate[] FLOAT_PREDICATES = FloatPredicate.values();
    private static final AtomicOrdering[] ORDERINGS = AtomicOrdering.values();
    private static final AtomicOperation[] ATOMIC_OPERATIONS = AtomicOperation.values();
    private static final TailCallKind[] TAIL_KINDS = TailCallKind.values();

    private static final int CODE_MASK = 0x7f;
    private static final int FIRST_RECORD = 2;
    private static final int FIRST_OPCODE = 8;
    private static final int FLAGS_SHIFT = 7;

    // Each field is the mask of its bits.
    private static final int ATOMIC_OPERATION = 0x1f << FLAGS_SHIFT;
    private static final int ALIGNMENT = 0x3f << 20;
    private static final int ORDERING = 0x7 << 26;
    private static final int FAILURE_ORDERING = 0x7 << 29;
    private static final int PREDICATE = 0xf << 20;
    private static final int CALLING_CONVENTION = 0x3ff << 20;
    private static final int TAIL_KIND = 0x3 << 30;
    private static final int UNWIND_TARGET = 1 << 20;

    // By code, 1 for those that are.
    private static final byte[] TERMINATORS = new byte[CODE_MASK + 1];
    private static final byte[] CALLS = new byte[CODE_MASK + 1];

    static {
        Arrays.fill(TERMINATORS, FIRST_OPCODE, of(Opcode.CALLBR) + 1, (byte) 1);
        CALLS[of(Opcode.CALL)] = 1;
        CALLS[of(Opcode.INVOKE)] = 1;
        CALLS[of(Opcode.CALLBR)] = 1;
    }

    private Head() {}

    public static int of(Opcode opcode) {
        return FIRST_OPCODE + opcode.ordinal();
    }

    public static int of(DebugRecordKind kind) {
        return FIRST_RECORD + kind.ordinal();
    }

    public static boolean isInstruction(int head) {
        return (head & CODE_MASK) >= FIRST_OPCODE;
    }

    public static boolean isDebugRecord(int head) {
        return head >= FIRST_RECORD && head < FIRST_OPCODE;
    }

    /** Returns whether this is the head of an instruction with this opcode. Any head may be asked. */
    public static boolean is(int head, Opcode opcode) {
        return (head & CODE_MASK) == of(opcode);
    }

    /** Returns whether this is the head of a terminator. Any head may be asked. */
    public static boolean isTerminator(int head) {
        return terminatorBit(head) != 0;
    }

    /** Returns {@link #isTerminator} as 1 or 0, for code that avoids a branch. */
    public static int terminatorBit(int head) {
        return TERMINATORS[head & CODE_MASK];
    }

    /** Returns whether this is the head of a {@code call}, {@code invoke} or {@code callbr}. Any head may be asked. */
    public static boolean isCall(int head) {
        return callBit(head) != 0;
    }

    static int callBit(int head) {
        return CALLS[head & CODE_MASK];
    }

    public static Opcode opcode(int head) {
        return OPCODES[opcodeIndex(head)];
    }

    /** Returns the ordinal of the opcode. */
    public static int opcodeIndex(int head) {
        return (head & CODE_MASK) - FIRST_OPCODE;
    }

    public static DebugRecordKind recordKind(int head) {
        return RECORD_KINDS[head - FIRST_RECORD];
    }

    /** Returns the union of the masks of the {@link InstructionFlag}s. */
    public static int flags(int head) {
        return head >>> FLAGS_SHIFT & opcode(head).allowedFlags();
    }

    public static boolean has(int head, InstructionFlag flag) {
        return (flags(head) & flag.mask()) != 0;
    }

    /** Replaces the flags with those of {@code flags} that the opcode can carry. {@code inbounds} brings {@code nusw}. */
    public static int withFlags(int head, int flags) {
        int allowed = opcode(head).allowedFlags();
        int implied = (flags & InstructionFlag.INBOUNDS.mask()) != 0 ? InstructionFlag.NUSW.mask() : 0;
        return (head & ~(allowed << FLAGS_SHIFT)) | ((flags | implied) & allowed) << FLAGS_SHIFT;
    }

    /** Returns the base-2 logarithm of the alignment of a memory operation, or {@link #NO_ALIGNMENT}. */
    public static int alignment(int head) {
        return get(head, ALIGNMENT) - 1;
    }

    public static int withAlignment(int head, int log2) {
        return with(head, ALIGNMENT, log2 + 1);
    }

    /** Returns the ordering of a memory operation or a fence; for a {@code cmpxchg}, the one on success. */
    public static AtomicOrdering ordering(int head) {
        return ORDERINGS[get(head, ORDERING)];
    }

    public static int withOrdering(int head, AtomicOrdering ordering) {
        return with(head, ORDERING, ordering.ordinal());
    }

    public static AtomicOrdering failureOrdering(int head) {
        return ORDERINGS[get(head, FAILURE_ORDERING)];
    }

    public static int withFailureOrdering(int head, AtomicOrdering ordering) {
        return with(head, FAILURE_ORDERING, ordering.ordinal());
    }

    public static AtomicOperation atomicOperation(int head) {
        return ATOMIC_OPERATIONS[get(head, ATOMIC_OPERATION)];
    }

    public static int withAtomicOperation(int head, AtomicOperation operation) {
        return with(head, ATOMIC_OPERATION, operation.ordinal());
    }

    public static IntPredicate intPredicate(int head) {
        return INT_PREDICATES[get(head, PREDICATE)];
    }

    public static int withPredicate(int head, IntPredicate predicate) {
        return with(head, PREDICATE, predicate.ordinal());
    }

    public static int withPredicate(int head, FloatPredicate predicate) {
        return with(head, PREDICATE, predicate.ordinal());
    }

    public static FloatPredicate floatPredicate(int head) {
        return FLOAT_PREDICATES[get(head, PREDICATE)];
    }

    /** Returns the number of the calling convention of a call. */
    public static int callingConvention(int head) {
        return get(head, CALLING_CONVENTION);
    }

    public static int withCallingConvention(int head, int number) {
        return with(head, CALLING_CONVENTION, number);
    }

    public static TailCallKind tailKind(int head) {
        return TAIL_KINDS[get(head, TAIL_KIND)];
    }

    public static int withTailKind(int head, TailCallKind kind) {
        return with(head, TAIL_KIND, kind.ordinal());
    }

    /** Returns whether the last operand of a {@code catchswitch} is its unwind target. */
    public static boolean hasUnwindTarget(int head) {
        return get(head, UNWIND_TARGET) != 0;
    }

    public static int withUnwindTarget(int head, boolean present) {
        return with(head, UNWIND_TARGET, present ? 1 : 0);
    }

    private static int get(int head, int field) {
        return (head & field) >>> Integer.numberOfTrailingZeros(field);
    }

    private static int with(int head, int field, int value) {
        return (head & ~field) | (value << Integer.numberOfTrailingZeros(field) & field);
    }
}
