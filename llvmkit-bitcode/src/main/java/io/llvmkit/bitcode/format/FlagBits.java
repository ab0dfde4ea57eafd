package io.llvmkit.bitcode.format;

import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;

/** The field that holds the optional flags of an operation, whose bits mean something else for each opcode. */
public final class FlagBits {
    /** The lowest bit once stood for all fast-math flags, and the first of them has the highest. */
    private static final int OLD_FAST_MATH = 1;

    private static final int REASSOC_SHIFT = 7;

    /** For each opcode that has no fast-math flags, the mask of the flag for each bit. */
    private static final int[][] MASKS = new int[Opcode.values().length][];

    /** For the same opcodes, the flags for each value of the field. */
    private static final int[][] FLAGS = new int[MASKS.length][];

    static {
        for (Opcode opcode : Opcode.values()) {
            // Flags are declared in the order of their bits.
            int rest = opcode.allowedFlags();
            int[] masks = new int[Integer.bitCount(rest)];
            for (int bit = 0; rest != 0; rest &= rest - 1) {
                masks[bit++] = Integer.lowestOneBit(rest);
            }
            MASKS[opcode.ordinal()] = masks;
            int[] flags = new int[opcode.allowedFlags() == InstructionFlag.FAST_MATH ? 0 : 1 << masks.length];
            for (int field = 1; field < flags.length; field++) {
                flags[field] = flags[field & (field - 1)] | masks[Integer.numberOfTrailingZeros(field)];
            }
            FLAGS[opcode.ordinal()] = flags;
        }
    }

    private FlagBits() {}

    public static int encode(int head) {
        int flags = Head.flags(head);
        if ((flags & InstructionFlag.FAST_MATH) != 0) {
            return (flags & ~InstructionFlag.REASSOC.mask())
                    | (flags & InstructionFlag.REASSOC.mask()) << REASSOC_SHIFT;
        }
        int field = 0;
        int[] masks = MASKS[Head.opcode(head).ordinal()];
        for (int bit = 0; flags != 0 && bit < masks.length; bit++) {
            field |= (flags & masks[bit]) != 0 ? 1 << bit : 0;
        }
        return field;
    }

    /** Returns the head with the flags of a field, and refuses bits that mean nothing for its opcode. */
    public static int decode(int head, long field) {
        if (field == 0) {
            return head;
        }
        Opcode opcode = Head.opcode(head);
        int[] masks = MASKS[opcode.ordinal()];
        boolean fastMath = opcode.allowedFlags() == InstructionFlag.FAST_MATH;
        if (field >>> (fastMath ? REASSOC_SHIFT + 1 : masks.length) != 0) {
            throw Faults.unknown("for '" + opcode.keyword() + "', the set of flags", field);
        }
        int flags;
        if (fastMath) {
            flags = (field & OLD_FAST_MATH) != 0 ? InstructionFlag.FAST_MATH : (int) (field | field >>> REASSOC_SHIFT);
        } else {
            flags = FLAGS[opcode.ordinal()][(int) field];
        }
        return Head.withFlags(head, flags);
    }
}
