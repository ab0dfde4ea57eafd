package io.llvmkit.ir.internal.cfg;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * The nested cycles of a graph, irreducible ones too. A cycle is known by its <em>header</em>, the node of it that the
 * graph's walk enters first. Where there is no cycle, the answer is {@code Body.NONE}.
 */
public final class Cycles {
    private final FlowGraph graph;
    private final int[] postOrderOf;
    private final int[] innermost;
    private final int[] parents;

    /** For a header, a cycle around its own, as far out as was known when it was last asked for. */
    private final int[] outermost;

    private final Int2ObjectOpenHashMap<IntArrayList> sideEntries = new Int2ObjectOpenHashMap<>();
    private final IntArrayList pending = new IntArrayList();

    public Cycles(FlowGraph graph) {
        this.graph = graph;
        postOrderOf = new int[graph.nodeLimit()];
        innermost = new int[graph.nodeLimit()];
        Arrays.fill(innermost, NONE);
        parents = innermost.clone();
        outermost = innermost.clone();
        for (int position = 0; position < graph.reachableCount(); position++) {
            postOrderOf[graph.postOrder(position)] = position;
        }
        for (int position = graph.reachableCount() - 1; position >= 0; position--) {
            discover(graph.preOrder(position));
        }
    }

    /** Returns the smallest cycle that a node is in. */
    public int innermost(int node) {
        return innermost[node];
    }

    public int parent(int cycle) {
        return parents[cycle];
    }

    public boolean contains(int cycle, int node) {
        int current = innermost[node];
        while (current != NONE && current != cycle) {
            current = parents[current];
        }
        return current == cycle;
    }

    /** Returns whether a cycle can be entered only at its header. */
    public boolean isReducible(int cycle) {
        return !sideEntries.containsKey(cycle);
    }

    private void discover(int header) {
        followPredecessors(header, header);
        if (!pending.isEmpty()) {
            innermost[header] = header;
        }
        while (!pending.isEmpty()) {
            int node = pending.popInt();
            if (innermost[node] == NONE) {
                innermost[node] = header;
                followPredecessors(header, node);
                continue;
            }
            int child = outermostAround(innermost[node]);
            if (child != header) {
                parents[child] = header;
                outermost[child] = header;
                followPredecessors(header, child);
                for (int i = 0;
                        !isReducible(child) && i < sideEntries.get(child).size();
                        i++) {
                    followPredecessors(header, sideEntries.get(child).getInt(i));
                }
            }
        }
    }

    private void followPredecessors(int header, int node) {
        boolean isEntered = false;
        for (int i = 0; i < graph.predecessorCount(node); i++) {
            int from = graph.predecessor(node, i);
            if (graph.preOrderOf(from) >= graph.preOrderOf(header) && postOrderOf[from] <= postOrderOf[header]) {
                pending.add(from);
            } else {
                isEntered |= graph.isReachable(from);
            }
        }
        if (isEntered && node != header) {
            if (isReducible(header)) {
                sideEntries.put(header, new IntArrayList());
            }
            sideEntries.get(header).add(node);
        }
    }

    private int outermostAround(int cycle) {
        int root = cycle;
        while (outermost[root] != NONE) {
            root = outermost[root];
        }
        for (int current = cycle; current != root; ) {
            int next = outermost[current];
            outermost[current] = root;
            current = next;
        }
        return root;
    }
}
