package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/** Adds, splits and merges blocks, with the phis kept right. Blocks are given by index. */
final class BlockEdits {
    private BlockEdits() {}

    /** Adds an empty block in front of another, or at the end if that is {@link Body#NONE}. */
    @Inline
    static BasicBlock add(Body body, int successor, String name) {
        int id = Inserter.nameId(body.module(), name);
        int block = body.layout().appendBlock();
        if (successor != Body.NONE) {
            body.layout().placeBlock(block, successor);
        }
        if (id != 0) {
            body.names().setUnique(Ref.block(block), id);
        }
        return new BasicBlock(body, block);
    }

    static BasicBlock split(Body body, int block, int firstMoved, String name) {
        Layout layout = body.layout();
        Placement.check(body, Head.of(DebugRecordKind.VALUE), block, firstMoved, Body.NONE);
        BasicBlock tail = add(body, layout.nextBlock(block), name);
        moveEntries(body, firstMoved, tail.index());
        if (tail.hasTerminator()) {
            PhiUpkeep.rename(body, block, tail.index());
        }
        int first = layout.firstInstruction(tail.index());
        jump(body, block, tail.index(), first == Body.NONE ? Ref.NONE : body.location(first));
        return tail;
    }

    static BasicBlock mergeIntoPredecessor(BasicBlock block) {
        Body body = block.body;
        BasicBlock predecessor = block.singlePredecessor().orElse(block);
        if (predecessor.equals(block)
                || !(predecessor.terminator() instanceof BranchInst branch)
                || branch.isConditional()) {
            throw Refusals.of(
                    "cannot-merge",
                    "the only edge into " + block + " must be an unconditional branch from another block");
        }
        if (block.hasAddressTaken() && ConstantUsers.isUsed(body.module(), block.address())) {
            throw Refusals.of("cannot-merge", "the address of " + block + " is in use");
        }
        Erasure.requireUnused(
                body, Ref.block(block.index()), (user, index) -> user == branch.slot() || Placement.isPhi(body, user));
        List<PhiInst> phis = block.phis();
        phis.forEach(phi -> phi.requireEntry(predecessor));
        for (PhiInst phi : phis) {
            int value = phi.valueFor(predecessor).ref();
            body.replaceAllUses(
                    phi.ref(), value == phi.ref() ? body.module().constants().poison(phi.typeId()) : value);
            body.erase(phi.slot());
        }
        body.erase(branch.slot());
        moveEntries(body, body.layout().firstEntry(block.index()), predecessor.index());
        PhiUpkeep.rename(body, block.index(), predecessor.index());
        int name = body.names().ofBlock(block.index());
        Erasure.dropMentions(body, block.index());
        body.layout().eraseBlock(block.index());
        if (body.names().ofBlock(predecessor.index()) == 0) {
            body.names().set(Ref.block(predecessor.index()), name);
        }
        return predecessor;
    }

    static BasicBlock splitEdge(Terminator terminator, int index, String name) {
        Body body = terminator.body;
        BasicBlock target = terminator.successor(index);
        int from = terminator.placedBlock();
        requireSplittable(terminator, target);
        BasicBlock middle = add(body, body.layout().nextBlock(from), name);
        jump(body, middle.index(), target.index(), body.location(terminator.slot()));
        Edges.set(body, terminator.slot(), index, middle.index());
        for (int phi : Edges.phis(body, target.index()).toIntArray()) {
            int entry = Edges.entryOf(body, phi, from);
            if (entry >= 0) {
                body.setOperand(phi, 2 * entry + 1, Ref.block(middle.index()));
            }
        }
        return middle;
    }

    static BasicBlock splitPredecessors(BasicBlock block, Collection<BasicBlock> predecessors, String name) {
        Body body = block.body;
        var sources = new IntLinkedOpenHashSet();
        for (BasicBlock predecessor : predecessors) {
            sources.add(predecessor.indexIn(body));
            if (!predecessor.successors().contains(block)) {
                throw Refusals.of("no-such-edge", "no edge leads from " + predecessor + " to " + block);
            }
            requireSplittable(predecessor.terminator(), block);
        }
        if (sources.isEmpty()) {
            throw Refusals.of("no-such-edge", "at least one predecessor of " + block + " must be given");
        }
        BasicBlock middle = add(body, block.index(), name);
        for (int phi : Edges.phis(body, block.index()).toIntArray()) {
            int merged = mergeEntries(body, phi, sources, middle.index());
            PhiUpkeep.removeEntries(body, phi, sources, 0);
            PhiUpkeep.addEntry(body, phi, merged, middle.index());
        }
        int first = Placement.firstNonPhi(body, block.index());
        jump(body, middle.index(), block.index(), first == Body.NONE ? Ref.NONE : body.location(first));
        sources.forEach(
                (int source) -> Edges.retarget(body, body.layout().terminator(source), block.index(), middle.index()));
        return middle;
    }

    /** Returns the blocks that no path from the entry leads to. */
    static IntLinkedOpenHashSet unreachable(Body body) {
        Layout layout = body.layout();
        var reached = new BitSet(layout.blockLimit());
        var pending = layout.firstBlock() == Body.NONE ? new IntArrayList() : IntArrayList.of(layout.firstBlock());
        while (!pending.isEmpty()) {
            int block = pending.popInt();
            if (!reached.get(block)) {
                reached.set(block);
                // One by one: JDK 17's C2 compiler has crashed on a bulk addition here.
                int terminator = layout.terminator(block);
                for (int i = terminator == Body.NONE ? 0 : body.successorCount(terminator); i > 0; i--) {
                    pending.add(body.successor(terminator, i - 1));
                }
            }
        }
        var unreached = new IntLinkedOpenHashSet();
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            if (!reached.get(block)) {
                unreached.add(block);
            }
        }
        return unreached;
    }

    /** Ends a block that has no terminator with a branch, and returns its slot. */
    static int jump(Body body, int block, int target, int location) {
        int slot = body.add(new Operation().reset(Opcode.BR).add(Ref.block(target)));
        body.setLocation(slot, location);
        body.layout().append(slot, block);
        return slot;
    }

    /** Returns the one value that a phi has for some blocks, or else a new phi of them in {@code middle}. */
    private static int mergeEntries(Body body, int phi, IntSet sources, int middle) {
        var merged = new Operation().reset(body.head(phi));
        merged.type = body.type(phi);
        boolean uniform = true;
        for (int i = 0; i < body.operandCount(phi); i += 2) {
            if (sources.contains(Ref.index(body.operand(phi, i + 1)))) {
                merged.add(body.operand(phi, i)).add(body.operand(phi, i + 1));
                uniform &= body.operand(phi, i) == merged.operand(0);
            }
        }
        if (uniform && merged.operandCount() > 0) {
            return merged.operand(0);
        }
        int slot = body.add(merged);
        body.layout().append(slot, middle);
        return Ref.instruction(slot);
    }

    private static void moveEntries(Body body, int first, int block) {
        for (int slot = first, next; slot != Body.NONE; slot = next) {
            next = body.layout().nextEntry(slot);
            body.layout().append(slot, block);
        }
    }

    private static void requireSplittable(Terminator terminator, BasicBlock target) {
        if (terminator instanceof IndirectBranchInst || target.isExceptionPad()) {
            String reason = target.isExceptionPad() ? "exceptions unwind along it" : "an 'indirectbr' jumps by address";
            throw Refusals.of(
                    "cannot-split",
                    "no block can be put on the edge from " + terminator.block() + " to " + target + ", since "
                            + reason);
        }
    }
}
