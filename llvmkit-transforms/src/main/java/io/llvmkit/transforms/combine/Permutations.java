package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.Opcode.AND;
import static io.llvmkit.ir.spec.Opcode.LSHR;
import static io.llvmkit.ir.spec.Opcode.OR;
import static io.llvmkit.ir.spec.Opcode.SHL;
import static io.llvmkit.transforms.simplify.Patterns.binaryOf;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.termOf;
import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.simplify.Patterns.Term;
import io.llvmkit.transforms.util.Instructions;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Recognises the shifts and masks that reverse the bytes or the bits of a value. */
final class Permutations {
    private static final int MAX_NODES = 48;
    private static final int CLEAR = -1;

    /** A value as a rearrangement of another. For each of its bits there is the one that it copies, or {@link #CLEAR}. */
    private static final class Bits {
        final Value source;
        final int[] origins;

        Bits(Value source, int width, IntUnaryOperator origin) {
            this.source = source;
            this.origins = new int[width];
            Arrays.setAll(origins, origin);
        }

        int at(int bit) {
            return bit < 0 || bit >= origins.length ? CLEAR : origins[bit];
        }

        boolean isEverywhere(IntUnaryOperator origin) {
            return Arrays.equals(origins, new Bits(source, origins.length, origin).origins);
        }
    }

    private final int width;
    private final Map<Value, Bits> known = new HashMap<>();
    private int nodes;

    private Permutations(int width) {
        this.width = width;
    }

    /** Folds an {@code or} or a funnel shift. */
    static @Nullable Value fold(IrInstruction root, Combiner combiner) {
        int width = widthOf(root);
        if (width > Long.SIZE) {
            return null;
        }
        Bits bits = new Permutations(width).of(root);
        if (width % Short.SIZE == 0 && bits.isEverywhere(bit -> byteSwapped(bit, width))) {
            return combiner.intrinsic("llvm.bswap", bits.source);
        }
        return width > 1 && bits.isEverywhere(bit -> width - 1 - bit)
                ? combiner.intrinsic("llvm.bitreverse", bits.source)
                : null;
    }

    private static int byteSwapped(int bit, int width) {
        return width - Byte.SIZE - (bit & -Byte.SIZE) + bit % Byte.SIZE;
    }

    private Bits of(Value value) {
        Bits bits = known.get(value);
        if (bits == null) {
            bits = nodes++ < MAX_NODES ? takeApart(value) : null;
            bits = bits != null ? bits : new Bits(value, width, bit -> bit);
            known.put(value, bits);
        }
        return bits;
    }

    private @Nullable Bits takeApart(Value value) {
        Term term = termOf(value);
        if (term != null) {
            Opcode opcode = term.whole().opcode();
            if (opcode != AND && opcode != SHL && opcode != LSHR) {
                return null;
            }
            Bits x = of(term.x());
            int distance = opcode == AND ? 0 : opcode == SHL ? -term.amount() : term.amount();
            return new Bits(
                    x.source, width, bit -> opcode == AND && !term.c().testBit(bit) ? CLEAR : x.at(bit + distance));
        }
        if (value instanceof CallInst call) {
            return ofCall(call);
        }
        BinaryInst or = binaryOf(value, OR);
        return or == null ? null : union(of(or.left()), of(or.right()));
    }

    private @Nullable Bits ofCall(CallInst call) {
        String name = Instructions.intrinsicName(call);
        if (name.equals("llvm.bswap")) {
            Bits x = of(call.argument(0));
            return new Bits(x.source, width, bit -> x.at(byteSwapped(bit, width)));
        }
        ApInt c = name.equals("llvm.fshl") ? intOf(call.argument(2)) : null;
        if (c == null || c.limitedTo(width) == width) {
            return null;
        }
        int amount = c.limitedTo(width);
        Bits high = of(call.argument(0));
        Bits low = of(call.argument(1));
        return high.source.equals(low.source)
                ? new Bits(
                        high.source, width, bit -> bit >= amount ? high.at(bit - amount) : low.at(bit + width - amount))
                : null;
    }

    private @Nullable Bits union(Bits first, Bits second) {
        for (int bit = 0; bit < width; bit++) {
            if (first.at(bit) != CLEAR && second.at(bit) != CLEAR) {
                return null;
            }
        }
        return first.source.equals(second.source)
                ? new Bits(first.source, width, bit -> Math.max(first.at(bit), second.at(bit)))
                : null;
    }
}
