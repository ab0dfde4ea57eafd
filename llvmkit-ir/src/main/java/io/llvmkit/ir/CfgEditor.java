package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Changes the blocks and edges of a function, as well as its instructions.
 *
 * <p>It keeps phis right: an edge that goes takes its entries along, and a second edge between two blocks repeats those of
 * the first. A first edge into a block with phis is refused until each has been {@linkplain #addIncoming given} a value
 * for it. A phi is never simplified, even if it has no entry left.
 */
public sealed class CfgEditor extends BodyEditor permits ModuleEditor {
    CfgEditor(ModuleStore store, Permit permit) {
        super(store, permit);
    }

    /** Returns a builder that makes instructions, terminators and blocks, starting at a place. */
    @Override
    public final CfgBuilder builder(InsertionPoint point) {
        return new CfgBuilder(this, point);
    }

    /** Adds an empty block at the end of a function. A {@link ModuleEditor} makes a declaration a definition by this. */
    public final BasicBlock addBlock(IrFunction function, String name) {
        Inserter.nameId(store, name);
        return BlockEdits.add(bodyToFill(function), Body.NONE, name);
    }

    /** Adds an empty block in front of another. In front of the entry, it is the new entry. */
    public final BasicBlock addBlockBefore(BasicBlock successor, String name) {
        return BlockEdits.add(edit(successor), successor.index(), name);
    }

    /** Adds an empty block after another. */
    public final BasicBlock addBlockAfter(BasicBlock predecessor, String name) {
        return BlockEdits.add(edit(predecessor), predecessor.body.layout().nextBlock(predecessor.index()), name);
    }

    /** Moves a block in front of another in the text. In front of the entry, it is the new entry. */
    public final void moveBefore(BasicBlock block, BasicBlock successor) {
        place(block, successor.indexIn(edit(block)));
    }

    /** Moves a block after another in the text. */
    public final void moveAfter(BasicBlock block, BasicBlock predecessor) {
        place(block, edit(block).layout().nextBlock(predecessor.indexIn(block.body)));
    }

    /** Gives a block a name, with a number after it if that is taken. The empty string is no name. */
    public final void setName(BasicBlock block, String name) {
        Inserter.name(edit(block), Ref.block(block.index()), name);
    }

    /**
     * Erases any instruction that no other uses. For a terminator this leaves the phis of its successors as they are, for the
     * terminator that is added next; {@link #replaceTerminator} updates them.
     */
    public final void erase(IrInstruction instruction) {
        Erasure.instruction(edit(instruction), instruction);
    }

    /** Puts an unnamed copy of a terminator at the end of a block that has none. Phis are left for the caller to complete. */
    public final Terminator copy(Terminator terminator, BasicBlock block) {
        return (Terminator) InstructionEdits.copy(this, terminator, InsertionPoint.atEnd(block));
    }

    /** Erases a block, as {@link #eraseBlocks} does. */
    public final void erase(BasicBlock block) {
        eraseBlocks(List.of(block));
    }

    /**
     * Erases blocks of one function, other than the entry, that only each other lead to and whose values nothing else uses.
     * A {@code blockaddress} of one becomes {@code inttoptr (i32 1 to ptr)} throughout the module.
     */
    public final void eraseBlocks(Collection<BasicBlock> blocks) {
        if (blocks.isEmpty()) {
            return;
        }
        Body body = edit(blocks.iterator().next());
        var indices = new IntLinkedOpenHashSet(blocks.size());
        for (BasicBlock block : blocks) {
            indices.add(block.indexIn(body));
            if (block.isEntry()) {
                throw Refusals.of(
                        "entry-block",
                        "the entry block " + block + " cannot be erased; put another in front of it first");
            }
        }
        Erasure.blocks(body, indices);
    }

    /** Erases the blocks that no path from the entry leads to, cycles included, and returns how many there were. */
    public final int eraseUnreachableBlocks(IrFunction function) {
        IntLinkedOpenHashSet unreachable = BlockEdits.unreachable(function.body());
        if (!unreachable.isEmpty()) {
            Erasure.blocks(permit.check(function.body()), unreachable);
        }
        return unreachable.size();
    }

    /** Moves everything after a place into a new block, to which the old one then branches, and returns the new block. */
    public final BasicBlock splitBlock(InsertionPoint point, String name) {
        return BlockEdits.split(permit.check(point.body), point.blockIndex(), point.successor(), name);
    }

    /** Appends a block to its only predecessor, which must branch nowhere else, and returns that. Its phis are resolved. */
    public final BasicBlock mergeIntoPredecessor(BasicBlock block) {
        edit(block);
        return BlockEdits.mergeIntoPredecessor(block);
    }

    /** Puts a new block on one edge, and returns it. An edge of an {@code indirectbr}, or to an exception pad, is refused. */
    public final BasicBlock splitEdge(Terminator terminator, int successorIndex, String name) {
        edit(terminator);
        return BlockEdits.splitEdge(terminator, successorIndex, name);
    }

    /** Leads all edges from some predecessors of a block through one new block, such as a preheader, and returns it. */
    public final BasicBlock splitPredecessors(BasicBlock block, Collection<BasicBlock> predecessors, String name) {
        edit(block);
        return BlockEdits.splitPredecessors(block, predecessors, name);
    }

    /** Makes one edge lead to another block. */
    public final void setSuccessor(Terminator terminator, int index, BasicBlock target) {
        Body body = edit(terminator);
        int former = terminator.successor(index).index();
        Edges.set(body, terminator.slot(), index, TerminatorEdits.newTarget(terminator, target));
        matchPhis(terminator, former, target.index());
    }

    /** Makes every edge from a terminator to one block lead to another. There must be such an edge. */
    public final void replaceSuccessor(Terminator terminator, BasicBlock former, BasicBlock target) {
        Body body = edit(terminator);
        int index = TerminatorEdits.newTarget(terminator, target);
        if (!Edges.retarget(body, terminator.slot(), former.indexIn(body), index)) {
            throw Refusals.of("no-such-edge", "no edge leads from " + terminator.block() + " to " + former);
        }
        matchPhis(terminator, former.index(), index);
    }

    /** Swaps the targets of a conditional branch, and their weights. The caller inverts the condition. */
    public final void swapSuccessors(BranchInst branch) {
        branch.requireConditional(true);
        InstructionEdits.swap(edit(branch), branch.slot(), 1, 2);
        TerminatorEdits.editWeights(branch, Collections::reverse);
    }

    /** Adds a case to a switch, after looking through the others. {@link #addCases} is faster for very many. */
    public final void addCase(SwitchInst choice, IntConstant value, BasicBlock target) {
        edit(choice);
        int index = TerminatorEdits.newTarget(choice, target);
        TerminatorEdits.addCase(choice, value, index);
        matchPhis(choice, index);
    }

    /** Adds cases to a switch. If its edges have weights, theirs are 0. */
    public final void addCases(SwitchInst choice, List<SwitchInst.Case> cases) {
        Inserter draft = InstructionEdits.draftOf(this, choice);
        for (SwitchInst.Case each : cases) {
            draft.add(each.value()).operation.add(Ref.block(TerminatorEdits.newTarget(choice, each.target())));
        }
        draft.check();
        TerminatorEdits.addWeights(choice, cases.size());
        for (int i = draft.body.operandCount(choice.slot()); i < draft.operation.operandCount(); i++) {
            draft.body.addOperand(choice.slot(), draft.operation.operand(i));
        }
        PhiUpkeep.matchAll(draft.body, choice.placedBlock(), new int[0]);
    }

    /** Removes a case of a switch, and its weight. Those after it move up. */
    public final void removeCase(SwitchInst choice, int index) {
        removeEdge(choice, 1 + Objects.checkIndex(index, choice.caseCount()), 2);
    }

    /** Adds a block that an {@code indirectbr} may go to. */
    public final void addTarget(IndirectBranchInst branch, BasicBlock target) {
        Body body = edit(branch);
        int index = TerminatorEdits.newTarget(branch, target);
        TerminatorEdits.addWeights(branch, 1);
        body.addOperand(branch.slot(), Ref.block(index));
        matchPhis(branch, index);
    }

    /** Removes an edge of an {@code indirectbr}. Those after it move up. */
    public final void removeTarget(IndirectBranchInst branch, int index) {
        removeEdge(branch, index, 1);
    }

    /** Adds a last handler to a {@code catchswitch}. */
    public final void addHandler(CatchSwitchInst choice, BasicBlock handler) {
        Body body = edit(choice);
        body.addOperand(choice.slot(), Ref.block(TerminatorEdits.newTarget(choice, handler)));
        if (Head.hasUnwindTarget(choice.head())) {
            int last = body.operandCount(choice.slot()) - 1;
            InstructionEdits.swap(body, choice.slot(), last - 1, last);
        }
        matchPhis(choice, handler.index());
    }

    /** Removes a handler of a {@code catchswitch}. Those after it move up. It must keep one. */
    public final void removeHandler(CatchSwitchInst choice, int index) {
        Objects.checkIndex(index, choice.handlers().size());
        if (choice.handlers().size() == 1) {
            throw Refusals.of("last-handler", "'" + choice + "' cannot lose its only handler; replace it instead");
        }
        removeEdge(choice, index, 1);
    }

    /** Replaces a terminator, whose value must be unused, with a jump that has its location and loop metadata. */
    public final BranchInst replaceWithBranch(Terminator terminator, BasicBlock target) {
        var draft = new Inserter(this, terminator.body);
        draft.operation.reset(Opcode.BR).add(Ref.block(TerminatorEdits.newTarget(terminator, target)));
        return (BranchInst) TerminatorEdits.replace(terminator, draft.check());
    }

    /** Replaces a terminator, whose value must be unused, with a choice that has its location and loop metadata. */
    public final BranchInst replaceWithBranch(
            Terminator terminator, Value condition, BasicBlock ifTrue, BasicBlock ifFalse) {
        if (terminator.equals(condition)) {
            throw Refusals.stillUsed(terminator, List.of("the new branch"));
        }
        var draft = new Inserter(this, terminator.body);
        draft.operation.reset(Opcode.BR);
        draft.add(condition)
                .operation
                .add(Ref.block(TerminatorEdits.newTarget(terminator, ifTrue)))
                .add(Ref.block(TerminatorEdits.newTarget(terminator, ifFalse)));
        return (BranchInst) TerminatorEdits.replace(terminator, draft.check());
    }

    /**
     * Replaces a terminator, whose value must be unused, with the one that {@code maker} puts at the place it is given, and
     * returns that. If it puts none there, the old one stays. Phis of new successors are left for the caller to complete.
     */
    public final Terminator replaceTerminator(Terminator terminator, Consumer<InsertionPoint> maker) {
        edit(terminator);
        return TerminatorEdits.replace(terminator, maker);
    }

    /** Replaces an instruction and the rest of its block with {@code unreachable}. Their users get {@code poison}. */
    public final UnreachableInst replaceWithUnreachable(IrInstruction first) {
        edit(first);
        return TerminatorEdits.cutOff(first);
    }

    /** Replaces an {@code invoke} with a call and a jump to its normal target. */
    public final CallInst replaceWithCall(InvokeInst invoke) {
        edit(invoke);
        return TerminatorEdits.toCall(invoke);
    }

    /** Replaces a call with an {@code invoke}, whose normal target is a new block that holds the rest of the old one. */
    public final InvokeInst replaceWithInvoke(CallInst call, BasicBlock unwindTarget, String name) {
        edit(call);
        return TerminatorEdits.toInvoke(call, unwindTarget, name);
    }

    /**
     * Copies blocks of one function of this module, with their debug records, after a block of the same or another function.
     * It returns the copies in the order given, and adds each block and instruction to the mapping.
     *
     * <p>The copies refer to each other, and otherwise to what the mapping says. Within one function an unmapped value or
     * block stands for itself, and the phis of a block that the copies now also lead to get entries for them. From another
     * function, as in inlining, every argument, value and block that is used but not copied must be mapped, and a copied
     * {@code ret} is left for the caller to replace.
     *
     * @param suffix what is added to each name
     */
    public final List<BasicBlock> copyBlocks(
            List<BasicBlock> blocks, BasicBlock after, Mapping mapping, String suffix) {
        Inserter.nameId(store, suffix);
        edit(after);
        return blocks.isEmpty() ? List.of() : mapping.copy(blocks, after, suffix);
    }

    /** Announces an edit of the body of a function, and returns that. Only a module's editor makes one that is missing. */
    Body bodyToFill(IrFunction function) {
        return permit.check(function.body());
    }

    private Body edit(BasicBlock block) {
        block.index();
        return permit.check(block.body);
    }

    private static void place(BasicBlock block, int successor) {
        if (successor != block.index()) {
            block.body.layout().placeBlock(block.index(), successor);
        }
    }

    private void removeEdge(Terminator terminator, int index, int operands) {
        Body body = edit(terminator);
        int former = terminator.successor(index).index();
        TerminatorEdits.editWeights(terminator, weights -> weights.removeInt(index));
        body.removeOperands(
                terminator.slot(), body.successorOperand(terminator.slot(), index) + 1 - operands, operands);
        matchPhis(terminator, former);
    }

    private static void matchPhis(Terminator terminator, int... targets) {
        for (int target : targets) {
            PhiUpkeep.match(terminator.body, terminator.placedBlock(), target);
        }
    }
}
