package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import java.util.EnumSet;
import java.util.Set;

/** Goes between sets of {@link InstructionFlag}s and their masks. */
final class Flags {
    private static final InstructionFlag[] ALL = InstructionFlag.values();

    private Flags() {}

    static Set<InstructionFlag> toSet(int mask) {
        Set<InstructionFlag> flags = EnumSet.noneOf(InstructionFlag.class);
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            flags.add(ALL[Integer.numberOfTrailingZeros(rest)]);
        }
        return flags;
    }

    static int headOf(Opcode opcode, int mask) {
        return mask == 0 ? Head.of(opcode) : apply(Head.of(opcode), mask);
    }

    @Inline
    static int toMask(InstructionFlag... flags) {
        int mask = 0;
        for (InstructionFlag flag : flags) {
            mask |= flag.mask();
        }
        return mask;
    }

    /** Returns a head with just these flags, and refuses one that its opcode cannot carry. */
    static int apply(int head, int mask) {
        Opcode opcode = Head.opcode(head);
        int unfit = mask & ~opcode.allowedFlags();
        if (unfit != 0) {
            String flag = ALL[Integer.numberOfTrailingZeros(unfit)].keyword();
            throw Refusals.of("flag-not-allowed", "'" + opcode.keyword() + "' cannot have the flag '" + flag + "'");
        }
        return Head.withFlags(head, mask);
    }
}
