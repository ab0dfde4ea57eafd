package io.llvmkit.transforms.loop;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.CallBranchInst;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.IndirectBranchInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.analysis.Loop;
import io.llvmkit.ir.analysis.LoopInfo;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.spec.AttachmentKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives each loop a preheader, one latch, and exit blocks that only the loop leads to. Edges that cannot be split stay as
 * they are: those to an exception pad, and those of an {@code indirectbr} or a {@code callbr}.
 */
public final class LoopSimplify {
    /** Each split passes over the phis of the exit, so one that more loops share stays shared. */
    private static final int MAX_LOOPS_PER_EXIT = 1024;

    /** Edges from some predecessors into a block, which are to go through a new one. */
    private record Split(BasicBlock block, List<BasicBlock> predecessors, String suffix) {}

    private LoopSimplify() {}

    /** Returns the pass {@code loop-simplify}. */
    public static Transform pass() {
        return Pass.reshapeCfg("loop-simplify", (function, editor) -> {
                    simplifyHeaders(function, editor);
                    dedicateExits(function, editor);
                })
                .parallelSafe();
    }

    /** Gives each loop its preheader and its one latch. */
    static void simplifyHeaders(IrFunction function, CfgEditor editor) {
        if (function.entryBlock().next().isEmpty()) {
            return;
        }
        List<Split> entries = new ArrayList<>();
        List<Split> returns = new ArrayList<>();
        for (Loop loop : LoopInfo.ANALYSIS.get(function).preOrder()) {
            if (loop.preheader().isEmpty()) {
                entries.add(new Split(loop.header(), loop.enteringBlocks(), ".preheader"));
            }
            if (loop.latch().isEmpty()) {
                returns.add(new Split(loop.header(), loop.latches(), ".backedge"));
            }
        }
        entries.forEach(split -> apply(split, editor));
        for (Split split : returns) {
            BasicBlock latch = apply(split, editor);
            if (latch != null) {
                editor.moveAfter(latch, split.predecessors.get(split.predecessors.size() - 1));
                moveProperties(split.predecessors, latch, editor);
            }
        }
    }

    /** The properties of a loop are on its latches. They hold only if all have the same. */
    private static void moveProperties(List<BasicBlock> formerLatches, BasicBlock latch, CfgEditor editor) {
        Set<Optional<MetadataNode>> properties = new HashSet<>();
        for (BasicBlock former : formerLatches) {
            properties.add(former.terminator().attachment(AttachmentKind.LOOP));
            editor.setAttachment(former.terminator(), AttachmentKind.LOOP, null);
        }
        if (properties.size() == 1) {
            editor.setAttachment(
                    latch.terminator(),
                    AttachmentKind.LOOP,
                    properties.iterator().next().orElse(null));
        }
    }

    private static void dedicateExits(IrFunction function, CfgEditor editor) {
        LoopInfo loops = LoopInfo.ANALYSIS.get(function);
        if (loops.topLevelLoops().isEmpty()) {
            return;
        }
        List<Split> splits = new ArrayList<>();
        for (BasicBlock block : function.blocks()) {
            Set<BasicBlock> predecessors = new LinkedHashSet<>(block.predecessors());
            Map<BasicBlock, List<BasicBlock>> byHeader = new LinkedHashMap<>();
            for (BasicBlock predecessor : predecessors) {
                loops.loopOf(predecessor)
                        .filter(loop -> !loop.contains(block))
                        .ifPresent(loop -> byHeader.computeIfAbsent(loop.header(), unused -> new ArrayList<>())
                                .add(predecessor));
            }
            for (List<BasicBlock> exiting : byHeader.values()) {
                if (exiting.size() < predecessors.size() && byHeader.size() <= MAX_LOOPS_PER_EXIT) {
                    splits.add(new Split(block, exiting, ".loopexit"));
                }
            }
        }
        splits.forEach(split -> apply(split, editor));
    }

    private static @Nullable BasicBlock apply(Split split, CfgEditor editor) {
        for (BasicBlock predecessor : split.predecessors) {
            if (predecessor.terminator() instanceof IndirectBranchInst
                    || predecessor.terminator() instanceof CallBranchInst) {
                return null;
            }
        }
        String name = split.block.name().isEmpty() ? "" : split.block.name() + split.suffix;
        return split.block.isExceptionPad() ? null : editor.splitPredecessors(split.block, split.predecessors, name);
    }
}
