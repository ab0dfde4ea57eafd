package io.llvmkit.ir.analysis;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.InvokeInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.SwitchInst;
import io.llvmkit.ir.Terminator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Writes graphs in the DOT language. Names appear as in the text of the IR, and no name can break out of its label. */
public final class Graphviz {
    /** Longer lines are cut short, since they would make the picture unreadable. */
    private static final int MAX_LINE = 160;

    private static final String DASHED = "style=dashed";

    private final StringBuilder out = new StringBuilder();
    private final Map<Object, Integer> nodes = new HashMap<>();

    private Graphviz(String title) {
        out.append("digraph {\n  label=").append(quoted(title, "")).append(";\n  labelloc=t;\n");
        for (String part : List.of("graph [", "node [shape=box, ", "edge [")) {
            out.append("  ").append(part).append("fontname=monospace, fontsize=10];\n");
        }
    }

    /** Returns the blocks and edges of a defined function. Unreachable blocks and retreating edges are dashed. */
    public static String controlFlow(IrFunction function, boolean withInstructions) {
        ControlFlowGraph flow = ControlFlowGraph.ANALYSIS.get(function);
        var graph = new Graphviz("Control flow of " + function.toNameString());
        for (BasicBlock block : function.blocks()) {
            graph.node(block, label(block, withInstructions), !flow.isReachable(block));
        }
        for (ControlFlowGraph.Edge edge : flow.edges()) {
            graph.edge(edge.from(), edge.to(), condition(edge), flow.isRetreating(edge));
        }
        return graph.finish();
    }

    /** Returns the dominator tree of a defined function. Unreachable blocks are dashed. */
    public static String dominatorTree(IrFunction function, boolean withInstructions) {
        DominatorTree tree = DominatorTree.ANALYSIS.get(function);
        return tree("Dominators of ", function, withInstructions, tree::immediateDominator);
    }

    /** Returns the post-dominator tree of a defined function. Unreachable blocks are dashed. */
    public static String postDominatorTree(IrFunction function, boolean withInstructions) {
        PostDominatorTree tree = PostDominatorTree.ANALYSIS.get(function);
        return tree("Post-dominators of ", function, withInstructions, tree::immediatePostDominator);
    }

    /** Returns the call graph, without intrinsics. Declarations are dashed, as is one node for all indirect calls. */
    public static String callGraph(ModuleView module) {
        CallGraph calls = CallGraph.ANALYSIS.get(module);
        List<IrFunction> functions = new ArrayList<>(module.functions());
        functions.removeIf(function -> function.intrinsic().isPresent());
        var graph = new Graphviz("Calls in " + module.id());
        for (IrFunction function : functions) {
            graph.node(function, quoted(function.toNameString(), ""), function.isDeclaration());
        }
        String indirect = "(indirect)";
        if (functions.stream().anyMatch(calls::callsIndirectly)) {
            graph.node(indirect, quoted(indirect, ""), true);
        }
        for (IrFunction caller : functions) {
            calls.callees(caller).forEach(callee -> graph.edge(caller, callee, "", false));
            if (calls.callsIndirectly(caller)) {
                graph.edge(caller, indirect, "", true);
            }
        }
        return graph.finish();
    }

    private static String tree(
            String title,
            IrFunction function,
            boolean withInstructions,
            Function<BasicBlock, Optional<BasicBlock>> parents) {
        ControlFlowGraph flow = ControlFlowGraph.ANALYSIS.get(function);
        var graph = new Graphviz(title + function.toNameString());
        for (BasicBlock block : function.blocks()) {
            graph.node(block, label(block, withInstructions), !flow.isReachable(block));
        }
        for (BasicBlock block : function.blocks()) {
            parents.apply(block).ifPresent(parent -> graph.edge(parent, block, "", false));
        }
        return graph.finish();
    }

    /** Each line is a string of its own, since Graphviz limits the length of one. */
    private static String label(BasicBlock block, boolean withInstructions) {
        if (!withInstructions) {
            return quoted(block.toString(), "");
        }
        var label = new StringBuilder(quoted(block + ":", "\\l"));
        for (IrInstruction instruction : block.instructions()) {
            ("  " + instruction)
                    .lines()
                    .forEach(line -> label.append("\n    + ").append(quoted(line, "\\l")));
        }
        return label.toString();
    }

    private static String condition(ControlFlowGraph.Edge edge) {
        Terminator terminator = edge.from().terminator();
        int index = edge.successorIndex();
        if (terminator instanceof BranchInst branch && branch.isConditional()) {
            return index == 0 ? "true" : "false";
        }
        if (terminator instanceof SwitchInst choice) {
            return index == 0
                    ? "default"
                    : choice.cases().get(index - 1).value().toString();
        }
        return terminator instanceof InvokeInst && index == 1 ? "unwind" : "";
    }

    private static String quoted(String line, String ending) {
        var quoted = new StringBuilder("\"");
        line.codePoints().limit(MAX_LINE).forEach(c -> {
            switch (c) {
                case '"', '\\' -> quoted.append('\\').append((char) c);
                case '&' -> quoted.append("&amp;");
                default -> quoted.appendCodePoint(Character.isISOControl(c) ? '?' : c);
            }
        });
        return quoted + (line.codePointCount(0, line.length()) > MAX_LINE ? "..." : "") + ending + '"';
    }

    private void node(Object key, String label, boolean isDashed) {
        out.append("  n").append(nodes.size()).append(" [label=").append(label);
        out.append(isDashed ? ", " + DASHED : "").append("];\n");
        nodes.put(key, nodes.size());
    }

    private void edge(Object from, Object to, String label, boolean isDashed) {
        List<String> attributes = new ArrayList<>();
        if (!label.isEmpty()) {
            attributes.add("label=" + quoted(" " + label, ""));
        }
        if (isDashed) {
            attributes.add(DASHED);
        }
        out.append("  n").append(nodes.get(from)).append(" -> n").append(nodes.get(to));
        out.append(attributes.isEmpty() ? "" : " " + attributes).append(";\n");
    }

    private String finish() {
        return out.append("}\n").toString();
    }
}
