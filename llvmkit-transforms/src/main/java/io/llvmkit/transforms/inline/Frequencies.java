package io.llvmkit.transforms.inline;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.UnreachableInst;
import io.llvmkit.ir.analysis.Analysis;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.analysis.Loop;
import io.llvmkit.ir.analysis.LoopInfo;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.NodeKind;

/** A rough guess at how often each block runs for one call of its function, which is enough to tell the cold ones. */
final class Frequencies {
    static final Analysis<Frequencies> ANALYSIS = Analysis.ofEdges("frequencies", Frequencies::new);

    private static final double ROUNDS_PER_LOOP = 32;

    private final LoopInfo loops;

    /** The chance that a block runs at all. */
    private final double[] chances;

    private Frequencies(IrFunction function) {
        loops = LoopInfo.ANALYSIS.get(function);
        chances = new double[function.blockIndexLimit()];
        chances[function.entryBlock().index()] = 1;
        ControlFlowGraph graph = ControlFlowGraph.ANALYSIS.get(function);
        for (BasicBlock block : graph.reversePostOrder()) {
            Terminator terminator = block.terminator();
            Loop loop = loops.loopOf(block).orElse(null);
            double[] weights = weights(terminator);
            double total = 0;
            for (double weight : weights) {
                total += weight;
            }
            for (int i = 0; i < weights.length; i++) {
                BasicBlock next = terminator.successor(i);
                if (weights[i] > 0 && graph.reversePostOrderIndex(next) > graph.reversePostOrderIndex(block)) {
                    // Sooner or later a loop is left, however rare that is in one round.
                    double share = loop != null && !loop.contains(next) ? 1 : weights[i] / total;
                    chances[next.index()] = Math.min(1, chances[next.index()] + share * chances[block.index()]);
                }
            }
        }
    }

    double of(BasicBlock block) {
        return chances[block.index()] * StrictMath.pow(ROUNDS_PER_LOOP, Math.min(loops.depth(block), 4));
    }

    private static double[] weights(Terminator terminator) {
        double[] weights = new double[terminator.successorCount()];
        MetadataNode stated = terminator
                .attachment(AttachmentKind.PROF)
                .filter(node -> node.kind() == NodeKind.TUPLE)
                .orElse(null);
        int first = stated == null ? 0 : stated.elementCount() - weights.length;
        for (int i = 0; i < weights.length; i++) {
            BasicBlock next = terminator.successor(i);
            if (stated != null
                    && first > 0
                    && stated.constantElement(first + i).orElse(null) instanceof IntConstant weight) {
                weights[i] = (double) weight.unsignedValue();
            } else {
                weights[i] = next.isExceptionPad() || next.terminator() instanceof UnreachableInst ? 0 : 1;
            }
        }
        return weights;
    }
}
