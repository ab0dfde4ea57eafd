package io.llvmkit.bitcode.stream;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A kind of block, with the abbreviations that a writer may use in it. Of those that fit a record, the first is used. */
public final class BlockForm {
    /** An abbreviation, prepared for writing. */
    static final class Candidate {
        final int number;
        final int[] widths;

        /** The encoding and the width of the elements of its array; no width if it has none. */
        final int elementEncoding;

        final int[] elementWidth;

        /** The next one for the same code. */
        final @Nullable Candidate next;

        /** For each field that cannot hold every number: its index, the bits that are prescribed, and their value. */
        private final long[] limits;

        Candidate(Abbreviation form, int number, @Nullable Candidate next) {
            int last = form.encodings.length - 1;
            this.number = number;
            this.widths = form.widths;
            this.next = next;
            this.elementEncoding = form.hasArray() ? form.encodings[last] : Abbreviation.LITERAL;
            this.elementWidth = switch (elementEncoding) {
                case Abbreviation.LITERAL -> new int[0];
                case Abbreviation.VBR -> ALL_VBR6;
                default -> new int[] {elementEncoding == Abbreviation.CHAR6 ? 6 : (int) form.arguments[last]};
            };
            var limited = new LongArrayList();
            for (int i = 0; i < widths.length; i++) {
                if (widths[i] >= 0) {
                    limited.add(i);
                    limited.add(-1L << widths[i]);
                    limited.add(widths[i] == 0 ? form.arguments[i + 1] : 0);
                }
            }
            this.limits = limited.toLongArray();
        }

        boolean fitsScalars(long[] values) {
            long misfit = 0;
            for (int i = 0; i < limits.length; i += 3) {
                misfit |= (values[(int) limits[i]] & limits[i + 1]) ^ limits[i + 2];
            }
            return misfit == 0;
        }
    }

    static final int[] ALL_VBR6 = {Abbreviation.VBR6_WIDTH};

    final int id;
    final int entryWidth;
    final Abbreviation[] abbreviations;

    private @Nullable Candidate[] byCode = {};

    public BlockForm(int id, Abbreviation... abbreviations) {
        this.id = id;
        this.abbreviations = abbreviations.clone();
        this.entryWidth =
                Integer.SIZE - Integer.numberOfLeadingZeros(Bits.FIRST_ABBREVIATION + abbreviations.length - 1);
        for (int i = abbreviations.length - 1; i >= 0; i--) {
            int code = abbreviations[i].code;
            byCode = Arrays.copyOf(byCode, Math.max(byCode.length, code + 1));
            byCode[code] = new Candidate(abbreviations[i], Bits.FIRST_ABBREVIATION + i, byCode[code]);
        }
    }

    @Nullable
    Candidate firstCandidate(int code) {
        return code < byCode.length ? byCode[code] : null;
    }
}
