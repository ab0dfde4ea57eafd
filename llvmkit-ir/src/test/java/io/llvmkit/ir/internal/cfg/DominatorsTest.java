package io.llvmkit.ir.internal.cfg;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Holds the graphs to their definitions: a node dominates those that cannot be reached without it. */
class DominatorsTest {
    private static int[][] randomEdges(long seed) {
        var random = new Random(seed);
        int[][] edges = new int[1 + random.nextInt(14)][];
        for (int i = 0; i < edges.length; i++) {
            edges[i] = random.ints(random.nextInt(4), 0, edges.length).toArray();
        }
        return edges;
    }

    /** Returns the nodes that a path from {@code start} leads to, over the edges (node, index) that are allowed. */
    private static BitSet reached(FlowGraph graph, int start, BiPredicate<Integer, Integer> allowed) {
        var seen = new BitSet();
        seen.set(start);
        List<Integer> queue = new ArrayList<>(List.of(start));
        for (int at = 0; at < queue.size(); at++) {
            int node = queue.get(at);
            for (int i = 0; i < graph.successorCount(node); i++) {
                if (allowed.test(node, i) && !seen.get(graph.successor(node, i))) {
                    seen.set(graph.successor(node, i));
                    queue.add(graph.successor(node, i));
                }
            }
        }
        return seen;
    }

    private static void assertFollowsDefinition(Dominators tree) {
        FlowGraph graph = tree.graph();
        for (int each = 0; each < graph.nodeLimit(); each++) {
            int top = each;
            BitSet without = reached(graph, graph.entry(), (from, i) -> from != top);
            without.clear(top);
            List<Integer> children = new ArrayList<>();
            for (int child = tree.firstChild(top); child != NONE; child = tree.nextSibling(child)) {
                children.add(child);
                assertThat(tree.depth(child)).isEqualTo(tree.depth(top) + 1);
            }
            for (int node = 0; node < graph.nodeLimit(); node++) {
                assertThat(tree.dominates(top, node)).isEqualTo(!without.get(node));
                assertThat(children.contains(node)).isEqualTo(tree.immediateDominator(node) == top);
            }
        }
    }

    @Property(seed = "1", tries = 600)
    void dominatorsAndPostDominatorsFollowTheDefinition(@ForAll long seed) {
        int[][] edges = randomEdges(seed);
        // A graph that was loaded before must leave no trace.
        var tree = Dominators.of(Sketch.ofEdges(randomEdges(~seed)).body);
        tree.graph().load(Sketch.ofEdges(edges).body);
        assertFollowsDefinition(tree.compute());
        int[] exits = IntStream.range(0, edges.length)
                .filter(node -> edges[node].length == 0)
                .toArray();
        assertFollowsDefinition(new Dominators(tree.graph().reversed(exits)).compute());
    }

    /** Each sweep over the edges of such a graph reaches one more block, so the general algorithm takes over. */
    @Property(seed = "4", tries = 5)
    void blocksThatAreLaidOutBackwardsFollowTheDefinition(@ForAll long seed) {
        var random = new Random(seed);
        int[][] edges = new int[150][];
        edges[0] = new int[] {edges.length - 1};
        for (int i = 1; i < edges.length; i++) {
            int other = Math.min(edges.length - 1, Math.max(1, i - 2 + random.nextInt(12)));
            edges[i] = new int[] {Math.max(1, i - 1), other};
        }
        assertFollowsDefinition(Dominators.of(Sketch.ofEdges(edges).body));
    }

    @Property(seed = "2", tries = 300)
    void anEdgeDominatesWhatCannotBeReachedWithoutIt(@ForAll long seed) {
        int[][] edges = randomEdges(seed);
        var tree = Dominators.of(Sketch.ofEdges(edges).body);
        for (int each = 0; each < edges.length; each++) {
            for (int edge = 0; edge < edges[each].length; edge++) {
                int from = each;
                int index = edge;
                BitSet without = reached(tree.graph(), 0, (node, i) -> node != from || i != index);
                for (int node = 0; node < edges.length; node++) {
                    assertThat(tree.edgeDominates(from, edges[from][index], node))
                            .isEqualTo(!without.get(node));
                }
            }
        }
    }

    @Property(seed = "3", tries = 300)
    void theOutermostCyclesAreTheStronglyConnectedParts(@ForAll long seed) {
        int[][] edges = randomEdges(seed);
        var tree = Dominators.of(Sketch.ofEdges(edges).body);
        var cycles = new Cycles(tree.graph());
        List<BitSet> closure = IntStream.range(0, edges.length)
                .mapToObj(node -> reached(tree.graph(), node, (from, i) -> true))
                .toList();
        closure.get(0).stream().forEach(node -> {
            int cycle = cycles.innermost(node);
            assertThat(cycle != NONE)
                    .isEqualTo(IntStream.of(edges[node])
                            .anyMatch(next -> closure.get(next).get(node)));
            while (cycle != NONE && cycles.parent(cycle) != NONE) {
                cycle = cycles.parent(cycle);
            }
            boolean headerDominates = true;
            for (int other = 0; cycle != NONE && other < edges.length; other++) {
                assertThat(cycles.contains(cycle, other))
                        .isEqualTo(closure.get(node).get(other)
                                && closure.get(other).get(node));
                headerDominates &= !cycles.contains(cycle, other) || tree.dominates(cycle, other);
            }
            assertThat(cycle == NONE || cycles.isReducible(cycle)).isEqualTo(headerDominates);
        });
    }

    @Test
    void aLongChainWithBackEdgesNeedsNoDeepStack() {
        int length = 300_000;
        int[][] edges = new int[length][];
        for (int i = 0; i < length; i++) {
            edges[i] = i + 1 < length ? new int[] {i + 1} : new int[] {1};
        }
        var tree = Dominators.of(Sketch.ofEdges(edges).body);
        assertThat(tree.depth(length - 1)).isEqualTo(length - 1);
        assertThat(tree.graph().postOrder(0)).isEqualTo(length - 1);
    }
}
