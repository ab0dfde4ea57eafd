package io.llvmkit.ir.internal.cfg;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntLists;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;

/** The dominance frontiers of a tree. Answers are in the pre-order of its graph. */
public final class Frontiers {
    private final Dominators tree;
    private final FlowGraph graph;

    /** For each node, the least depth of a node to which an edge leads from its subtree, tree edges aside. */
    private final int[] shallowestTarget;

    /** All frontiers, which can take quadratic space and so are found only when one is asked for. */
    private volatile IntList[] all = {};

    public Frontiers(Dominators tree) {
        this.tree = tree;
        this.graph = tree.graph();
        shallowestTarget = new int[graph.nodeLimit()];
        Arrays.fill(shallowestTarget, Integer.MAX_VALUE);
        for (int position = graph.reachableCount() - 1; position >= 0; position--) {
            int node = tree.preOrder(position);
            for (int i = 0; i < graph.successorCount(node); i++) {
                int next = graph.successor(node, i);
                if (tree.immediateDominator(next) != node) {
                    shallowestTarget[node] = Math.min(shallowestTarget[node], tree.depth(next));
                }
            }
            int parent = tree.immediateDominator(node);
            if (parent != NONE) {
                shallowestTarget[parent] = Math.min(shallowestTarget[parent], shallowestTarget[node]);
            }
        }
    }

    /** Returns the nodes that a node does not strictly dominate, although it dominates a predecessor. */
    public IntList of(int node) {
        if (all.length == 0) {
            all = findAll();
        }
        return all[node];
    }

    /** Returns the iterated frontier of some nodes, going only through those that pass a test (Sreedhar and Gao). */
    public IntList iterated(IntList seeds, IntPredicate wanted) {
        var found = new IntArrayList();
        var seen = new IntOpenHashSet();
        var walked = new IntOpenHashSet();
        var pending = new IntArrayList();
        var deepestFirst = new PriorityQueue<Integer>((a, b) -> tree.depth(b) - tree.depth(a));
        deepestFirst.addAll(seeds);
        while (!deepestFirst.isEmpty()) {
            int root = deepestFirst.remove();
            for (pending.push(root); !pending.isEmpty(); ) {
                int node = pending.popInt();
                if (shallowestTarget[node] > tree.depth(root) || !walked.add(node)) {
                    continue;
                }
                for (int i = 0; i < graph.successorCount(node); i++) {
                    int next = graph.successor(node, i);
                    if (tree.depth(next) <= tree.depth(root) && seen.add(next) && wanted.test(next)) {
                        found.add(next);
                        deepestFirst.add(next);
                    }
                }
                for (int child = tree.firstChild(node); child != NONE; child = tree.nextSibling(child)) {
                    pending.push(child);
                }
            }
        }
        found.sort((int a, int b) -> graph.preOrderOf(a) - graph.preOrderOf(b));
        return found;
    }

    private IntList[] findAll() {
        IntList[] frontiers = new IntList[graph.nodeLimit()];
        Arrays.fill(frontiers, IntLists.emptyList());
        for (int position = 0; position < graph.reachableCount(); position++) {
            int join = graph.preOrder(position);
            for (int i = 0; i < graph.predecessorCount(join); i++) {
                int node = graph.predecessor(join, i);
                while (node != tree.immediateDominator(join) && tree.isReachable(node)) {
                    if (frontiers[node].isEmpty()) {
                        frontiers[node] = new IntArrayList(2);
                    } else if (frontiers[node].getInt(frontiers[node].size() - 1) == join) {
                        break;
                    }
                    frontiers[node].add(join);
                    node = tree.immediateDominator(node);
                }
            }
        }
        return frontiers;
    }
}
