package io.llvmkit.bitcode.write;

import io.llvmkit.ir.internal.store.Ref;
import java.util.Arrays;

/** An int for each {@link Ref}, 0 at first, in one array for each kind. */
final class RefTable {
    private static final int KINDS = 16;

    private final int[][] byKind = new int[KINDS][0];

    int get(int ref) {
        int[] table = byKind[Ref.kind(ref)];
        int index = Ref.index(ref);
        return index < table.length ? table[index] : 0;
    }

    void set(int ref, int value) {
        int index = Ref.index(ref);
        if (index >= byKind[Ref.kind(ref)].length) {
            expect(Ref.kind(ref), 2 * index + 16);
        }
        byKind[Ref.kind(ref)][index] = value;
    }

    /** Makes room for the indices of one kind below {@code limit}. */
    void expect(int kind, int limit) {
        if (limit > byKind[kind].length) {
            byKind[kind] = Arrays.copyOf(byKind[kind], limit);
        }
    }

    void clear(int kind, int limit) {
        Arrays.fill(byKind[kind], 0, Math.min(limit, byKind[kind].length), 0);
    }
}
