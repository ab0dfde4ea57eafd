package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.ByteWords;
import io.llvmkit.ir.internal.store.Words;
import java.util.Arrays;

/**
 * A tree whose edges are pieces of the text, and whose nodes each have a meaning. A <em>piece</em> runs up to and
 * including the next {@code %}, {@code @}, {@code !} or control character. The tree is a cache: it may refuse a piece.
 */
final class PieceTree {
    /** No node. Any negative number can serve as a root. */
    static final int NONE = 0;

    private static final int MOST_WORDS = 64;
    private static final int MOST_PROBES = 8;

    /** Where the last piece that was looked for has its last byte, or -1 if it was too long. */
    int stop;

    private final byte[] text;
    private final int[] cells;

    /** Each node is its parent and its meaning in one number, then the words of its piece. */
    private long[] nodes = new long[1024];

    private int used = 1;
    private int nodeCount;

    // What the last search has left for add().
    private final long[] piece = new long[MOST_WORDS];
    private int wordCount;
    private int freeCell;

    /** Makes a tree that is full at this many nodes, a power of two. */
    PieceTree(byte[] text, int capacity) {
        this.text = text;
        this.cells = new int[2 * capacity];
    }

    int capacity() {
        return cells.length / 2;
    }

    boolean isFull() {
        return nodeCount >= capacity();
    }

    int meaning(int node) {
        return (int) nodes[node];
    }

    /** Returns the child that the piece at an offset leads to, or {@link #NONE}. */
    int find(int parent, int from) {
        long hash = parent;
        int count = 0;
        int at = from - Long.BYTES;
        long stops;
        do {
            at += Long.BYTES;
            if (count == MOST_WORDS || at > text.length - Long.BYTES) {
                stop = -1;
                return NONE;
            }
            long eight = ByteWords.word(text, at);
            stops = stopsIn(eight);
            eight &= stops ^ (stops - 1);
            piece[count++] = eight;
            hash = (Long.rotateLeft(hash, Integer.SIZE) + eight) * Words.MULTIPLIER;
        } while (stops == 0);
        stop = at + ByteLanes.first(stops);
        wordCount = count;
        for (int probes = 0; probes < MOST_PROBES; probes++) {
            freeCell = ((int) (hash >>> 40) + probes) & (cells.length - 1);
            int node = cells[freeCell];
            if (node == NONE || matches(node, parent)) {
                return node;
            }
        }
        return NONE;
    }

    /** Adds the piece that {@link #find} has just missed. In a crowded place it takes the cell of another. */
    int add(int parent, int meaning) {
        int node = used;
        used += 1 + wordCount;
        if (used > nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * used);
        }
        nodes[node] = Words.word(parent, meaning);
        System.arraycopy(piece, 0, nodes, node + 1, wordCount);
        cells[freeCell] = node;
        nodeCount++;
        return node;
    }

    /** Only the last word of a piece has a stop in it, so pieces of different lengths differ before either ends. */
    @Inline
    private boolean matches(int node, int parent) {
        long difference = (nodes[node] >> Integer.SIZE) ^ parent;
        for (int i = 0; difference == 0; i++) {
            if (i == wordCount) {
                return true;
            }
            difference = nodes[node + 1 + i] ^ piece[i];
        }
        return false;
    }

    @Inline
    private static long stopsIn(long eight) {
        long percentOrExclamation = ByteLanes.equalTo(eight | ByteLanes.ONES * ('%' ^ '!'), '%');
        return percentOrExclamation | ByteLanes.equalTo(eight, '@') | ByteLanes.below(eight, ' ');
    }
}
