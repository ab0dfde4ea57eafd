package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.UseLists;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run of instructions that ends in a terminator. It is a handle as a {@link Value} is, but it is not a value. */
public final class BasicBlock implements BranchTarget {
    final Body body;
    private final int block;
    final int generation;

    BasicBlock(Body body, int block) {
        this.body = body;
        this.block = block;
        this.generation = body.layout().generation(block);
    }

    /** Returns the name, or the empty string if there is none. */
    public String name() {
        return body.module().strings().text(body.names().ofBlock(index()));
    }

    /** Returns this block as the target of an edge that gives its parameters, which are its phis, these values. */
    public BranchTarget with(Value... arguments) {
        return new BranchTarget.WithArguments(this, List.of(arguments));
    }

    /** Returns the function that holds this block. */
    public IrFunction function() {
        index();
        return Handles.function(body);
    }

    /**
     * Returns a number below {@link IrFunction#blockIndexLimit()} that no other block of the function has, for indexing
     * arrays. It says nothing of order, and is given to another block once this one is erased.
     */
    public int index() {
        if (isErased()) {
            throw Refusals.stale("block");
        }
        return block;
    }

    /** Returns whether the function starts here. */
    public boolean isEntry() {
        return index() == body.layout().firstBlock();
    }

    /** Returns the block that is written after this one. */
    public Optional<BasicBlock> next() {
        return optional(body.layout().nextBlock(index()));
    }

    /** Returns the block that is written before this one. */
    public Optional<BasicBlock> previous() {
        return optional(body.layout().previousBlock(index()));
    }

    /** Returns a live view of the instructions. */
    public Sequence<IrInstruction> instructions() {
        return new InstructionSequence(null, this, true);
    }

    /** Returns a snapshot of the phis at the start. */
    public List<PhiInst> phis() {
        int slot = body.layout().firstInstruction(index());
        if (!Placement.isPhi(body, slot)) {
            return List.of();
        }
        List<PhiInst> phis = new ArrayList<>();
        for (; Placement.isPhi(body, slot); slot = body.layout().nextInstruction(slot)) {
            phis.add(new PhiInst(body, slot));
        }
        return phis;
    }

    /** Returns a snapshot of the calls of every kind, in order. */
    public List<CallSite> calls() {
        List<CallSite> calls = new ArrayList<>();
        Handles.addCalls(body, index(), calls);
        return calls;
    }

    /** Returns the first instruction that is not a phi. A finished block has one. */
    public Optional<IrInstruction> firstNonPhi() {
        return Handles.optionalInstruction(body, Placement.firstNonPhi(body, index()));
    }

    /** Returns the first place for an ordinary instruction: after the phis and any exception pad. */
    public InsertionPoint firstInsertionPoint() {
        return InsertionPoint.afterPhis(this);
    }

    /** Returns whether the block starts with an instruction that exceptions unwind to. */
    public boolean isExceptionPad() {
        int first = Placement.firstNonPhi(body, index());
        return first != Body.NONE && body.opcode(first).isExceptionPad();
    }

    /** Returns whether the block ends in a terminator, as every finished one does. */
    public boolean hasTerminator() {
        return body.layout().terminator(index()) != Body.NONE;
    }

    /** Returns the terminator, which the block must {@linkplain #hasTerminator() have}. */
    public Terminator terminator() {
        int slot = body.layout().terminator(index());
        if (slot == Body.NONE) {
            throw Refusals.of("no-terminator", "the block " + this + " has no terminator");
        }
        return (Terminator) Handles.instruction(body, slot);
    }

    /** Returns how many edges leave this block. */
    public int successorCount() {
        int terminator = body.layout().terminator(index());
        return terminator == Body.NONE ? 0 : body.successorCount(terminator);
    }

    /** Returns the block that an edge leads to. */
    public BasicBlock successor(int index) {
        Objects.checkIndex(index, successorCount());
        return new BasicBlock(body, body.successor(body.layout().terminator(block), index));
    }

    /** Returns a live view of the block that each edge leads to. */
    public List<BasicBlock> successors() {
        return Views.list(this::successorCount, this::successor);
    }

    /** Returns a snapshot of the block that each edge comes from, in no particular order. */
    public List<BasicBlock> predecessors() {
        List<BasicBlock> found = new ArrayList<>(2);
        UseLists lists = body.uses();
        for (int use = Edges.firstInto(body, index()); use != Body.NONE; use = Edges.nextInto(body, use)) {
            found.add(new BasicBlock(body, body.layout().blockOf(lists.user(use))));
        }
        return found;
    }

    /** Returns how many edges lead here, in time that grows with their number. */
    public int predecessorCount() {
        return predecessorCount(Integer.MAX_VALUE);
    }

    /** Returns how many edges lead here, but stops counting at a limit. */
    public int predecessorCount(int limit) {
        int count = 0;
        int use = Edges.firstInto(body, index());
        for (; use != Body.NONE && count < limit; use = Edges.nextInto(body, use)) {
            count++;
        }
        return count;
    }

    /** Returns the predecessor, if just one edge leads here. */
    public Optional<BasicBlock> singlePredecessor() {
        int use = Edges.firstInto(body, index());
        boolean single = use != Body.NONE && Edges.nextInto(body, use) == Body.NONE;
        return optional(single ? body.layout().blockOf(body.uses().user(use)) : Body.NONE);
    }

    /** Returns the successor, if just one edge leaves. */
    public Optional<BasicBlock> singleSuccessor() {
        return successorCount() == 1 ? Optional.of(successor(0)) : Optional.empty();
    }

    /** Returns whether a {@code blockaddress} of this block has been made. It need not be in use. */
    public boolean hasAddressTaken() {
        return address() != Ref.NONE;
    }

    /** Returns whether this handle is stale, because the block is gone. */
    public boolean isErased() {
        return body.layout().generation(block) != generation;
    }

    @Override
    @Inline
    public boolean equals(@Nullable Object other) {
        return other instanceof BasicBlock that
                && block == that.block
                && body == that.body
                && generation == that.generation;
    }

    @Override
    public int hashCode() {
        return 31 * body.function().ref() + block;
    }

    /** Returns how the block is referred to: {@code %entry}. */
    @Override
    public String toString() {
        return isErased() ? Texts.ERASED : Texts.label(body, block);
    }

    /** Returns the {@code blockaddress} of this block, or {@link Ref#NONE} if none has been made. */
    int address() {
        return body.module().constants().findBlockAddress(body.function().ref(), index());
    }

    /** Returns the index of this block for use in a body, and refuses a foreign handle. */
    int indexIn(Body target) {
        if (target != body) {
            throw Refusals.foreign(this, function(), target.module(), target);
        }
        return index();
    }

    int refIn(Body target) {
        return Ref.block(indexIn(target));
    }

    private Optional<BasicBlock> optional(int other) {
        return other == Body.NONE ? Optional.empty() : Optional.of(new BasicBlock(body, other));
    }
}
