package io.llvmkit.ir.internal.store;

import static io.llvmkit.ir.internal.store.Body.NONE;

import io.llvmkit.ir.internal.jit.Inline;

/**
 * Who uses each instruction, argument and block of a {@link Body}, in no particular order. A value that is wrapped as
 * metadata counts as used, and so does a block that a phi names.
 *
 * <p>A <em>use</em> is a number that stays good until an operand is added to the body or its own is removed.
 */
public final class UseLists {
    private static final int NEXT = 0;
    private static final int PREVIOUS = 1;
    private static final int USER = 2;
    private static final int LINK_SIZE = 3;

    private final Body body;

    // Both hold uses plus one, so that a fresh array is full of "none". The first uses are by the kind of the value.
    private final int[][] firsts = new int[Ref.BLOCK + 1][];
    private int[] links = Capacity.NO_INTS;

    UseLists(Body body) {
        this.body = body;
        rebuild();
    }

    /** Returns the first use of a local value, or {@link Body#NONE}. */
    public int first(int local) {
        return Capacity.get(firsts[Ref.kind(local)], Ref.index(local)) - 1;
    }

    /** Returns the next use of the same value, or {@link Body#NONE}. */
    public int next(int use) {
        return links[LINK_SIZE * use + NEXT] - 1;
    }

    /** Returns the slot that a use is an operand of. */
    public int user(int use) {
        return links[LINK_SIZE * use + USER];
    }

    public int operandIndex(int use) {
        return use - body.operandStart(user(use));
    }

    /** Returns whether a use is only as metadata, as by a debug record, which must never affect the code. */
    public boolean isMetadataUse(int use) {
        return Ref.isWrapped(body.operandInCell(use));
    }

    void rebuild() {
        firsts[Ref.INSTRUCTION] = new int[body.slotLimit()];
        firsts[Ref.ARGUMENT] = Capacity.NO_INTS;
        firsts[Ref.BLOCK] = new int[body.layout().blockLimit()];
        links = new int[LINK_SIZE * body.operandLimit()];
        for (int slot = body.slotLimit() - 1; slot >= 0; slot--) {
            for (int i = body.operandCount(slot) - 1; i >= 0; i--) {
                link(slot, body.operandStart(slot) + i, body.operand(slot, i));
            }
        }
    }

    void link(int user, int use, int operand) {
        if (Ref.kind(operand) == Ref.ARGUMENT_LIST) {
            body.setHolder(Ref.index(operand), user);
        }
        int value = Ref.unwrap(operand);
        if (!Ref.isLocal(value)) {
            return;
        }
        if (LINK_SIZE * (use + 1L) > links.length) {
            links = Capacity.grow(links, LINK_SIZE * (use + 1L));
        }
        int next = first(value);
        links[LINK_SIZE * use + USER] = user;
        links[LINK_SIZE * use + PREVIOUS] = NONE + 1;
        join(value, use, next);
        setFirst(value, use);
    }

    void unlink(int use, int operand) {
        int value = Ref.unwrap(operand);
        if (Ref.isLocal(value)) {
            join(value, links[LINK_SIZE * use + PREVIOUS] - 1, next(use));
        }
    }

    @Inline
    private void join(int value, int left, int right) {
        if (left == NONE) {
            setFirst(value, right);
        } else {
            links[LINK_SIZE * left + NEXT] = right + 1;
        }
        if (right != NONE) {
            links[LINK_SIZE * right + PREVIOUS] = left + 1;
        }
    }

    @Inline
    private void setFirst(int value, int use) {
        int[] table = firsts[Ref.kind(value)];
        if (Ref.index(value) < table.length) {
            table[Ref.index(value)] = use + 1;
        } else {
            firsts[Ref.kind(value)] = Capacity.set(table, Ref.index(value), use + 1);
        }
    }
}
