package io.llvmkit.transforms.loop;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Mapping;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.analysis.Loop;
import io.llvmkit.ir.analysis.LoopInfo;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.transforms.util.ControlFlow;
import io.llvmkit.transforms.util.Copies;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns {@code while} into a guarded {@code do}: a copy of a small header that tests for the exit goes in front of the loop,
 * and the header itself to its end. Each round then has one branch less, and its body is sure to run once it is entered.
 */
public final class LoopRotate {
    private static final int MAX_HEADER_SIZE = 16;

    /** Repairing SSA form may walk every block. This many such steps are allowed in one function. */
    private static final int REPAIR_STEPS = 1 << 23;

    private record Rotation(BasicBlock preheader, BasicBlock header) {}

    private LoopRotate() {}

    /** Returns the pass {@code loop-rotate}. It gives loops a preheader and one latch itself. */
    public static Transform pass() {
        return Pass.reshapeCfg("loop-rotate", LoopRotate::run).parallelSafe();
    }

    private static void run(IrFunction function, CfgEditor editor) {
        if (function.entryBlock().next().isEmpty() || function.hasAttribute(AttributeKind.MINSIZE)) {
            return;
        }
        editor.eraseUnreachableBlocks(function);
        LoopSimplify.simplifyHeaders(function, editor);
        List<Rotation> rotations = new ArrayList<>();
        for (Loop loop : LoopInfo.ANALYSIS.get(function).postOrder()) {
            BasicBlock preheader = loop.preheader().orElse(null);
            BasicBlock latch = loop.latch().orElse(null);
            if (preheader != null
                    && latch != null
                    && loop.isExiting(loop.header())
                    && !loop.isExiting(latch)
                    && rotations.size() < REPAIR_STEPS / function.blockIndexLimit()) {
                rotations.add(new Rotation(preheader, loop.header()));
            }
        }
        rotations.forEach(rotation -> rotate(rotation.preheader, rotation.header, editor));
        if (!rotations.isEmpty()) {
            ControlFlow.mergeChains(function, editor);
        }
    }

    private static void rotate(BasicBlock preheader, BasicBlock header, CfgEditor editor) {
        List<IrInstruction> content = Copies.contentOf(header, MAX_HEADER_SIZE);
        if (content == null
                || !(header.terminator() instanceof BranchInst test)
                || !(preheader.terminator() instanceof BranchInst entry)
                || header.predecessorCount(3) != 2) {
            return;
        }
        var mapping = new Mapping();
        Copies.appendBody(header, preheader, mapping, editor);
        for (BasicBlock successor : test.successors()) {
            successor.phis().forEach(phi -> editor.addIncoming(phi, mapping.get(phi.valueFor(header)), preheader));
        }
        BranchInst guard =
                editor.replaceWithBranch(entry, mapping.get(test.condition()), test.trueTarget(), test.falseTarget());
        editor.setDebugLocation(guard, test.debugLocation().orElse(null));
        Copies.repairUses(content, preheader, mapping, editor);
        ControlFlow.resolveTrivialPhis(header, editor);
        Terminator formerLatch = header.singlePredecessor().orElseThrow().terminator();
        editor.setAttachment(
                test,
                AttachmentKind.LOOP,
                formerLatch.attachment(AttachmentKind.LOOP).orElse(null));
        editor.setAttachment(formerLatch, AttachmentKind.LOOP, null);
    }
}
