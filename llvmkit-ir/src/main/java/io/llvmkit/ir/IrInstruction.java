package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.Span;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An instruction, which is also the value that it gives. There is one class for each {@link io.llvmkit.ir.spec.Shape}, with named accessors.
 *
 * <p>The <em>operands</em> are its values, in the order that {@link io.llvmkit.ir.spec.Shape} gives. The blocks of a terminator or a phi are
 * not among them.
 */
public abstract sealed class IrInstruction extends LocalValue permits Terminator, NonTerminator {
    final Body body;
    private final int slot;
    final int generation;

    IrInstruction(Body body, int slot) {
        this.body = body;
        this.slot = slot;
        this.generation = body.generation(slot);
    }

    @Override
    public IrType type() {
        return body.module().types().value(typeId());
    }

    /** Returns what the instruction does. */
    public final Opcode opcode() {
        return Head.opcode(head());
    }

    /** Returns whether the instruction has this opcode. */
    public final boolean is(Opcode opcode) {
        return Head.is(head(), opcode);
    }

    /** Returns whether the instruction gives a value, so that its type is not {@code void}. */
    public final boolean hasResult() {
        return typeId() != TypeTable.VOID;
    }

    /**
     * Returns a number below {@link IrFunction#instructionIndexLimit()} that no other instruction of the function has, for
     * indexing arrays. It says nothing of order, and is given to another instruction once this one is erased.
     */
    public final int index() {
        return slot();
    }

    /** Returns how many operands there are. */
    @Inline
    public final int operandCount() {
        int stored = body.operandCount(slot());
        if (this instanceof Terminator) {
            return stored - body.successorCount(slot);
        }
        return this instanceof PhiInst ? stored / 2 : stored;
    }

    /** Returns an operand. */
    public final Value operand(int index) {
        return Handles.value(body, body.operand(slot, storedIndex(index)));
    }

    /** Returns a live view of the operands. */
    public final List<Value> operands() {
        return new Operands();
    }

    /** Returns whether the instruction has a flag. */
    public final boolean has(InstructionFlag flag) {
        return Head.has(head(), flag);
    }

    /** Returns a snapshot of the flags. */
    public final Set<InstructionFlag> flags() {
        return Flags.toSet(flagMask());
    }

    /** Returns the union of the {@linkplain InstructionFlag#mask() masks} of the flags. */
    public final int flagMask() {
        return Head.flags(head());
    }

    @Override
    public final IrFunction function() {
        slot();
        return Handles.function(body);
    }

    /** Returns whether the instruction has been taken out of its block, and not yet put in another. */
    public final boolean isDetached() {
        return body.layout().blockOf(slot()) == Body.NONE;
    }

    /** Returns the block that holds this instruction, which must not be {@linkplain #isDetached() detached}. */
    public final BasicBlock block() {
        return new BasicBlock(body, placedBlock());
    }

    /** Returns the next instruction of the block, unless this is the last. */
    public final Optional<IrInstruction> next() {
        return Handles.optionalInstruction(body, body.layout().nextInstruction(slot()));
    }

    /** Returns the previous instruction of the block, unless this is the first. */
    public final Optional<IrInstruction> previous() {
        return Handles.optionalInstruction(body, body.layout().previousInstruction(slot()));
    }

    /** Returns whether this precedes another instruction, which must be of the same block, in amortised constant time. */
    public final boolean comesBefore(IrInstruction other) {
        if (other.body != body || other.placedBlock() != placedBlock()) {
            throw Refusals.of("different-blocks", "'" + this + "' and '" + other + "' are not in one block");
        }
        return body.layout().comesBefore(slot, other.slot);
    }

    /** Returns the {@code !dbg} attachment. */
    public final Optional<MetadataNode> debugLocation() {
        return Handles.optionalNode(store(), body.location(slot()));
    }

    /** Returns the attachment of a kind. */
    public final Optional<MetadataNode> attachment(AttachmentKind kind) {
        return Handles.optionalNode(store(), body.attachment(slot(), kind.ordinal()));
    }

    /** Returns the attachment of the kind with this name, which is written without {@code !}. */
    public final Optional<MetadataNode> attachment(String kind) {
        return Attachment.find(attachments(), kind);
    }

    /** Returns a snapshot of all attachments, {@code !dbg} included, in the order in which they are printed. */
    public final List<Attachment> attachments() {
        return Attachment.listOf(store(), body.location(slot()), body.attachments(slot));
    }

    /** Returns a snapshot of the debug records between the previous instruction and this one. */
    public final List<DebugRecord> debugRecords() {
        return DebugRecord.endingAt(body, body.layout().previousEntry(slot()));
    }

    /** Returns where the instruction stands in the text that it was parsed from. The line is read again for this. */
    public final Optional<Span> sourcePosition() {
        return Optional.ofNullable(store().spanAt(body.sourceOffset(slot())));
    }

    /** Returns whether the instruction may read memory, or must be ordered as if it did. */
    public final boolean mayReadMemory() {
        return Effects.mayRead(body, slot());
    }

    /** Returns whether the instruction may write memory, or must be ordered as if it did. */
    public final boolean mayWriteMemory() {
        return Effects.mayWrite(body, slot());
    }

    /** Returns whether an exception may leave the function from here. */
    public final boolean mayThrow() {
        return Effects.mayThrow(body, slot());
    }

    /** Returns whether the instruction is known to finish, be it by unwinding. */
    public final boolean willReturn() {
        return Effects.willReturn(body, slot());
    }

    /** Returns whether the instruction may write memory, throw, or never finish. */
    public final boolean hasSideEffects() {
        return mayWriteMemory() || mayThrow() || !willReturn();
    }

    @Override
    public final boolean isErased() {
        return body.generation(slot) != generation;
    }

    @Override
    @Inline
    public final boolean equals(@Nullable Object other) {
        return other instanceof IrInstruction that
                && slot == that.slot
                && body == that.body
                && generation == that.generation;
    }

    @Override
    public final int hashCode() {
        return 31 * body.function().ref() + slot;
    }

    @Override
    public final String toString() {
        return isErased() ? Texts.ERASED : Texts.entry(body, slot);
    }

    /** Returns the slot, and refuses a stale handle. */
    final int slot() {
        if (isErased()) {
            throw Refusals.stale("instruction");
        }
        return slot;
    }

    /** Returns the slot, for a caller that knows the handle not to be stale. */
    final int uncheckedSlot() {
        return slot;
    }

    final int head() {
        return body.head(slot());
    }

    final int detail() {
        return body.detail(slot());
    }

    @Inline
    final int placedBlock() {
        int block = body.layout().blockOf(slot());
        if (block == Body.NONE) {
            throw Refusals.of("detached", "'" + this + "' is not in a block");
        }
        return block;
    }

    /** Returns how far apart the store keeps the operands: 2 where blocks lie between them. */
    final int operandStride() {
        return this instanceof PhiInst || this instanceof SwitchInst ? 2 : 1;
    }

    /** Returns where the store keeps an operand, and refuses an index that is out of range. */
    final int storedIndex(int index) {
        return Objects.checkIndex(index, operandCount()) * operandStride();
    }

    /** Returns an operand that the shape is known to have, by its place in the store. */
    final Value stored(int storedIndex) {
        return Handles.value(body, body.operand(slot(), storedIndex));
    }

    final BasicBlock storedBlock(int storedIndex) {
        return new BasicBlock(body, Ref.index(body.operand(slot(), storedIndex)));
    }

    /** Returns a live view of the operands from one on. */
    final List<Value> operandsFrom(int first) {
        return Views.list(() -> operandCount() - first, index -> operand(first + index));
    }

    @Override
    final ModuleStore store() {
        return body.module();
    }

    @Override
    final int ref() {
        return Ref.instruction(slot());
    }

    @Override
    final int typeId() {
        return body.type(slot());
    }

    @Override
    final Body bodyOrNull() {
        return body;
    }

    private final class Operands extends AbstractList<Value> implements RandomAccess {
        @Override
        public Value get(int index) {
            return operand(index);
        }

        @Override
        public int size() {
            return operandCount();
        }

        /** That of the superclass is shared with all other lists, which makes its calls slow. */
        @Override
        public Iterator<Value> iterator() {
            return new OperandWalk();
        }
    }

    /** Counts the operands again only after an edit. */
    private final class OperandWalk implements Iterator<Value> {
        private final int stride = operandStride();
        private int count = operandCount();
        private int revision = body.revision();
        private int index;

        @Inline
        OperandWalk() {}

        @Inline
        @Override
        public boolean hasNext() {
            if (revision != body.revision()) {
                count = operandCount();
                revision = body.revision();
            }
            return index < count;
        }

        @Inline
        @Override
        public Value next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return Handles.value(body, body.operand(slot, index++ * stride));
        }
    }
}
