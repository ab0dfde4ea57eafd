package io.llvmkit.bitcode.stream;

import org.jspecify.annotations.Nullable;

/** An abbreviation that a stream defines, prepared for reading. */
final class RecordForm {
    /** The start of the chain of encodings: that of the code, of the scalars, and of the length of an array or a blob. */
    final Encoding codeEncoding;

    /** Whether a record can have this form. Zig defines one that none can, so only its use is a fault. */
    final boolean isUsable;

    /** The code, or -1 if records have to spell it out or the form is not usable. */
    final int code;

    /** How many fields come before an array or a blob. */
    final int scalarCount;

    /** Whether there is an array or a blob. */
    final boolean hasTail;

    /** The encoding of the elements, if there is an array. */
    final @Nullable Encoding element;

    /** Whether the scalars are all in chunks of six bits. */
    final boolean hasOnlyVbr6;

    /** The layout of the fields, if the code and all the widths are known. */
    final @Nullable Packing packing;

    /** Makes the form of a chain of this many encodings. */
    RecordForm(Encoding chain, int count) {
        codeEncoding = chain;
        boolean isKnown = chain.kind == Abbreviation.LITERAL && chain.literal >>> (Integer.SIZE - 1) == 0;
        Encoding last = chain;
        int scalars = 0;
        boolean onlyVbr6 = true;
        for (; 1 + scalars < count && !isTail(last.next); last = last.next) {
            scalars++;
            onlyVbr6 &= last.next.isVbr6();
        }
        int tailLength = count - 1 - scalars;
        Encoding tail = last.next;
        scalarCount = scalars;
        hasOnlyVbr6 = onlyVbr6;
        hasTail = tailLength > 0;
        element = tailLength == 2 && tail.kind == Abbreviation.ARRAY && tail.next.width > 0 ? tail.next : null;
        isUsable =
                !isTail(chain) && (!hasTail || element != null || (tailLength == 1 && tail.kind == Abbreviation.BLOB));
        code = isKnown && isUsable ? (int) chain.literal : -1;
        last.next = Encoding.VBR6;
        packing = hasTail || !isKnown ? null : Packing.of(chain.next, scalars);
    }

    /** Reads the encodings of a definition, which has at least one. */
    static Encoding readChain(BitInput input, int count) {
        Encoding first = readEncoding(input);
        Encoding last = first;
        for (int i = 1; i < count; i++, last = last.next) {
            last.next = readEncoding(input);
        }
        return first;
    }

    private static boolean isTail(Encoding encoding) {
        return encoding.kind == Abbreviation.ARRAY || encoding.kind == Abbreviation.BLOB;
    }

    private static Encoding readEncoding(BitInput input) {
        boolean isLiteral = input.fixed(1) == 1;
        int kind = isLiteral ? Abbreviation.LITERAL : (int) input.fixed(3);
        long argument = kind == Abbreviation.CHAR6 ? 6 : 0;
        if (isLiteral) {
            argument = input.vbr(8);
        } else if (kind == Abbreviation.FIXED || kind == Abbreviation.VBR) {
            argument = input.vbr(5);
            if (argument < 0 || argument > Integer.SIZE || (argument == 1 && kind == Abbreviation.VBR)) {
                throw Faults.corrupt("an abbreviation cannot have a field of " + argument + " bits");
            }
            kind = argument == 0 ? Abbreviation.LITERAL : kind;
        } else if (kind == Abbreviation.LITERAL || kind > Abbreviation.BLOB) {
            throw Faults.corrupt("an abbreviation cannot have the encoding " + kind);
        }
        return new Encoding(kind, argument);
    }
}
