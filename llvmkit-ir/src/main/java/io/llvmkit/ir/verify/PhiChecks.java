package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import io.llvmkit.ir.internal.cfg.FlowGraph;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.Opcode;

/** Phis open their block, and have one entry for each edge that leads to it. */
final class PhiChecks extends Checks {
    enum Fault implements Rule {
        PHI_POSITION,
        PHI_TOKEN,
        PHI_MISSING_ENTRY,
        PHI_EXTRA_ENTRY,
        PHI_CONFLICT
    }

    // By block, and all zero between two phis: the edges from it that have no entry yet, and the value of its entries.
    private int[] openEdges = {};
    private int[] values = {};

    private final AvailableValues available;

    /** By block: {@link #round} for a predecessor of the current one whose entry is yet to come. */
    private int[] rounds = {};

    private int round;

    /** The phi that last used up a round, and so left the next ready for its neighbour. */
    private int lastPlain;

    PhiChecks(Cursor cursor, AvailableValues available) {
        super(cursor);
        this.available = available;
    }

    void beginBody() {
        lastPlain = NONE;
    }

    /** Returns whether a phi is well placed, and has one available value of its type for each of some distinct predecessors. */
    boolean isPlainlyValid(Body body, int phi) {
        int previous = body.layout().previousEntry(phi);
        int block = body.layout().blockOf(phi);
        int left = body.operandCount(phi);
        if (left != 2 * cursor.graph().predecessorCount(block)
                || (previous != NONE && !Head.is(body.head(previous), Opcode.PHI))) {
            return false;
        }
        if (previous == NONE || previous != lastPlain) {
            startRound(block);
        }
        while (left > 0 && takeEntry(body, phi, left - 2)) {
            left -= 2;
        }
        round++;
        lastPlain = left == 0 ? phi : NONE;
        return left == 0;
    }

    private void startRound(int block) {
        FlowGraph graph = cursor.graph();
        if (rounds.length < graph.nodeLimit()) {
            rounds = new int[2 * graph.nodeLimit()];
        }
        round++;
        for (int i = graph.predecessorCount(block) - 1; i >= 0; i--) {
            rounds[graph.predecessor(block, i)] = round;
        }
    }

    private boolean takeEntry(Body body, int phi, int operand) {
        int from = body.operand(phi, operand + 1);
        if (Ref.kind(from) != Ref.BLOCK || Ref.index(from) >= rounds.length || rounds[Ref.index(from)] != round) {
            return false;
        }
        rounds[Ref.index(from)] = round + 1;
        return available.typeAtEnd(body, body.operand(phi, operand), Ref.index(from)) == body.type(phi);
    }

    void check(Body body, int phi) {
        int previous = body.layout().previousInstruction(phi);
        if (previous != NONE && !Head.is(body.head(previous), Opcode.PHI)) {
            report.here(Fault.PHI_POSITION, "a 'phi' must come before all other instructions of its block")
                    .noteAt(previous, "this comes before it");
        }
        if (isTokenLike(body.type(phi))) {
            report.here(Fault.PHI_TOKEN, "a 'phi' cannot merge values of type " + typeText(body.type(phi)));
        }
        FlowGraph graph = cursor.graph();
        if (values.length < graph.nodeLimit()) {
            openEdges = new int[graph.nodeLimit()];
            values = new int[graph.nodeLimit()];
        }
        int block = body.layout().blockOf(phi);
        int edges = graph.predecessorCount(block);
        for (int i = 0; i < edges; i++) {
            openEdges[graph.predecessor(block, i)]++;
        }
        boolean sound = checkEntries(body, phi, block);
        for (int i = 0; i < edges; i++) {
            int from = graph.predecessor(block, i);
            if (sound && openEdges[from] != 0) {
                String which = values[from] == Ref.NONE
                        ? "no entry for its predecessor "
                        : "fewer entries than there are edges from ";
                report.here(Fault.PHI_MISSING_ENTRY, "the 'phi' has " + which + blockText(from))
                        .noteAt(body.layout().terminator(from), "the edge starts here");
            }
            openEdges[from] = 0;
            values[from] = Ref.NONE;
        }
    }

    private boolean checkEntries(Body body, int phi, int block) {
        for (int i = 0, count = body.operandCount(phi); i < count; i += 2) {
            int value = body.operand(phi, i);
            int from = Ref.index(body.operand(phi, i + 1));
            if (openEdges[from] == 0) {
                report.here(
                        Fault.PHI_EXTRA_ENTRY,
                        values[from] == Ref.NONE
                                ? "the 'phi' has an entry for " + blockText(from) + ", which does not branch to "
                                        + blockText(block)
                                : "the 'phi' has more entries than there are edges from " + blockText(from));
                return false;
            }
            if (values[from] != Ref.NONE && values[from] != value) {
                report.here(
                        Fault.PHI_CONFLICT,
                        "the entries for " + blockText(from) + " must agree, but they are " + valueText(values[from])
                                + " and " + valueText(value));
                return false;
            }
            openEdges[from]--;
            values[from] = value;
        }
        return true;
    }
}
