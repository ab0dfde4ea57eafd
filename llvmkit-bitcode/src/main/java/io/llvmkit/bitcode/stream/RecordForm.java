package io.llvmkit.bitcode.stream;

import org.jspecify.annotations.Nullable;

/** An abbreviation that a stream defines, prepared for reading. */
final class RecordForm {
    /** The start of the chain of encodings: that of the code, of the scalars, and of the length of an array or a blob. */
    final Encoding codeEncoding;

    /** The code, or -1 if records have to spell it out. */
    final int code;

    /** How many fields come before an array or a blob. */
    final int scalarCount;

    /** Whether there is an array or a blob. */
    final boolean hasTail;

    /** The encoding of the elements, if there is an array. */
    final @Nullable Encoding element;

    /** The layout of the fields, if the code and all the widths are known. */
    final @Nullable Packing packing;

    /** Reads a definition of this many encodings, which is at least one. */
    RecordForm(BitInput input, int count) {
        Encoding last = readEncoding(input);
        codeEncoding = last;
        code = last.kind == Abbreviation.LITERAL && last.literal >>> (Integer.SIZE - 1) == 0 ? (int) last.literal : -1;
        Encoding tail = isTail(last) ? last : null;
        int scalars = 0;
        while (tail == null && 1 + scalars < count) {
            Encoding next = readEncoding(input);
            if (isTail(next)) {
                tail = next;
                last.next = Encoding.VBR6;
            } else {
                last.next = next;
                last = next;
                scalars++;
            }
        }
        scalarCount = scalars;
        hasTail = tail != null;
        element = tail == null ? null : readElement(input, tail, count - scalars - 2);
        packing = hasTail || code < 0 ? null : Packing.of(codeEncoding.next, scalars);
    }

    /** Reads the {@code left} encodings that follow that of an array or a blob. */
    private @Nullable Encoding readElement(BitInput input, Encoding tail, int left) {
        boolean isArray = tail.kind == Abbreviation.ARRAY;
        Encoding found = isArray && left == 1 ? readEncoding(input) : null;
        if (tail == codeEncoding || (isArray ? found == null || found.width == 0 : left != 0)) {
            throw Faults.corrupt("an abbreviation can have an array of numbers or a blob only at its end");
        }
        return found;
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
