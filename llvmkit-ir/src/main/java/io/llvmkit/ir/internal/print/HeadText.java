package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.CallingConvention;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Keyworded;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.Shape;
import org.jspecify.annotations.Nullable;

/** What a {@link Head} alone decides of the text of an instruction, a debug record or a constant expression. */
final class HeadText {
    private static final InstructionFlag[] FLAGS = InstructionFlag.values();
    private static final int CACHE_BITS = 12;
    private static final int HASH_MULTIPLIER = 0x9e3779b9;

    /** Texts at the hash of their heads, or next to that. Threads that race make equal, immutable ones. */
    private static final @Nullable HeadText[] CACHE = new HeadText[1 << CACHE_BITS];

    /** The opcode with its modifiers, and a space after them unless nothing ever follows. */
    final Token words;

    /** The alignment of a memory operation, after a comma; empty if there is none. */
    final Token alignment;

    /** That of the opcode. A debug record is like a call. */
    final Shape shape;

    /** Whether a memory operation has an ordering. */
    final boolean isAtomic;

    final int head;

    private HeadText(int head) {
        this.head = head;
        words = spell(head);
        shape = Head.isDebugRecord(head) ? Shape.CALL : Head.opcode(head).shape();
        isAtomic = Head.withOrdering(head, AtomicOrdering.NOT_ATOMIC) != head;
        int log2 = Head.alignment(head);
        alignment = log2 == Head.NO_ALIGNMENT ? Token.NOTHING : Token.of(", align " + (1L << log2));
    }

    @Inline
    static HeadText of(int head) {
        int place = (head * HASH_MULTIPLIER) >>> (Integer.SIZE - CACHE_BITS);
        HeadText text = CACHE[place];
        return text != null && text.head == head ? text : make(head, place);
    }

    @NotInlined
    private static HeadText make(int head, int place) {
        HeadText neighbour = CACHE[place ^ 1];
        if (neighbour != null && neighbour.head == head) {
            return neighbour;
        }
        var text = new HeadText(head);
        CACHE[CACHE[place] == null ? place : place ^ 1] = text;
        return text;
    }

    /** Writes a calling convention and a space, unless it is the default. */
    static void callingConvention(TextBuffer out, int number) {
        if (number != 0) {
            var convention = new CallingConvention(number);
            // LLVM's spelling of these two ends in a space of its own.
            boolean padded =
                    number == CallingConvention.AVR_INTR.number() || number == CallingConvention.AVR_SIGNAL.number();
            out.put(convention.keyword()).put(padded ? "  " : " ");
        }
    }

    /** Writes a keyword and a space, unless it is a default that is left out. */
    @NotInlined
    static void word(TextBuffer out, Keyworded word) {
        if (!word.keyword().isEmpty()) {
            out.put(word.keyword()).put(' ');
        }
    }

    private static Token spell(int head) {
        var out = new TextBuffer();
        if (Head.isDebugRecord(head)) {
            return out.put('#').put(Head.recordKind(head).keyword()).put('(').toToken();
        }
        Opcode opcode = Head.opcode(head);
        if (opcode == Opcode.UNREACHABLE || opcode == Opcode.FENCE) {
            return Token.of(opcode.keyword());
        }
        if (opcode == Opcode.CALL) {
            word(out, Head.tailKind(head));
        }
        word(out, opcode);
        if ((opcode == Opcode.LOAD || opcode == Opcode.STORE) && Head.ordering(head) != AtomicOrdering.NOT_ATOMIC) {
            out.put("atomic ");
        }
        flags(out, Head.flags(head));
        switch (opcode) {
            case ICMP -> word(out, Head.intPredicate(head));
            case FCMP -> word(out, Head.floatPredicate(head));
            case ATOMICRMW -> word(out, Head.atomicOperation(head));
            case CALL, INVOKE, CALLBR -> callingConvention(out, Head.callingConvention(head));
            default -> {}
        }
        return out.toToken();
    }

    private static void flags(TextBuffer out, int flags) {
        int rest = flags & ~InstructionFlag.CLEANUP.mask();
        if ((rest & InstructionFlag.FAST_MATH) == InstructionFlag.FAST_MATH) {
            out.put("fast ");
            rest &= ~InstructionFlag.FAST_MATH;
        }
        if ((rest & InstructionFlag.WEAK.mask()) != 0) {
            word(out, InstructionFlag.WEAK);
            rest &= ~InstructionFlag.WEAK.mask();
        }
        if ((rest & InstructionFlag.INBOUNDS.mask()) != 0) {
            rest &= ~InstructionFlag.NUSW.mask();
        }
        for (InstructionFlag flag : FLAGS) {
            if ((rest & flag.mask()) != 0) {
                word(out, flag);
            }
        }
    }
}
