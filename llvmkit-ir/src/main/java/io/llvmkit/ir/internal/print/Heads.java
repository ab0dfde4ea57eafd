package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.CallingConvention;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Keyworded;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;

/** Spells the words that start an instruction or a constant expression, all of which its {@link Head} decides. */
final class Heads {
    private static final InstructionFlag[] FLAGS = InstructionFlag.values();

    private final Int2ObjectOpenHashMap<Token> tokens = new Int2ObjectOpenHashMap<>();

    /** Returns the opcode with its modifiers, and a space after them unless nothing ever follows. */
    Token of(int head) {
        Token token = tokens.get(head);
        if (token == null) {
            token = spell(head);
            tokens.put(head, token);
        }
        return token;
    }

    /** Writes a calling convention and a space, unless it is the default. */
    static void callingConvention(TextBuffer out, int number) {
        if (number != 0) {
            var convention = new CallingConvention(number);
            // LLVM's spelling of these two ends in a space of its own.
            boolean padded =
                    number == CallingConvention.AVR_INTR.number() || number == CallingConvention.AVR_SIGNAL.number();
            out.put(convention.keyword()).spaces(padded ? 2 : 1);
        }
    }

    /** Writes a keyword and a space, unless it is a default that is left out. */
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
