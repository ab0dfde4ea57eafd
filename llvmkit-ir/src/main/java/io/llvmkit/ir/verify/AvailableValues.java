package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.Body.NONE;

import io.llvmkit.ir.internal.cfg.Dominators;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The operands that are sure to be in order where the walk of a body is, with their types. One look-up, the same for every kind
 * of reference, stands for the rules that an operand exists, is a valid constant, and is defined on every path. An operand that
 * is not here may still be valid, and is checked by those rules.
 *
 * <p>Each block has a <em>position</em>, such that the blocks that one dominates have a range of them, and each value has the
 * range in which it is available. Every body gets new positions, so what an earlier one left behind is available nowhere.
 */
final class AvailableValues extends Checks {
    /** What stands for the type of a block that may be branched to, so that no value of type {@code label} passes for one. */
    static final int BLOCK = Integer.MAX_VALUE;

    private static final int FROM = 0;
    private static final int UNTIL = 1;
    private static final int TYPE = 2;
    private static final int ENTRY_SIZE = 3;
    private static final int KIND_COUNT = Ref.STRING + 1;
    private static final int[] NO_ENTRIES = {};

    /** By kind of reference, and then by index. */
    private final int[][] tables = new int[KIND_COUNT][];

    private int[] instructions = NO_ENTRIES;

    /** Null for a lone block. */
    private @Nullable Dominators tree;

    // The positions of the body: one for each block that can be reached, and in the upper half one for each other.
    private int bodyStart;
    private int bodyEnd;

    // The positions that the current block dominates, of which its own is the first.
    private int position;
    private int blockEnd;

    AvailableValues(Cursor cursor) {
        super(cursor);
        forget();
    }

    /** Starts on a body in which every block has a terminator. */
    void beginBody(Body body) {
        Layout layout = body.layout();
        if (bodyEnd > Integer.MAX_VALUE / 2) {
            forget();
        }
        bodyStart = bodyEnd;
        bodyEnd += 2 * layout.blockLimit();
        tree = layout.blockCount() > 1 ? cursor.blockDominators() : null;
        instructions = tableFor(Ref.INSTRUCTION, body.slotLimit());
        int signature = body.function().valueType;
        for (int i = types.parameterCount(signature) - 1; i >= 0; i--) {
            put(Ref.argument(i), bodyStart, bodyEnd, types.parameter(signature, i));
        }
        if (tree != null) {
            addTargets(layout);
        }
    }

    private void addTargets(Layout layout) {
        int[] blocks = tableFor(Ref.BLOCK, layout.blockLimit());
        for (int block = layout.nextBlock(layout.firstBlock()); block != NONE; block = layout.nextBlock(block)) {
            put(blocks, block, bodyStart, bodyEnd, BLOCK);
        }
    }

    void beginBlock(int block) {
        position = positionOf(block);
        blockEnd = position + extentOf(block);
    }

    /** Returns the type of an operand that is available here, and otherwise {@link TypeTable#NONE}. */
    int typeOf(int ref) {
        return typeAt(ref, position);
    }

    /** Returns the type of an operand that is available at the end of a block, and otherwise {@link TypeTable#NONE}. */
    int typeAtEnd(Body body, int ref, int block) {
        int type = typeAt(ref, positionOf(block));
        return type == TypeTable.NONE && Ref.kind(ref) == Ref.INSTRUCTION
                ? typeAhead(body, Ref.index(ref), block)
                : type;
    }

    /** Notes that the walk has passed an instruction that is no terminator, or gives no value. */
    void define(int slot, int type) {
        put(instructions, slot, position, blockEnd, type);
    }

    /** Notes that the walk has passed a valid {@code invoke}, whose value is there past its normal edge. */
    void defineResult(Body body, int invoke) {
        int normal = Ref.index(body.operand(invoke, body.operandCount(invoke) - 2));
        if (body.type(invoke) != TypeTable.VOID && cursor.graph().predecessorCount(normal) == 1) {
            int from = positionOf(normal);
            put(Ref.instruction(invoke), from, from + extentOf(normal), body.type(invoke));
        }
    }

    /** Adds a constant or a global that has been checked, and that no rule looks at where it is used. */
    void admit(int constant, int type) {
        put(constant, 0, Integer.MAX_VALUE, type);
    }

    @Inline
    private int typeAt(int ref, int place) {
        int[] table = tables[Ref.kind(ref)];
        int at = ENTRY_SIZE * Ref.index(ref);
        return at < table.length && place >= table[at + FROM] && place < table[at + UNTIL]
                ? table[at + TYPE]
                : TypeTable.NONE;
    }

    /** Does as {@link #typeAtEnd} for an instruction that the walk may not have passed yet, as on a loop's way back. */
    private int typeAhead(Body body, int definition, int block) {
        int head = body.head(definition);
        int home = body.layout().blockOf(definition);
        if (home == NONE || !Head.isInstruction(head) || Head.isTerminator(head)) {
            return TypeTable.NONE;
        }
        int distance = positionOf(block) - positionOf(home);
        return tree != null && distance >= 0 && distance < extentOf(home) ? body.type(definition) : TypeTable.NONE;
    }

    @Inline
    private int positionOf(int block) {
        Dominators known = tree;
        if (known == null) {
            return bodyStart;
        }
        return known.size(block) == 0 ? bodyEnd - 1 - block : bodyStart + known.position(block);
    }

    private int extentOf(int block) {
        return tree == null ? 1 : Math.max(1, tree.size(block));
    }

    @NotInlined
    private void put(int ref, int from, int until, int type) {
        put(tableFor(Ref.kind(ref), Ref.index(ref) + 1), Ref.index(ref), from, until, type);
    }

    private static void put(int[] table, int index, int from, int until, int type) {
        int at = ENTRY_SIZE * index;
        table[at + FROM] = from;
        table[at + UNTIL] = until;
        table[at + TYPE] = type;
    }

    private int[] tableFor(int kind, int count) {
        return tables[kind].length < ENTRY_SIZE * count ? grow(kind, count) : tables[kind];
    }

    @NotInlined
    private int[] grow(int kind, int count) {
        int all = kind == Ref.CONSTANT ? constants.size() : kind == Ref.GLOBAL ? globals.size() : 0;
        int length = Math.max(2 * tables[kind].length, ENTRY_SIZE * Math.max(count, all));
        tables[kind] = Arrays.copyOf(tables[kind], length);
        return tables[kind];
    }

    @NotInlined
    private void forget() {
        Arrays.fill(tables, NO_ENTRIES);
        bodyEnd = 0;
    }
}
