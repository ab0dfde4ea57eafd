package io.llvmkit.transforms.loop;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.MetadataFactory;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.SwitchInst;
import io.llvmkit.ir.analysis.Loop;
import io.llvmkit.ir.analysis.LoopInfo;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.transforms.util.ControlFlow;
import io.llvmkit.transforms.util.DeadCode;
import java.util.ArrayList;
import java.util.List;

/** Erases an innermost loop that has no effect, gives no value, has one exit, and is required to end by {@code mustprogress}. */
public final class LoopDeletion {
    private record Deletion(BasicBlock header, BasicBlock exiting, BasicBlock exit) {}

    private LoopDeletion() {}

    /** Returns the pass {@code loop-deletion}. */
    public static Transform pass() {
        return Pass.reshapeCfg("loop-deletion", LoopDeletion::run).parallelSafe();
    }

    private static void run(IrFunction function, CfgEditor editor) {
        if (function.entryBlock().next().isEmpty()) {
            return;
        }
        List<Deletion> deletions = new ArrayList<>();
        for (Loop loop : LoopInfo.ANALYSIS.get(function).postOrder()) {
            if (loop.children().isEmpty()
                    && mustEnd(loop)
                    && isIdle(loop)
                    && loop.exitingBlocks().size() == 1) {
                List<BasicBlock> exits = loop.exitBlocks();
                if (exits.size() == 1) {
                    deletions.add(
                            new Deletion(loop.header(), loop.exitingBlocks().get(0), exits.get(0)));
                }
            }
        }
        for (Deletion each : deletions) {
            for (PhiInst phi : each.header.equals(each.exiting) ? List.<PhiInst>of() : each.exit.phis()) {
                editor.addIncoming(phi, phi.valueFor(each.exiting), each.header);
            }
            BranchInst jump = editor.replaceWithBranch(each.header.terminator(), each.exit);
            editor.setAttachment(jump, AttachmentKind.LOOP, null);
        }
        if (!deletions.isEmpty()) {
            ControlFlow.eraseUnreachableBlocks(function, editor);
            DeadCode.eraseAllDead(function, editor);
        }
    }

    private static boolean mustEnd(Loop loop) {
        if (loop.function().hasAttribute(AttributeKind.MUSTPROGRESS)) {
            return true;
        }
        MetadataNode properties = loop.latch()
                .flatMap(latch -> latch.terminator().attachment(AttachmentKind.LOOP))
                .orElse(null);
        return properties != null
                && properties.kind() == NodeKind.TUPLE
                && properties
                        .elements()
                        .contains(mustProgress(loop.function().module().metadata()));
    }

    private static MetadataNode mustProgress(MetadataFactory metadata) {
        return metadata.tuple(metadata.string("llvm.loop.mustprogress"));
    }

    private static boolean isIdle(Loop loop) {
        for (BasicBlock block : loop.blocks()) {
            for (IrInstruction instruction : block.instructions()) {
                boolean isHarmless = instruction instanceof BranchInst
                        || instruction instanceof SwitchInst
                        || (DeadCode.isRemovable(instruction)
                                && !(instruction instanceof MemoryAccess access && access.isAtomic()));
                if (!isHarmless || !instruction.users().stream().allMatch(user -> loop.contains(user.block()))) {
                    return false;
                }
            }
        }
        return true;
    }
}
