package io.llvmkit.ir.internal.store;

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
    private boolean mayHaveMetadataUses;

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
        return mayHaveMetadataUses && Ref.isWrapped(body.operandInCell(use));
    }

    void rebuild() {
        int[] results = new int[body.slotLimit()];
        firsts[Ref.INSTRUCTION] = results;
        firsts[Ref.ARGUMENT] = Capacity.NO_INTS;
        firsts[Ref.BLOCK] = new int[body.layout().blockLimit()];
        links = new int[LINK_SIZE * body.operandLimit()];
        for (int slot = body.slotLimit() - 1; slot >= 0; slot--) {
            for (int start = body.operandStart(slot), use = start + body.operandCount(slot) - 1; use >= start; use--) {
                int operand = body.operandInCell(use);
                if (Ref.kind(operand) == Ref.INSTRUCTION) {
                    push(results, Ref.index(operand), slot, use);
                } else if (!Ref.isConstant(operand)) {
                    link(slot, use, operand);
                }
            }
        }
    }

    void link(int user, int use, int operand) {
        if (Ref.kind(operand) == Ref.ARGUMENT_LIST) {
            // While there are use lists, the detail of an argument list is the slot that holds it.
            body.writeDetail(Ref.index(operand), user);
        }
        int value = Ref.unwrap(operand);
        if (!Ref.isLocal(value)) {
            return;
        }
        if (LINK_SIZE * (use + 1L) > links.length) {
            links = Capacity.grow(links, LINK_SIZE * (use + 1L));
        }
        mayHaveMetadataUses |= value != operand;
        int[] table = firsts[Ref.kind(value)];
        if (Ref.index(value) >= table.length) {
            table = Capacity.grow(table, Ref.index(value) + 1L);
            firsts[Ref.kind(value)] = table;
        }
        push(table, Ref.index(value), user, use);
    }

    void unlink(int use, int operand) {
        int value = Ref.unwrap(operand);
        if (!Ref.isLocal(value)) {
            return;
        }
        int previous = links[LINK_SIZE * use + PREVIOUS];
        int next = links[LINK_SIZE * use + NEXT];
        if (previous == 0) {
            firsts[Ref.kind(value)][Ref.index(value)] = next;
        } else {
            links[LINK_SIZE * (previous - 1) + NEXT] = next;
        }
        links[LINK_SIZE * (next == 0 ? use : next - 1) + PREVIOUS] = previous;
    }

    /** Makes a use the first of its value. Where there was none, a harmless store takes the place of a branch. */
    @Inline
    private void push(int[] table, int index, int user, int use) {
        int next = table[index];
        table[index] = use + 1;
        links[LINK_SIZE * (next == 0 ? use : next - 1) + PREVIOUS] = use + 1;
        links[LINK_SIZE * use + NEXT] = next;
        links[LINK_SIZE * use + PREVIOUS] = 0;
        links[LINK_SIZE * use + USER] = user;
    }
}
