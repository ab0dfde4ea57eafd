package io.llvmkit.ir.pass;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.analysis.Annotations;
import io.llvmkit.ir.analysis.CallGraph;
import io.llvmkit.ir.analysis.DominanceFrontiers;
import io.llvmkit.ir.analysis.DominatorTree;
import io.llvmkit.ir.analysis.Loop;
import io.llvmkit.ir.analysis.LoopInfo;
import io.llvmkit.ir.analysis.PostDominatorTree;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;

/** The text of the passes {@code print<...>} and {@code annotate<...>}. */
final class AnalysisPrinters {
    /** Deeper lines are indented no further, or a chain of blocks would take quadratic space. */
    private static final int MAX_INDENT = 32;

    private record Line(BasicBlock block, int depth) {}

    private AnalysisPrinters() {}

    static void dominators(IrFunction function, StringBuilder out) {
        heading("dominators", function, out);
        tree(List.of(function.entryBlock()), DominatorTree.ANALYSIS.get(function)::children, out);
    }

    static void postDominators(IrFunction function, StringBuilder out) {
        PostDominatorTree tree = PostDominatorTree.ANALYSIS.get(function);
        heading("post-dominators", function, out);
        tree(tree.roots(), tree::children, out);
    }

    static void frontiers(IrFunction function, StringBuilder out) {
        DominanceFrontiers frontiers = DominanceFrontiers.ANALYSIS.get(function);
        heading("dominance frontiers", function, out);
        for (BasicBlock block : DominatorTree.ANALYSIS.get(function).preOrder()) {
            out.append("  ").append(block).append(':');
            frontiers.frontier(block).forEach(join -> out.append(' ').append(join));
            out.append('\n');
        }
    }

    static void loops(IrFunction function, StringBuilder out) {
        heading("loops", function, out);
        for (Loop loop : LoopInfo.ANALYSIS.get(function).preOrder()) {
            var blocks = new StringJoiner(",");
            for (BasicBlock block : loop.blocks()) {
                blocks.add(block + roles(loop, block));
            }
            line(loop.depth(), blocks, out);
        }
    }

    static void calls(ModuleView module, StringBuilder out) {
        CallGraph graph = CallGraph.ANALYSIS.get(module);
        for (CallGraph.Scc scc : graph.bottomUp()) {
            out.append(scc.isRecursive() ? "recursive component:\n" : "component:\n");
            for (IrFunction function : scc.functions()) {
                out.append("  ").append(function.toNameString()).append(':');
                graph.callees(function).forEach(callee -> out.append(' ').append(callee.toNameString()));
                out.append(graph.callsIndirectly(function) ? " (indirect)\n" : "\n");
            }
        }
    }

    static void annotateDominators(IrFunction function, StringBuilder out) {
        annotate(function, out, "dominated by ", DominatorTree.ANALYSIS.get(function)::immediateDominator);
    }

    static void annotatePostDominators(IrFunction function, StringBuilder out) {
        annotate(function, out, "post-dominated by ", PostDominatorTree.ANALYSIS.get(function)::immediatePostDominator);
    }

    static void annotateLoops(IrFunction function, StringBuilder out) {
        LoopInfo nest = LoopInfo.ANALYSIS.get(function);
        annotate(
                function,
                out,
                "in the ",
                block -> nest.loopOf(block)
                        .map(loop -> loop + ", depth " + loop.depth() + (" " + roles(loop, block)).stripTrailing()));
    }

    private static void annotate(
            IrFunction function, StringBuilder out, String words, Function<BasicBlock, Optional<?>> facts) {
        out.append(Annotations.onBlocks(
                function, block -> facts.apply(block).map(fact -> words + fact).orElse("")));
        out.append('\n');
    }

    private static String roles(Loop loop, BasicBlock block) {
        return (block.equals(loop.header()) ? "<header>" : "")
                + (block.successors().contains(loop.header()) ? "<latch>" : "")
                + (loop.isExiting(block) ? "<exiting>" : "");
    }

    private static void heading(String what, IrFunction function, StringBuilder out) {
        out.append(what).append(" of ").append(function.toNameString()).append(":\n");
    }

    private static void tree(
            List<BasicBlock> roots, Function<BasicBlock, List<BasicBlock>> children, StringBuilder out) {
        Deque<Line> pending = new ArrayDeque<>();
        push(roots, 1, pending);
        while (!pending.isEmpty()) {
            Line next = pending.pop();
            line(next.depth, next.block, out);
            push(children.apply(next.block), next.depth + 1, pending);
        }
    }

    private static void push(List<BasicBlock> blocks, int depth, Deque<Line> pending) {
        for (int i = blocks.size() - 1; i >= 0; i--) {
            pending.push(new Line(blocks.get(i), depth));
        }
    }

    private static void line(int depth, Object text, StringBuilder out) {
        out.append("  ".repeat(Math.min(depth, MAX_INDENT)))
                .append('[')
                .append(depth)
                .append("] ");
        out.append(text).append('\n');
    }
}
