package io.llvmkit.bitcode.stream;

import java.util.Arrays;

/** A kind of block, with the abbreviations that a writer may use in it. Of those that fit a record, the first is used. */
public final class BlockForm {
    private static final int[] NO_CANDIDATES = {};

    final int id;
    final int entryWidth;
    final Abbreviation[] abbreviations;

    /** For each code, the indices of its abbreviations. */
    private int[][] candidates = {};

    public BlockForm(int id, Abbreviation... abbreviations) {
        this.id = id;
        this.abbreviations = abbreviations.clone();
        this.entryWidth =
                Integer.SIZE - Integer.numberOfLeadingZeros(Bits.FIRST_ABBREVIATION + abbreviations.length - 1);
        for (int i = 0; i < abbreviations.length; i++) {
            int code = abbreviations[i].code();
            int[] known = candidates(code);
            candidates = Arrays.copyOf(candidates, Math.max(candidates.length, code + 1));
            candidates[code] = Arrays.copyOf(known, known.length + 1);
            candidates[code][known.length] = i;
        }
    }

    int[] candidates(int code) {
        return code < candidates.length && candidates[code] != null ? candidates[code] : NO_CANDIDATES;
    }
}
