package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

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
 *
 * <p>The entry of a value is one word: its type, the start of its range, and the distance from the end of its range to the last
 * position. A <em>probe</em> holds the same two numbers for one position, each with a guard bit above it. Subtracting an entry
 * leaves both guards standing just if the position is in the range.
 */
final class AvailableValues extends Checks {
    private static final int TYPE_BITS = 20;
    private static final int POSITION_BITS = 21;

    /** What stands for the type of a block that may be branched to, so that no value of type {@code label} passes for one. */
    static final int BLOCK = (1 << TYPE_BITS) - 1;

    private static final int LAST_POSITION = (1 << POSITION_BITS) - 1;
    private static final int END_SHIFT = TYPE_BITS + POSITION_BITS + 1;
    private static final long GUARDS = 1L << (TYPE_BITS + POSITION_BITS) | 1L << (END_SHIFT + POSITION_BITS);
    private static final int KIND_COUNT = Ref.STRING + 1;
    private static final long[] NO_ENTRIES = {};

    /** By kind of reference, and then by index. */
    private final long[][] tables = new long[KIND_COUNT][];

    private long[] instructions = NO_ENTRIES;

    /** The bits of a type; 0, so that nothing is available, where types or blocks are too many for an entry. */
    private int typeMask;

    /** Null for a lone block. */
    private @Nullable Dominators tree;

    // The positions of the body: one for each block that can be reached, and in the upper half one for each other.
    private int bodyStart;
    private int bodyEnd;

    // The probe of the current block, and the range of the blocks that it dominates.
    private long probe;
    private long blockRange;

    AvailableValues(Cursor cursor) {
        super(cursor);
        forget();
    }

    /** Starts on a body in which every block has a terminator. */
    void beginBody(Body body) {
        Layout layout = body.layout();
        boolean fits = types.size() <= BLOCK && layout.blockLimit() <= LAST_POSITION / 2;
        int positions = fits ? 2 * layout.blockLimit() : 1;
        if (bodyEnd + positions > LAST_POSITION) {
            forget();
        }
        typeMask = fits ? BLOCK : 0;
        bodyStart = bodyEnd;
        bodyEnd += positions;
        tree = fits && layout.blockCount() > 1 ? cursor.blockDominators() : null;
        instructions = tableFor(Ref.INSTRUCTION, body.slotLimit());
        addArguments(body.function().valueType);
        if (tree != null) {
            addTargets(layout);
        }
    }

    void beginBlock(int block) {
        int position = positionOf(block);
        probe = probeAt(position);
        blockRange = range(position, extentOf(block));
    }

    /** Returns the type of an operand that is available here, and otherwise {@link TypeTable#NONE}. */
    int typeOf(int ref) {
        return typeAt(ref, probe);
    }

    /** Returns the type of an operand that is available at the end of a block, and otherwise {@link TypeTable#NONE}. */
    int typeAtEnd(Body body, int ref, int block) {
        int type = typeAt(ref, probeAt(positionOf(block)));
        return type == TypeTable.NONE && Ref.kind(ref) == Ref.INSTRUCTION
                ? typeAhead(body, Ref.index(ref), block)
                : type;
    }

    /** Notes that the walk has passed an instruction that is no terminator, or gives no value. */
    void define(int slot, int type) {
        instructions[slot] = blockRange | type;
    }

    /** Notes that the walk has passed a valid {@code invoke}, whose value is there past its normal edge. */
    void defineResult(Body body, int invoke) {
        int normal = Ref.index(body.operand(invoke, body.operandCount(invoke) - 2));
        if (body.type(invoke) != TypeTable.VOID && cursor.graph().predecessorCount(normal) == 1) {
            instructions[invoke] = range(positionOf(normal), extentOf(normal)) | body.type(invoke);
        }
    }

    /** Adds a constant or a global that has been checked, and that no rule looks at where it is used. */
    @NotInlined
    void admit(int constant, int type) {
        tableFor(Ref.kind(constant), Ref.index(constant) + 1)[Ref.index(constant)] = type;
    }

    private void addArguments(int signature) {
        int count = types.parameterCount(signature);
        long[] arguments = tableFor(Ref.ARGUMENT, count);
        long wholeBody = range(bodyStart, bodyEnd - bodyStart);
        for (int i = 0; i < count; i++) {
            arguments[i] = wholeBody | types.parameter(signature, i);
        }
    }

    private void addTargets(Layout layout) {
        long[] blocks = tableFor(Ref.BLOCK, layout.blockLimit());
        long entry = range(bodyStart, bodyEnd - bodyStart) | BLOCK;
        for (int block = layout.nextBlock(layout.firstBlock()); block != NONE; block = layout.nextBlock(block)) {
            blocks[block] = entry;
        }
    }

    @Inline
    private int typeAt(int ref, long place) {
        long[] table = tables[Ref.kind(ref)];
        int index = Ref.index(ref);
        if (index >= table.length) {
            return TypeTable.NONE;
        }
        long entry = table[index];
        return (~(place - entry) & GUARDS) == 0 ? (int) entry & typeMask : TypeTable.NONE;
    }

    /** Does as {@link #typeAtEnd} for an instruction that the walk may not have passed yet, as on a loop's way back. */
    private int typeAhead(Body body, int definition, int block) {
        int head = body.head(definition);
        int home = body.layout().blockOf(definition);
        if (tree == null || home == NONE || !Head.isInstruction(head) || Head.isTerminator(head)) {
            return TypeTable.NONE;
        }
        int distance = positionOf(block) - positionOf(home);
        return distance >= 0 && distance < extentOf(home) ? body.type(definition) : TypeTable.NONE;
    }

    private static long range(int start, int length) {
        return (long) start << TYPE_BITS | (long) (LAST_POSITION + 1 - start - length) << END_SHIFT;
    }

    private static long probeAt(int position) {
        return range(position, 1) | GUARDS | BLOCK;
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

    private long[] tableFor(int kind, int count) {
        return tables[kind].length < count ? grow(kind, count) : tables[kind];
    }

    private long[] grow(int kind, int count) {
        int all = kind == Ref.CONSTANT ? constants.size() : kind == Ref.GLOBAL ? globals.size() : 0;
        tables[kind] = Arrays.copyOf(tables[kind], Math.max(2 * tables[kind].length, Math.max(count, all)));
        return tables[kind];
    }

    @NotInlined
    private void forget() {
        Arrays.fill(tables, NO_ENTRIES);
        bodyEnd = 0;
    }
}
