package io.llvmkit.ir.analysis;

import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.InlineAsm;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.internal.cfg.StrongComponents;
import io.llvmkit.support.LlvmkitException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * Which functions call which by name. Intrinsics are left out as callees. Lists are snapshots; once the module has changed,
 * every question to the graph throws.
 */
public final class CallGraph {
    /** The cached graph. */
    public static final ModuleAnalysis<CallGraph> ANALYSIS = ModuleAnalysis.of("callgraph", CallGraph::new);

    /**
     * A strongly connected component: defined functions that can all reach each other by calls, or one that is in no cycle.
     *
     * @param functions the members, in the order of the module
     * @param isRecursive whether a member can call itself by name, directly or through the others
     */
    public record Scc(List<IrFunction> functions, boolean isRecursive) {
        /** Copies the list. */
        public Scc {
            functions = List.copyOf(functions);
        }
    }

    private final Stamp stamp;
    private final List<IrFunction> functions;
    private final Object2IntOpenHashMap<IrFunction> nodes = new Object2IntOpenHashMap<>();
    private final int[][] callees;
    private final IntArrayList[] callers;
    private final BitSet callsIndirectly = new BitSet();

    private CallGraph(ModuleView module) {
        stamp = Stamp.ofModule(module);
        functions = module.functions();
        callees = new int[functions.size()][];
        callers = new IntArrayList[functions.size()];
        nodes.defaultReturnValue(-1);
        for (int node = 0; node < callees.length; node++) {
            nodes.put(functions.get(node), node);
            callers[node] = new IntArrayList();
        }
        for (int node = 0; node < callees.length; node++) {
            callees[node] = functions.get(node).isDeclaration() ? new int[0] : findCallees(node);
        }
    }

    /** Returns the functions that one calls, each once, in the order of its text. */
    public List<IrFunction> callees(IrFunction caller) {
        return functionsOf(callees[nodeOf(caller)]);
    }

    /** Returns the functions that call one, each once, in the order of the module. */
    public List<IrFunction> callers(IrFunction callee) {
        return functionsOf(callers[nodeOf(callee)].toIntArray());
    }

    /** Returns whether a function calls anything but functions and inline assembly. */
    public boolean callsIndirectly(IrFunction caller) {
        return callsIndirectly.get(nodeOf(caller));
    }

    /** Returns the components of the defined functions, each after all that it calls. */
    public List<Scc> bottomUp() {
        stamp.requireCurrent("call graph");
        var components = new StrongComponents(callees);
        List<List<IrFunction>> members = new ArrayList<>();
        while (members.size() < components.count()) {
            members.add(new ArrayList<>(1));
        }
        for (int node = 0; node < callees.length; node++) {
            members.get(components.componentOf(node)).add(functions.get(node));
        }
        List<Scc> order = new ArrayList<>();
        for (List<IrFunction> group : members) {
            int first = nodes.getInt(group.get(0));
            if (!group.get(0).isDeclaration()) {
                order.add(new Scc(group, group.size() > 1 || callers[first].contains(first)));
            }
        }
        return Collections.unmodifiableList(order);
    }

    private int[] findCallees(int caller) {
        var found = new IntArrayList();
        for (CallSite call : functions.get(caller).calls()) {
            Value target = call.callee();
            if (!(target instanceof IrFunction function)) {
                callsIndirectly.set(caller, callsIndirectly.get(caller) || !(target instanceof InlineAsm));
            } else if (function.intrinsic().isEmpty()) {
                int callee = nodes.getInt(function);
                if (callers[callee].isEmpty() || callers[callee].topInt() != caller) {
                    callers[callee].add(caller);
                    found.add(callee);
                }
            }
        }
        return found.toIntArray();
    }

    private int nodeOf(IrFunction function) {
        stamp.requireCurrent("call graph");
        int node = nodes.getInt(function);
        if (node < 0) {
            throw new LlvmkitException("foreign-handle", "this call graph is that of another module");
        }
        return node;
    }

    private List<IrFunction> functionsOf(int[] found) {
        List<IrFunction> list = new ArrayList<>(found.length);
        for (int node : found) {
            list.add(functions.get(node));
        }
        return Collections.unmodifiableList(list);
    }
}
