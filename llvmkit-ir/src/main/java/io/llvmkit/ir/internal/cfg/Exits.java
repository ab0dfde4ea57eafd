package io.llvmkit.ir.internal.cfg;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import io.llvmkit.ir.internal.store.Layout;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Chooses the roots of a post-dominator tree: each block without successors, and one block of each endless loop. Of such a
 * loop it takes the block that LLVM does, the last that a walk finds. Those walks can take quadratic time, so they have a
 * budget, after which the loop's last block in the text is taken.
 */
public final class Exits {
    private static final int STEPS_PER_BLOCK = 64;

    private final FlowGraph graph;
    private final IntArrayList blocks = new IntArrayList();
    private final IntArrayList pending = new IntArrayList();
    private final BitSet reachesExit = new BitSet();
    private long budget;

    private Exits(FlowGraph graph, Layout layout) {
        this.graph = graph;
        for (int block = layout.firstBlock(); block != NONE; block = layout.nextBlock(block)) {
            blocks.add(block);
        }
        budget = (long) STEPS_PER_BLOCK * blocks.size();
    }

    public static int[] of(FlowGraph graph, Layout layout) {
        return new Exits(graph, layout).find();
    }

    private int[] find() {
        var exits = new IntArrayList();
        for (int i = 0; i < blocks.size(); i++) {
            if (graph.successorCount(blocks.getInt(i)) == 0) {
                exits.add(blocks.getInt(i));
                markWhatReaches(blocks.getInt(i));
            }
        }
        if (reachesExit.cardinality() < blocks.size()) {
            addEndlessLoops(exits);
        }
        return exits.toIntArray();
    }

    private void addEndlessLoops(IntArrayList exits) {
        int[][] successors = successorsInTextOrder();
        var components = new StrongComponents(successors);
        var isLeft = new BitSet();
        int[] chosen = new int[components.count()];
        Arrays.fill(chosen, NONE);
        for (int block : blocks.toIntArray()) {
            int component = components.componentOf(block);
            chosen[component] = reachesExit.get(block) ? NONE : block;
            for (int next : successors[block]) {
                if (components.componentOf(next) != component) {
                    isLeft.set(component);
                }
            }
        }
        int[] lastWalk = new int[graph.nodeLimit()];
        for (int i = 0; i < blocks.size() && budget > 0; i++) {
            if (!reachesExit.get(blocks.getInt(i))) {
                int furthest = furthestFrom(blocks.getInt(i), successors, lastWalk);
                chosen[components.componentOf(furthest)] = furthest;
                markWhatReaches(furthest);
            }
        }
        for (int component = 0; component < chosen.length; component++) {
            if (chosen[component] != NONE && !isLeft.get(component)) {
                exits.add(chosen[component]);
            }
        }
    }

    private int[][] successorsInTextOrder() {
        int[] positions = new int[graph.nodeLimit()];
        for (int i = 0; i < blocks.size(); i++) {
            positions[blocks.getInt(i)] = i;
        }
        int[][] successors = new int[graph.nodeLimit()][];
        for (int node = 0; node < successors.length; node++) {
            successors[node] = new int[graph.successorCount(node)];
            for (int i = 0; i < successors[node].length; i++) {
                successors[node][i] = graph.successor(node, i);
            }
            IntArrays.mergeSort(successors[node], (a, b) -> positions[a] - positions[b]);
        }
        return successors;
    }

    private int furthestFrom(int start, int[][] successors, int[] lastWalk) {
        int furthest = start;
        for (pending.push(start); !pending.isEmpty(); budget--) {
            int node = pending.popInt();
            if (lastWalk[node] != start + 1) {
                lastWalk[node] = start + 1;
                furthest = node;
                pending.addElements(pending.size(), successors[node]);
            }
        }
        return furthest;
    }

    private void markWhatReaches(int exit) {
        for (pending.push(exit); !pending.isEmpty(); ) {
            int node = pending.popInt();
            for (int i = 0; !reachesExit.get(node) && i < graph.predecessorCount(node); i++) {
                pending.push(graph.predecessor(node, i));
            }
            reachesExit.set(node);
        }
    }
}
