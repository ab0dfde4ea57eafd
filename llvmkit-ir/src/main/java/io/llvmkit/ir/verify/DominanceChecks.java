package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import io.llvmkit.ir.internal.cfg.FlowGraph;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.StringJoiner;

/** A value is defined on every path to each of its uses. */
final class DominanceChecks extends Checks {
    enum Fault implements Rule {
        SELF_REFERENCE,
        USE_BEFORE_DEFINITION,
        DEFINITION_DOES_NOT_DOMINATE
    }

    /** A long path is shown by this many blocks at each end. */
    private static final int PATH_END = 4;

    DominanceChecks(Cursor cursor) {
        super(cursor);
    }

    /** Checks an operand that is an instruction of the function. */
    void checkUse(Body body, int user, int operand, int definition) {
        Layout layout = body.layout();
        int home = layout.blockOf(definition);
        int block = layout.blockOf(user);
        if (Head.is(body.head(definition), Opcode.INVOKE)
                && body.successor(definition, 0) == body.successor(definition, 1)) {
            return; // The rules of exception handling refuse this, and say it better.
        }
        if (Head.is(body.head(user), Opcode.PHI)) {
            int from = body.operand(user, operand | 1);
            if (Ref.kind(from) == Ref.BLOCK
                    && !cursor.dominators().definitionDominatesEdge(body, definition, Ref.index(from), block)) {
                reportPath(body, definition, Ref.index(from));
            }
        } else if (!(home == block && !Head.isTerminator(body.head(definition)) && layout.comesBefore(definition, user))
                && !cursor.dominators().definitionDominates(body, definition, block)) {
            String value = valueText(Ref.instruction(definition));
            if (definition == user) {
                report.here(Fault.SELF_REFERENCE, value + " is its own operand, which only a 'phi' can be");
            } else if (home == block) {
                report.here(Fault.USE_BEFORE_DEFINITION, value + " is used before it is defined")
                        .noteAt(definition, "it is defined later in the block");
            } else {
                reportPath(body, definition, block);
            }
        }
    }

    private void reportPath(Body body, int definition, int target) {
        report.here(
                        Fault.DEFINITION_DOES_NOT_DOMINATE,
                        valueText(Ref.instruction(definition)) + " is not defined on every path to this use")
                .noteAt(
                        definition,
                        "it is defined in block " + blockText(body.layout().blockOf(definition)));
        IntArrayList path = pathAround(body, definition, target);
        var text = new StringJoiner(" -> ", "this path does not define it: ", "");
        for (int i = 0; i < path.size(); i++) {
            if (i < PATH_END || i >= path.size() - PATH_END) {
                text.add(blockText(path.getInt(path.size() - 1 - i)));
            } else if (i == PATH_END) {
                text.add("...");
            }
        }
        report.note(text.toString());
    }

    /** Returns, from its end to the entry, a shortest path to a block on which an instruction gives no value. */
    private IntArrayList pathAround(Body body, int definition, int target) {
        FlowGraph graph = cursor.graph();
        int home = body.layout().blockOf(definition);
        boolean unwinds = body.opcode(definition) == Opcode.INVOKE;
        int[] cameFrom = new int[graph.nodeLimit()];
        Arrays.fill(cameFrom, NONE);
        IntArrayList queue = IntArrayList.of(graph.entry());
        for (int at = 0; at < queue.size(); at++) {
            int block = queue.getInt(at);
            int firstEdge = block != home ? 0 : unwinds ? 1 : graph.successorCount(block);
            for (int i = firstEdge; i < graph.successorCount(block); i++) {
                int next = graph.successor(block, i);
                if (cameFrom[next] == NONE && next != graph.entry()) {
                    cameFrom[next] = block;
                    queue.add(next);
                }
            }
        }
        var path = new IntArrayList();
        for (int block = target; block != NONE; block = cameFrom[block]) {
            path.add(block);
        }
        return path;
    }
}
