package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.Body.NONE;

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

    PhiChecks(Cursor cursor) {
        super(cursor);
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
