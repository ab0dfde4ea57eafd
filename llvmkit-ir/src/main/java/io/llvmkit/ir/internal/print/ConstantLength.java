package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.ReadOptions;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.OutputStream;

/**
 * Finds how long the text of a constant is at least, without writing it. Text spells an operand out at each mention, so
 * sixty constants that each hold the last one twice would never end.
 */
final class ConstantLength {
    /** How much of a constant is written before it is measured. Few get that far, and the others pay nothing. */
    static final int UNMEASURED = 1 << 20;

    /** A longer text could not be read back. */
    private static final long LONGEST = ReadOptions.DEFAULT.maxInputBytes();

    /** Around an operand's type there are a blank, a comma or a bracket, and at least one character of the value. */
    private static final int PUNCTUATION = 3;

    /** Refuses a constant that is too long to print. */
    static final class TooLong extends LlvmkitException {
        TooLong(String type) {
            super(Diagnostic.error(
                    "size-limit",
                    null,
                    "a constant of type " + type + " repeats its parts so often that its text would have more than "
                            + LONGEST + " bytes; write the module as bitcode"));
        }
    }

    private final ModuleStore module;
    private final ConstantPool constants;
    private final Int2LongOpenHashMap lengths = new Int2LongOpenHashMap();
    private final Int2LongOpenHashMap typeLengths = new Int2LongOpenHashMap();
    private final TextBuffer discarded = new TextBuffer(OutputStream.nullOutputStream());
    private final TypePrinter types;

    private ConstantLength(Spellings spellings) {
        types = new TypePrinter(discarded, spellings);
        module = spellings.module;
        constants = module.constants();
    }

    static void requirePrintable(int constant, Spellings spellings) {
        if (!new ConstantLength(spellings).fits(constant)) {
            throw new TooLong(Typing.quote(spellings.module.types(), spellings.module.typeOf(constant)));
        }
    }

    /** A complement on the stack is a constant whose operands have all been measured. */
    private boolean fits(int root) {
        var stack = IntArrayList.of(root);
        while (!stack.isEmpty()) {
            int constant = stack.popInt();
            if (constant < 0) {
                long length = measure(~constant);
                if (length > LONGEST) {
                    return false;
                }
                lengths.put(~constant, length);
            } else if (!lengths.containsKey(constant)) {
                stack.push(~constant);
                for (int i = 0; i < constants.operandCount(constant); i++) {
                    int operand = constants.operand(constant, i);
                    if (Ref.kind(operand) == Ref.CONSTANT && constants.operandCount(operand) > 0) {
                        stack.push(operand);
                    }
                }
            }
        }
        return true;
    }

    private long typeLength(int type) {
        if (!typeLengths.containsKey(type)) {
            long start = discarded.position();
            typeLengths.put(type, types.print(Token.NOTHING, type).position() - start);
        }
        return typeLengths.get(type);
    }

    private long measure(int constant) {
        long length = 0;
        for (int i = 0; i < constants.operandCount(constant); i++) {
            int operand = constants.operand(constant, i);
            length += typeLength(module.typeOf(operand)) + PUNCTUATION;
            length += constants.is(operand, ConstantKind.BYTES)
                    ? module.strings().length(constants.bytesOf(operand))
                    : lengths.get(operand);
        }
        return length;
    }
}
