package io.llvmkit.support;

import java.util.Optional;

/** Finds what a misspelt word was meant to be. */
public final class Suggestions {
    /** Longer words are generated, not typed, and comparing them would take quadratic time. */
    private static final int MAX_WORD_LENGTH = 128;

    private static final int MAX_EDITS = 3;

    private Suggestions() {}

    /**
     * Returns the candidate that is fewest edits away from {@code word}, if one is near enough to be a likely slip.
     *
     * <p>An edit adds, drops or changes a character or swaps two neighbours, and case is ignored. One edit is allowed
     * for every three characters, up to three. The word itself is never suggested. Of equally near candidates the
     * alphabetically first wins, so their order does not matter.
     */
    public static Optional<String> closest(String word, Iterable<String> candidates) {
        if (word.length() > MAX_WORD_LENGTH) {
            return Optional.empty();
        }
        String best = null;
        int limit = Math.min(MAX_EDITS, (word.length() + 1) / 3);
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - word.length()) > limit || candidate.equals(word)) {
                continue;
            }
            int edits = edits(word, candidate);
            if (edits < limit || (edits == limit && (best == null || candidate.compareTo(best) < 0))) {
                best = candidate;
                limit = edits;
            }
        }
        return Optional.ofNullable(best);
    }

    /** Returns words to end a message with, which ask whether the {@link #closest} candidate was meant, or no words. */
    public static String advice(String word, Iterable<String> candidates) {
        Optional<String> meant = closest(word, candidates);
        return meant.isPresent() ? "; did you mean '" + meant.get() + "'?" : "";
    }

    /** Returns the optimal string alignment distance, keeping three rows of its table. */
    private static int edits(String a, String b) {
        int[][] rows = new int[3][b.length() + 1];
        for (int j = 0; j <= b.length(); j++) {
            rows[0][j] = j;
        }
        for (int i = 1; i <= a.length(); i++) {
            int[] row = rows[i % 3];
            int[] above = rows[(i - 1) % 3];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int change = above[j - 1] + (same(a, i - 1, b, j - 1) ? 0 : 1);
                row[j] = Math.min(change, Math.min(above[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && same(a, i - 1, b, j - 2) && same(a, i - 2, b, j - 1)) {
                    row[j] = Math.min(row[j], rows[(i - 2) % 3][j - 2] + 1);
                }
            }
        }
        return rows[a.length() % 3][b.length()];
    }

    private static boolean same(String a, int i, String b, int j) {
        return Character.toLowerCase(a.charAt(i)) == Character.toLowerCase(b.charAt(j));
    }
}
