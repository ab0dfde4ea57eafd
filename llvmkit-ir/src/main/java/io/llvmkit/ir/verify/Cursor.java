package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import io.llvmkit.ir.internal.cfg.Dominators;
import io.llvmkit.ir.internal.cfg.FlowGraph;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where one thread of the verifier is, and the control flow of that body, which is computed when first asked for. */
final class Cursor {
    final ModuleFacts facts;
    final Reporter report;
    final RareAttributes rareAttributes;

    /** The slot that is being checked, or {@link Body#NONE}. */
    int slot = NONE;

    private final FlowGraph graph = new FlowGraph();
    private final Dominators dominators = new Dominators(graph);
    private @Nullable GlobalData global;
    private @Nullable Body body;
    private boolean hasGraph;
    private boolean hasDominators;

    Cursor(ModuleFacts facts) {
        this.facts = facts;
        this.rareAttributes = new RareAttributes(facts.module.attributes());
        this.report = new Reporter(facts.module, this);
    }

    /** Moves to a global, or with null to the module as a whole. */
    void moveTo(@Nullable GlobalData newGlobal) {
        global = newGlobal;
        body = null;
        slot = NONE;
        hasGraph = false;
        hasDominators = false;
        body = newGlobal instanceof FunctionData function ? function.body() : null;
    }

    @Nullable
    GlobalData global() {
        return global;
    }

    /** Returns the body of the function that is being checked, which must have one. */
    Body body() {
        return Objects.requireNonNull(body);
    }

    /** Returns the graph of the body, with its predecessors but without a walk. */
    FlowGraph graph() {
        return forwardGraph().withPredecessors();
    }

    /** Returns the block that all the edges into a block come from, or {@link Body#NONE} if there is not just one. */
    int onlyPredecessor(int block) {
        int count = graph().predecessorCount(block);
        for (int i = 1; i < count; i++) {
            if (graph.predecessor(block, i) != graph.predecessor(block, 0)) {
                return NONE;
            }
        }
        return count == 0 ? NONE : graph.predecessor(block, 0);
    }

    Dominators dominators() {
        graph();
        return blockDominators();
    }

    /** Returns the dominators for questions about blocks alone, which need no predecessors. */
    Dominators blockDominators() {
        if (!hasDominators) {
            forwardGraph();
            dominators.computeInAnyOrder();
            hasDominators = true;
        }
        return dominators;
    }

    private FlowGraph forwardGraph() {
        if (!hasGraph) {
            graph.loadSuccessors(body());
            hasGraph = true;
        }
        return graph;
    }
}
