package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.NodeBatch;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** One thread's uses and definitions of numbered nodes in an optimistic parse, where each number has its node from the start. */
final class NumberedNodes {
    private final ModuleScope scope;
    private final NodeBatch batch;
    private final boolean[] used;

    /** This, and those of the other threads. */
    private final List<NumberedNodes> all = new ArrayList<>(List.of(this));

    NumberedNodes(ModuleScope scope, IntArrayList duplicates) {
        this.scope = scope;
        this.batch = new NodeBatch(scope.module.nodes(), duplicates);
        this.used = new boolean[scope.nodeCount];
    }

    int use(long number) {
        int node = scope.numberedNode(number);
        used[(int) number] = true;
        return node;
    }

    void define(long number, NodeDraft draft, boolean distinct, int offset) {
        batch.define(scope.numberedNode(number), draft.kind, distinct, draft.content, draft.length, offset);
    }

    /** Completes the definitions so far. */
    void flush() {
        batch.flush();
        if (batch.anyRedefined()) {
            throw new ModuleScope.Setback();
        }
    }

    void absorb(NumberedNodes other) {
        all.add(other);
    }

    /** Ends the attempt if a number has been used but not defined. */
    void requireDefined() {
        int undefined = scope.nodeCount;
        for (NumberedNodes each : all) {
            undefined -= each.batch.definedCount();
        }
        for (int number = 0; undefined > 0 && number < scope.nodeCount; number++) {
            if (!scope.module.nodes().isDefined(scope.numberedNode(number)) && isUsed(number)) {
                throw new ModuleScope.Setback();
            }
        }
    }

    private boolean isUsed(int number) {
        return all.stream().anyMatch(each -> each.used[number]);
    }
}
