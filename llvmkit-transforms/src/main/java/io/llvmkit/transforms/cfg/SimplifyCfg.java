package io.llvmkit.transforms.cfg;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.SwitchInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.UnreachableInst;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.transforms.util.ControlFlow;
import java.util.EnumSet;
import java.util.Set;

/**
 * Removes blocks and branches that are not needed: it folds branches whose way is known, merges and forwards blocks, drops
 * paths that end in undefined behaviour or in an empty cleanup, and turns small choices into selects and switches.
 *
 * <p>Each rule looks at one block and its neighbours, and a change puts those back on a worklist.
 */
public final class SimplifyCfg {
    /** A cycle that a round cuts off is only found by the next. */
    private static final int MAX_ROUNDS = 4;

    private SimplifyCfg() {}

    /**
     * Returns the pass {@code simplifycfg}.
     *
     * @param parameters any of {@code keep-loops}, which is the default, {@code hoist-common-insts} and {@code
     *     sink-common-insts}, each with or without {@code no-} before it, and with {@code ;} between them
     */
    public static Transform pass(String parameters) {
        Set<Option> options = EnumSet.of(Option.KEEP_LOOPS);
        for (String word : parameters.isEmpty() ? new String[0] : parameters.split(";", -1)) {
            if (word.startsWith("no-")) {
                options.remove(Option.named(word.substring("no-".length())));
            } else {
                options.add(Option.named(word));
            }
        }
        String name = parameters.isEmpty() ? "simplifycfg" : "simplifycfg<" + parameters + ">";
        return Pass.reshapeCfg(name, (function, editor) -> run(function, editor, options))
                .parallelSafe();
    }

    enum Option {
        KEEP_LOOPS,
        HOIST_COMMON_INSTS,
        SINK_COMMON_INSTS;

        static Option named(String word) {
            return switch (word) {
                case "keep-loops" -> KEEP_LOOPS;
                case "hoist-common-insts" -> HOIST_COMMON_INSTS;
                case "sink-common-insts" -> SINK_COMMON_INSTS;
                default ->
                    throw new IllegalArgumentException(
                            "'" + word + "' is none of keep-loops, hoist-common-insts and sink-common-insts");
            };
        }
    }

    private static void run(IrFunction function, CfgEditor editor, Set<Option> options) {
        DeadEnds.cutAll(function, editor);
        if (function.entryBlock().next().isEmpty()) {
            return;
        }
        editor.eraseUnreachableBlocks(function);
        Exits.unify(function, editor);
        for (int round = 0; round < MAX_ROUNDS; round++) {
            var work = new Reshaping(function, editor, options);
            boolean changed = false;
            for (BasicBlock block = work.next(); block != null; block = work.next()) {
                changed |= visit(block, work);
            }
            if (!changed || editor.eraseUnreachableBlocks(function) == 0) {
                return;
            }
        }
    }

    private static boolean visit(BasicBlock block, Reshaping work) {
        if (!block.isEntry() && block.predecessorCount(1) == 0) {
            return work.eraseOrphan(block);
        }
        boolean changed = ControlFlow.resolveTrivialPhis(block, work.editor);
        BasicBlock predecessor = block.singlePredecessor().orElse(null);
        if (predecessor != null
                && Reshaping.jumpTarget(predecessor) != null
                && ControlFlow.isOnlyEnteredFrom(block, predecessor)) {
            work.revisit(predecessor);
        }
        while (!block.isErased() && applyOneRule(block, work)) {
            changed = true;
        }
        if (changed && !block.isErased()) {
            work.revisitNeighbours(block);
        }
        return changed;
    }

    private static boolean applyOneRule(BasicBlock block, Reshaping work) {
        Terminator terminator = block.terminator();
        if (terminator instanceof BranchInst branch && !branch.isConditional()) {
            return ControlFlow.absorbSuccessor(block, work.editor)
                    || Exits.dropEmptyCleanup(block, work)
                    || CommonCode.sink(block, work)
                    || Forwarding.bypass(block, work);
        }
        if (terminator instanceof BranchInst branch) {
            return Threading.foldKnownBranch(branch, work)
                    || CommonCode.sink(block, work)
                    || Switches.absorbComparison(branch, work)
                    || Threading.thread(block, work)
                    || CommonCode.hoist(branch, work)
                    || IfConversion.flatten(branch, work)
                    || Switches.fromDisjunction(branch, work)
                    || IfConversion.joinConditions(branch, work);
        }
        if (terminator instanceof SwitchInst choice) {
            return Threading.foldKnownBranch(choice, work)
                    || Switches.prune(choice, work)
                    || Switches.absorbComparison(choice, work)
                    || Threading.thread(block, work)
                    || CommonCode.sink(block, work);
        }
        if (terminator instanceof UnreachableInst) {
            return DeadEnds.propagate(block, work) || CommonCode.sink(block, work);
        }
        return Exits.dropEmptyCleanup(block, work) || CommonCode.sink(block, work);
    }
}
