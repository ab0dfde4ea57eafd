package io.llvmkit.ir.internal.cfg;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The dominator tree of a {@link FlowGraph}. As in LLVM, everything dominates an unreachable node, which itself dominates
 * no reachable one. Where there is no node, the answer is {@link Body#NONE}.
 */
public final class Dominators {
    // The record of a node, all zero if it is unreachable. Its subtree is the SIZE nodes from POSITION on in `order`.
    private static final int PARENT_PLUS_ONE = 0;
    private static final int POSITION = 1;
    private static final int SIZE = 2;
    private static final int DEPTH = 3;
    private static final int PLACED_BELOW = 4;
    private static final int NODE_SIZE = 5;

    private final FlowGraph graph;
    private final ImmediateDominators finder;
    private int[] nodes = FlowGraph.NO_INTS;
    private int[] order = FlowGraph.NO_INTS;
    /** From index 1 on, the reachable nodes in the order in which they get their places: each after its dominators. */
    private int[] sequence = FlowGraph.NO_INTS;

    private @Nullable Splits splits;

    /** Makes a tree that is empty until {@link #compute} is called. */
    public Dominators(FlowGraph graph) {
        this.graph = graph;
        this.finder = new ImmediateDominators(graph);
    }

    /** Returns the tree of a body. */
    public static Dominators of(Body body) {
        return new Dominators(new FlowGraph().load(body)).compute();
    }

    /** Returns the tree of a body whose {@linkplain ImmediateDominators#of immediate dominators} are known. */
    public static Dominators of(Body body, int[] parents) {
        return new Dominators(new FlowGraph().load(body)).numberAlongWalk(parents);
    }

    /** Makes this the tree of what its graph holds now. Children are in the pre-order of the graph. */
    public Dominators compute() {
        return numberAlongWalk(finder.compute());
    }

    /** Does as {@link #compute} for a graph that has only successors. Questions about edges still need its predecessors. */
    public Dominators computeInAnyOrder() {
        int[] parents = finder.compute();
        // The nodes that cannot be reached all land in the cell before the first.
        sequence = FlowGraph.fitted(sequence, graph.nodeLimit() + 1);
        for (int node = graph.nodeLimit() - 1; node >= 0; node--) {
            sequence[finder.rank(node)] = node;
        }
        return number(parents, finder.reachableCount());
    }

    public FlowGraph graph() {
        return graph;
    }

    /**
     * Returns where to record that blocks have been split or merged. From then on the graph is out of date, and with it depths,
     * children, orders, and all about edges and the results of {@code invoke}.
     */
    public Splits splits() {
        if (splits == null) {
            splits = new Splits(this);
        }
        return splits;
    }

    public boolean hasSplits() {
        return splits != null;
    }

    public boolean isReachable(int node) {
        return splits == null ? size(node) != 0 : splits.isReachable(node);
    }

    public int immediateDominator(int node) {
        return splits == null ? nodes[NODE_SIZE * node + PARENT_PLUS_ONE] - 1 : splits.immediateDominator(node);
    }

    /** Returns how many nodes strictly dominate a reachable one. */
    public int depth(int node) {
        return nodes[NODE_SIZE * node + DEPTH];
    }

    public int firstChild(int node) {
        return size(node) > 1 ? order[position(node) + 1] : NONE;
    }

    public int nextSibling(int node) {
        int parent = immediateDominator(node);
        int next = position(node) + size(node);
        return parent != NONE && next < position(parent) + size(parent) ? order[next] : NONE;
    }

    public IntArrayList children(int node) {
        var children = new IntArrayList();
        for (int child = firstChild(node); child != NONE; child = nextSibling(child)) {
            children.add(child);
        }
        return children;
    }

    /** Returns the reachable node at a position of the tree's pre-order, in which a node precedes all that it dominates. */
    public int preOrder(int position) {
        return order[position];
    }

    /** Returns the position of a reachable node in the tree's {@linkplain #preOrder pre-order}. */
    public int position(int node) {
        return nodes[NODE_SIZE * node + POSITION];
    }

    /** Returns how many reachable nodes a node dominates, itself included. */
    public int size(int node) {
        return nodes[NODE_SIZE * node + SIZE];
    }

    /** Returns whether every path from the entry to {@code node} passes {@code dominator}, in constant time. */
    public boolean dominates(int dominator, int node) {
        if (splits != null) {
            return splits.dominates(dominator, node);
        }
        int distance = position(node) - position(dominator);
        return (distance >= 0 && distance < size(dominator)) || !isReachable(node);
    }

    /** Returns the deepest node that dominates two reachable ones. */
    public int nearestCommonDominator(int first, int second) {
        int common = splits != null || depth(first) < depth(second) ? first : second;
        while (!dominates(common, first) || !dominates(common, second)) {
            common = immediateDominator(common);
        }
        return common;
    }

    /** Returns whether every path from the entry to {@code node} takes an edge, which must be the only one of its kind. */
    public boolean edgeDominates(int from, int to, int node) {
        if (!dominates(to, node)) {
            return false;
        }
        int parallelEdges = 0;
        for (int i = graph.predecessorCount(to) - 1; i >= 0; i--) {
            int predecessor = graph.predecessor(to, i);
            if (predecessor == from ? ++parallelEdges > 1 : !dominates(to, predecessor)) {
                return !isReachable(node);
            }
        }
        return (parallelEdges == 1 && to != graph.entry()) || !isReachable(node);
    }

    /** Returns whether the value of an instruction is there when another block starts. */
    public boolean definitionDominates(Body body, int definition, int block) {
        int home = body.layout().blockOf(definition);
        if (body.opcode(definition) == Opcode.INVOKE) {
            return edgeDominates(home, body.successor(definition, 0), block);
        }
        return home == block ? !isReachable(block) : dominates(home, block);
    }

    /** Returns whether the value of an instruction is there when an edge is taken, as a phi at its end needs. */
    public boolean definitionDominatesEdge(Body body, int definition, int from, int to) {
        if (body.layout().blockOf(definition) != from) {
            return definitionDominates(body, definition, from);
        }
        return body.opcode(definition) != Opcode.INVOKE
                || body.successor(definition, 0) == to
                || definitionDominates(body, definition, from);
    }

    /** Returns whether the value of an instruction is there whenever another starts. A phi starts with its block. */
    public boolean instructionDominates(Body body, int definition, int user) {
        Layout layout = body.layout();
        int block = layout.blockOf(user);
        if (block != layout.blockOf(definition) || !isReachable(block) || body.opcode(user) == Opcode.PHI) {
            return definitionDominates(body, definition, block);
        }
        return layout.comesBefore(definition, user);
    }

    /** Returns whether the value of an instruction could be this operand of another. */
    public boolean dominatesUse(Body body, int definition, int user, int operand) {
        if (body.opcode(user) != Opcode.PHI) {
            return instructionDominates(body, definition, user);
        }
        int from = Ref.index(body.operand(user, operand | 1));
        return definitionDominatesEdge(body, definition, from, body.layout().blockOf(user));
    }

    private Dominators numberAlongWalk(int[] parents) {
        sequence = FlowGraph.fitted(sequence, graph.reachableCount() + 1);
        for (int vertex = 0; vertex < graph.reachableCount(); vertex++) {
            sequence[vertex + 1] = graph.preOrder(vertex);
        }
        return number(parents, graph.reachableCount());
    }

    private Dominators number(int[] parents, int count) {
        splits = null;
        nodes = FlowGraph.zeroed(nodes, NODE_SIZE * graph.nodeLimit());
        order = FlowGraph.fitted(order, count);
        if (count == 0) {
            return this;
        }
        for (int i = count; i > 1; i--) {
            addToParent(sequence[i], parents[sequence[i]]);
        }
        nodes[NODE_SIZE * graph.entry() + SIZE] = count;
        order[0] = graph.entry();
        for (int i = 2; i <= count; i++) {
            place(sequence[i]);
        }
        return this;
    }

    private void addToParent(int node, int parent) {
        nodes[NODE_SIZE * node + PARENT_PLUS_ONE] = parent + 1;
        nodes[NODE_SIZE * parent + SIZE] += ++nodes[NODE_SIZE * node + SIZE];
    }

    private void place(int node) {
        int parent = nodes[NODE_SIZE * node + PARENT_PLUS_ONE] - 1;
        int position = position(parent) + 1 + nodes[NODE_SIZE * parent + PLACED_BELOW];
        nodes[NODE_SIZE * parent + PLACED_BELOW] += size(node);
        nodes[NODE_SIZE * node + POSITION] = position;
        nodes[NODE_SIZE * node + DEPTH] = depth(parent) + 1;
        order[position] = node;
    }
}
