package io.llvmkit.ir.internal.cfg;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** The strongly connected components of any graph, by Tarjan's algorithm. No edge leads to a higher component. */
public final class StrongComponents {
    private static final int OPEN = -1;

    private final int[] components;
    private int count;

    /** Finds the components of the graph in which node {@code n} has an edge to each of {@code successors[n]}. */
    public StrongComponents(int[][] successors) {
        components = new int[successors.length];
        Arrays.fill(components, OPEN);
        // For an open node, one more than its place in `open`, and the least such number that it is known to reach.
        int[] place = new int[successors.length];
        int[] low = new int[successors.length];
        int[] walked = new int[successors.length];
        var open = new IntArrayList();
        var path = new IntArrayList();
        for (int root = 0; root < successors.length; root++) {
            if (place[root] == 0) {
                path.push(root);
            }
            while (!path.isEmpty()) {
                int node = path.topInt();
                if (place[node] == 0) {
                    open.push(node);
                    place[node] = open.size();
                    low[node] = open.size();
                } else if (walked[node] == successors[node].length) {
                    path.popInt();
                    if (low[node] == place[node]) {
                        close(open, place[node] - 1);
                    }
                } else if (place[successors[node][walked[node]]] == 0) {
                    path.push(successors[node][walked[node]]);
                } else {
                    int next = successors[node][walked[node]++];
                    low[node] = components[next] == OPEN ? Math.min(low[node], low[next]) : low[node];
                }
            }
        }
    }

    public int count() {
        return count;
    }

    public int componentOf(int node) {
        return components[node];
    }

    private void close(IntArrayList open, int remaining) {
        while (open.size() > remaining) {
            components[open.popInt()] = count;
        }
        count++;
    }
}
