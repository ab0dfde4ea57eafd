package io.llvmkit.transforms.cfg;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Use;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.AttachmentKind;
import java.util.LinkedHashSet;
import java.util.List;

/** Leads edges past a block that only jumps. */
final class Forwarding {
    private Forwarding() {}

    static boolean bypass(BasicBlock block, Reshaping work) {
        Terminator jump = block.terminator();
        BasicBlock target = jump.successor(0);
        if (jump.previous().filter(before -> !(before instanceof PhiInst)).isPresent()
                || block.isEntry()
                || target.equals(block)
                || block.hasAddressTaken()
                || Reshaping.hasWidePhis(target)) {
            return false;
        }
        int edges = block.predecessorCount(Reshaping.MAX_WIDTH);
        // Nested loops would come to share a header, or a loop would lose its one latch or entry.
        boolean shapesLoop = edges > 1 && (work.isLoopHeader(block) || work.isLoopHeader(target));
        if (edges == Reshaping.MAX_WIDTH
                || (shapesLoop && work.has(SimplifyCfg.Option.KEEP_LOOPS))
                || isInEmptyCycle(block)
                || !phisOnlyFeed(block, target)) {
            return false;
        }
        boolean changed = false;
        for (BasicBlock predecessor : new LinkedHashSet<>(block.predecessors())) {
            changed |= redirect(predecessor, block, target, work);
        }
        if (changed && work.isLoopHeader(block)) {
            work.markLoopHeader(target);
        }
        if (changed && block.predecessorCount(1) == 0) {
            work.eraseOrphan(block);
        }
        return changed;
    }

    /** Edges would be led around such a cycle for ever. A long run of empty blocks is taken for one, until it has shrunk. */
    private static boolean isInEmptyCycle(BasicBlock block) {
        BasicBlock at = block.successor(0);
        for (int step = 0; step < Reshaping.MAX_WIDTH; step++) {
            BasicBlock next = Reshaping.jumpTarget(at);
            if (next == null || !(at.firstNonPhi().orElseThrow() instanceof BranchInst) || next.equals(at)) {
                return false;
            }
            if (next.equals(block)) {
                break;
            }
            at = next;
        }
        return true;
    }

    private static boolean phisOnlyFeed(BasicBlock block, BasicBlock target) {
        for (PhiInst phi : block.phis()) {
            for (Use use : phi.uses()) {
                if (!(use.user() instanceof PhiInst user
                        && user.block().equals(target)
                        && use.block().equals(block))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean redirect(BasicBlock predecessor, BasicBlock block, BasicBlock target, Reshaping work) {
        Terminator terminator = predecessor.terminator();
        if (!Reshaping.canRetarget(terminator)) {
            return false;
        }
        boolean hasEdge = terminator.successors().contains(target);
        List<PhiInst> phis = target.phis();
        for (PhiInst phi : hasEdge ? phis : List.<PhiInst>of()) {
            if (!valueThrough(phi, block, predecessor).equals(phi.valueFor(predecessor))) {
                return false;
            }
        }
        for (PhiInst phi : hasEdge ? List.<PhiInst>of() : phis) {
            work.editor.addIncoming(phi, valueThrough(phi, block, predecessor), predecessor);
        }
        MetadataNode loop = block.terminator().attachment(AttachmentKind.LOOP).orElse(null);
        if (loop != null && terminator.successors().stream().noneMatch(work::isLoopHeader)) {
            work.editor.setAttachment(terminator, AttachmentKind.LOOP, loop);
        }
        work.editor.replaceSuccessor(terminator, block, target);
        work.revisit(predecessor);
        return true;
    }

    private static Value valueThrough(PhiInst phi, BasicBlock block, BasicBlock predecessor) {
        Value value = phi.valueFor(block);
        return value instanceof PhiInst inner && inner.block().equals(block) ? inner.valueFor(predecessor) : value;
    }
}
