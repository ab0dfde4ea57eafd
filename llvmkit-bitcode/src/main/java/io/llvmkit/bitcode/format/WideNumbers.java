package io.llvmkit.bitcode.format;

import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.FieldBuffer;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.support.number.ApInt;

/** Integers of any width, and ranges of them, as fields. */
public final class WideNumbers {
    private WideNumbers() {}

    /** Returns how many fields {@link #write} adds: the words without the zeros at the top, but at least one. */
    public static int wordCount(ApInt value) {
        int count = value.wordCount();
        while (count > 1 && value.word(count - 1) == 0) {
            count--;
        }
        return count;
    }

    public static void write(FieldBuffer fields, ApInt value) {
        for (int i = 0, count = wordCount(value); i < count; i++) {
            fields.addSigned(value.word(i));
        }
    }

    public static ApInt read(Fields fields, long width, long wordCount) {
        long[] words = new long[(checkWidth(width) + Long.SIZE - 1) / Long.SIZE];
        for (int i = 0; i < wordCount; i++) {
            long word = fields.nextSigned();
            if (i < words.length) {
                words[i] = word;
            }
        }
        return ApInt.ofWords((int) width, words);
    }

    /** Adds the width of the bounds in a list of integer constants, and then the bounds. */
    public static void writeRanges(FieldBuffer fields, ModuleStore module, int list) {
        ConstantPool constants = module.constants();
        boolean isEmpty = module.lists().length(list) == 0;
        fields.add(
                isEmpty
                        ? Long.SIZE
                        : module.types().width(constants.type(module.lists().word(list, 0))));
        for (int i = 0; i < module.lists().length(list); i += 2) {
            ApInt lower = constants.intValue(module.lists().word(list, i));
            ApInt upper = constants.intValue(module.lists().word(list, i + 1));
            if (lower.width() <= Long.SIZE) {
                fields.addSigned(lower.sextLong()).addSigned(upper.sextLong());
            } else {
                fields.add(wordCount(lower) | (long) wordCount(upper) << Integer.SIZE);
                write(fields, lower);
                write(fields, upper);
            }
        }
    }

    /** Reads this many ranges, after the field that has given their width, and returns the list of their bounds. */
    public static int readRanges(Fields fields, ModuleStore module, int count, int width) {
        int[] bounds = new int[2 * count];
        long wordCounts = 0;
        for (int i = 0; i < bounds.length; i++) {
            if (width <= Long.SIZE) {
                bounds[i] = module.constants().integer(module.types().integer(width), fields.nextSigned());
            } else {
                wordCounts = i % 2 == 0 ? fields.next() : wordCounts >>> Integer.SIZE;
                bounds[i] = module.constants().integer(read(fields, width, wordCounts & 0xffffffffL));
            }
        }
        return module.lists().intern(bounds, bounds.length);
    }

    public static int checkWidth(long width) {
        if (width < 1 || width > ApInt.MAX_WIDTH) {
            throw Faults.corrupt("an integer has 1 to " + ApInt.MAX_WIDTH + " bits, not " + width);
        }
        return (int) width;
    }
}
