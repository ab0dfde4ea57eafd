package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.spec.AttachmentKind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The code of one function. Instructions, debug records and argument lists each fill a <em>slot</em>; {@link #layout}
 * puts the first two in order, in blocks. Many threads may read a body, or one may edit it.
 *
 * <p>A reader fills one scratch body again and again, and keeps a {@link #copy} of each, whose arrays have no room to
 * spare. Use lists and the table of names are built when first needed, and kept up to date from then on.
 */
public final class Body extends SlotTable {
    /** The handles that were last made for the slots, while a pass is at this body. Erasing a slot drops its handle. */
    public @Nullable Object @Nullable [] handles;

    /** The list of edges that was last made of this body, which knows the revision. Only its own package uses this. */
    public volatile @Nullable Object edges;

    private FunctionData function;
    private Layout layout;
    private LocalNames names;

    /** Below this slot, {@link #append} is known to have room and nothing else to keep up to date. */
    private int appendLimit;

    private int[] locations = Capacity.NO_INTS;
    private int[] attachments = Capacity.NO_INTS;
    private int[] sourceOffsets = Capacity.NO_INTS;
    private int[] generations = Capacity.NO_INTS;

    private volatile @Nullable UseLists uses;
    private int revision;

    // These belong to the layout. Most functions have one block, and an analysis that can learn so here saves a cache
    // miss.
    int blockCount;
    int edgeRevision;

    /** Makes an empty body. It becomes the function's by {@link FunctionData#setBody}. */
    public Body(ModuleStore module, FunctionData function) {
        super(module);
        this.function = function;
        this.layout = new Layout(this);
        this.names = new LocalNames(this);
    }

    private Body(Body source) {
        super(source.module);
        function = source.function;
        layout = new Layout(this, source.layout);
        names = new LocalNames(this, source.names);
        copyContent(source);
    }

    public FunctionData function() {
        return function;
    }

    public Layout layout() {
        return layout;
    }

    public LocalNames names() {
        return names;
    }

    /** Returns who uses each instruction, argument and block. */
    public UseLists uses() {
        UseLists known = uses;
        if (known == null) {
            known = new UseLists(this);
            forgetRoom();
            uses = known;
        }
        return known;
    }

    /** Returns a number that grows with every change to this body. */
    public int revision() {
        return revision;
    }

    /** Returns {@link Layout#blockCount}. */
    public int blockCount() {
        return blockCount;
    }

    /** Returns {@link Layout#edgeRevision}. */
    public int edgeRevision() {
        return edgeRevision;
    }

    /** Returns the type of any operand of this body. */
    @Inline
    public int typeOf(int ref) {
        return switch (Ref.kind(ref)) {
            case Ref.INSTRUCTION -> type(Ref.index(ref));
            case Ref.ARGUMENT -> module.types().parameter(function.valueType, Ref.index(ref));
            default -> module.typeOf(ref);
        };
    }

    /**
     * Reads the end of every block, in a loop without branches. The processor then fetches them all at once, where a walk over a
     * body that has left the cache waits for each in turn. The answer means nothing, but must be stored, or the loop is dropped.
     */
    public int fetchBlockEnds() {
        int sum = 0;
        for (int block = operandLimit() == 0 ? 0 : layout.blockLimit(); --block >= 0; ) {
            sum += anyCellOf(Math.max(0, layout.lastEntry(block)));
        }
        return sum;
    }

    /** Returns the {@code !dbg} node of an instruction or the location of a debug record, or {@link Ref#NONE}. */
    public int location(int slot) {
        return Capacity.get(locations, slot);
    }

    /** Returns the {@link AttachmentTable} list of an instruction's attachments other than {@code !dbg}. */
    public int attachments(int slot) {
        return Capacity.get(attachments, slot);
    }

    /** Returns the attachment of any kind, or {@link Ref#NONE}. */
    public int attachment(int slot, int kind) {
        return kind == AttachmentKind.DBG.ordinal()
                ? location(slot)
                : module.attachments().find(attachments(slot), kind);
    }

    /** Returns where the text of a slot starts, or {@link ModuleStore#NO_OFFSET}. */
    public int sourceOffset(int slot) {
        return Capacity.get(sourceOffsets, slot) - 1;
    }

    /** Returns a number that changes when a slot is erased, by which a handle knows that it is stale. */
    public int generation(int slot) {
        return Capacity.getFromRare(generations, slot);
    }

    /** Returns a vacant slot whose value, of this type, can be used now and {@linkplain #define defined} later. */
    @Inline
    public int reserve(int type) {
        int slot = takeSlot(type);
        layout.slotAdded(slot);
        return slot;
    }

    /** Fills a new slot, which is in no block yet, and returns it. */
    public int add(Operation operation) {
        int slot = reserve(operation.type);
        define(slot, operation);
        return slot;
    }

    /** Returns whether {@link #append} can be used: the arrays have room, no use is listed, and nothing was ever erased. */
    public boolean hasRoomToAppend() {
        return isKnownToHaveRoom() || findRoomToAppend();
    }

    /** As {@link #hasRoomToAppend}, but may say no after any other change. */
    public boolean isKnownToHaveRoom() {
        return slotLimit() < appendLimit;
    }

    /**
     * Does what {@link #add} and {@link Layout#append} do, for an instruction of one or two operands that is not a call. There
     * must be {@linkplain #hasRoomToAppend room}. After a terminator, call {@link Layout#edgesChanged}.
     *
     * @param last the last entry of the block, which the caller has at hand sooner than the layout
     * @param second {@link Ref#NONE} if there is only one operand
     */
    @Inline
    public int append(int block, int last, int head, int type, int detail, int first, int second) {
        int slot = slotLimit();
        layout.linkNew(slot, block, last);
        writeShort(head, type, detail, first, second);
        touch();
        module.slotChanged(this, slot);
        return slot;
    }

    private boolean findRoomToAppend() {
        if (generations.length == 0 && uses == null) {
            appendLimit = Math.min(layout.linkLimit(), shortWriteLimit());
        }
        return slotLimit() < appendLimit;
    }

    /** Takes note of a change after which there may be no room to append. */
    void forgetRoom() {
        appendLimit = 0;
    }

    /** Lets an empty body use the arrays of a workspace, until it {@linkplain #leave leaves} that. */
    public void growIn(Workspace workspace) {
        takeArrays(workspace);
        layout.growIn(workspace);
    }

    /** Moves into arrays of the exact size, and gives the present ones to a workspace. */
    public void leave(Workspace workspace) {
        forgetRoom();
        returnArrays(workspace);
        layout.leave(workspace);
    }

    /** Fills a slot, or gives it new content. It keeps its place, name, attachments and users. */
    public void define(int slot, Operation operation) {
        if (head(slot) != Head.VACANT) {
            releaseOperands(slot);
        }
        forgetRoom();
        write(slot, operation);
        linkUses(slot, 0, operation.count);
        slotChanged(slot);
    }

    /** Does what {@link #define} and {@link Layout#append} do, for a slot that is vacant and in no block. */
    @Inline
    public void defineAtEnd(int slot, Operation operation, int block) {
        if (uses == null && layout.appendNew(slot, block, operation.head)) {
            forgetRoom();
            write(slot, operation);
            touch();
            module.slotChanged(this, slot);
        } else {
            define(slot, operation);
            layout.append(slot, block);
        }
    }

    /** Does what {@link #add} and {@link Layout#append} do. */
    public int addAtEnd(Operation operation, int block) {
        int slot = reserve(operation.type);
        defineAtEnd(slot, operation, block);
        return slot;
    }

    /** As {@link #define}, for content that leads to the same blocks as the old, so that no edge counts as changed. */
    public void redefineKeepingEdges(int slot, Operation operation) {
        int block = layout.blockOf(slot);
        layout.setBlock(slot, NONE);
        define(slot, operation);
        layout.setBlock(slot, block);
    }

    /** Takes a slot out of its block and frees it, with the argument lists that it holds. Nothing may use it any more. */
    public void erase(int slot) {
        layout.detach(slot);
        for (int i = 0; i < operandCount(slot); i++) {
            if (Ref.kind(operand(slot, i)) == Ref.ARGUMENT_LIST) {
                erase(Ref.index(operand(slot, i)));
            }
        }
        releaseOperands(slot);
        if (names.ofInstruction(slot) != 0) {
            names.set(Ref.instruction(slot), 0);
        }
        locations = Capacity.set(locations, slot, Ref.NONE);
        attachments = Capacity.set(attachments, slot, AttachmentTable.EMPTY);
        sourceOffsets = Capacity.set(sourceOffsets, slot, 0);
        generations = Capacity.setInRare(generations, slot, touch(), slotLimit());
        @Nullable Object[] kept = handles;
        if (kept != null && slot < kept.length) {
            kept[slot] = null;
        }
        free(slot);
        forgetRoom();
    }

    /** Changes flags or small fields. A new opcode must have the same shape as the old. */
    public void setHead(int slot, int head) {
        writeHead(slot, head);
        touch();
    }

    public void setDetail(int slot, int detail) {
        writeDetail(slot, detail);
        touch();
    }

    public void setAttributes(int call, int list) {
        writeAttributes(call, list);
        touch();
    }

    public void setOperand(int slot, int index, int ref) {
        int cell = operandStart(slot) + index;
        UseLists known = uses;
        if (known != null) {
            known.unlink(cell, operandInCell(cell));
            known.link(slot, cell, ref);
        }
        writeCell(cell, ref);
        if (Ref.kind(ref) == Ref.BLOCK) {
            layout.edgesMayHaveChanged(slot);
        }
        touch();
        module.slotChanged(this, slot);
    }

    /** Adds an operand at the end, in amortised constant time. Not for calls. */
    public void addOperand(int slot, int ref) {
        int count = operandCount(slot);
        if (!hasSpareCell(slot)) {
            forgetRoom();
            prepareMove(slot);
            unlinkUses(slot, 0, count);
            moveToMoreCells(slot);
            linkUses(slot, 0, count);
        }
        fillSpareCell(slot, ref);
        linkUses(slot, count, count + 1);
        slotChanged(slot);
    }

    /** Removes {@code count} operands, starting at {@code from}; those after them move up. Not for calls. */
    public void removeOperands(int slot, int from, int count) {
        unlinkUses(slot, from, operandCount(slot));
        closeUp(slot, from, count);
        linkUses(slot, from, operandCount(slot));
        layout.edgesMayHaveChanged(slot);
        touch();
    }

    /** Makes every user of an instruction, argument or block use another value, also where it is wrapped as metadata. */
    public void replaceAllUses(int local, int replacement) {
        UseLists lists = uses();
        for (int use; local != replacement && (use = lists.first(local)) != NONE; ) {
            boolean wrapped = Ref.isWrapped(operandInCell(use));
            setOperand(lists.user(use), lists.operandIndex(use), wrapped ? Ref.wrap(replacement) : replacement);
        }
    }

    public void setLocation(int slot, int node) {
        locations = Capacity.set(locations, slot, node);
        touch();
        module.slotChanged(this, slot);
    }

    public void setAttachments(int slot, int list) {
        attachments = Capacity.set(attachments, slot, list);
        touch();
        module.slotChanged(this, slot);
    }

    /** Sets the attachment of any kind; {@link Ref#NONE} removes it. */
    public void setAttachment(int slot, int kind, int node) {
        if (kind == AttachmentKind.DBG.ordinal()) {
            setLocation(slot, node);
        } else {
            setAttachments(slot, module.attachments().with(attachments(slot), kind, node));
        }
    }

    public void setSourceOffset(int slot, int offset) {
        sourceOffsets = Capacity.set(sourceOffsets, slot, offset + 1);
    }

    /** Empties a scratch body, keeping its arrays, so that it can be filled for another function. */
    public void reset(FunctionData newFunction) {
        Capacity.clear(locations, slotLimit());
        Capacity.clear(attachments, slotLimit());
        Capacity.clear(sourceOffsets, slotLimit());
        generations = Capacity.NO_INTS;
        forgetRoom();
        names.clear();
        layout.clear();
        function = newFunction;
        clearSlots();
        uses = null;
    }

    /** Returns a body with the same slots and blocks, for the same function, in arrays of the exact size. */
    public Body copy() {
        return new Body(this);
    }

    /**
     * Goes back to the state of an earlier {@link #copy}. Generations and revisions only go forward: a handle stays good
     * just if its slot or block has been alive ever since the copy.
     */
    public void restore(Body earlier) {
        int stamp = touch();
        int[] all = Arrays.copyOf(generations, Math.max(generations.length, slotLimit()));
        for (int slot = 0; slot < slotLimit(); slot++) {
            boolean survived = slot < earlier.slotLimit()
                    && earlier.type(slot) != TypeTable.NONE
                    && earlier.generation(slot) == generation(slot);
            all[slot] = survived ? generation(slot) : stamp;
        }
        copyContent(earlier);
        handles = handles == null ? null : new Object[slotLimit()];
        generations = all;
        layout = layout.restored(earlier.layout, stamp);
        names = new LocalNames(this, earlier.names);
        uses = null;
        allSlotsChanged();
    }

    /** Records a change, and returns the new revision, which also serves as a generation that was never used. */
    int touch() {
        module.touch();
        return ++revision;
    }

    /** Uses are known by their cells. */
    @Override
    void operandsMoved() {
        UseLists known = uses;
        if (known != null) {
            known.rebuild();
        }
    }

    private void copyContent(Body source) {
        forgetRoom();
        copySlots(source);
        revision = Math.max(revision, source.revision);
        locations = Capacity.trimmed(source.locations, slotLimit());
        attachments = Capacity.trimmed(source.attachments, slotLimit());
        sourceOffsets = Capacity.trimmed(source.sourceOffsets, slotLimit());
        generations = Capacity.trimmed(source.generations, source.generations.length);
    }

    private void slotChanged(int slot) {
        layout.edgesMayHaveChanged(slot);
        touch();
        module.slotChanged(this, slot);
    }

    /** Tells the module's index of users about every slot, as is needed when this body is given to an older function. */
    public void allSlotsChanged() {
        for (int slot = 0; slot < slotLimit(); slot++) {
            module.slotChanged(this, slot);
        }
    }

    @Inline
    private void releaseOperands(int slot) {
        layout.edgesMayHaveChanged(slot);
        unlinkUses(slot, 0, operandCount(slot));
        vacate(slot);
    }

    private void linkUses(int slot, int from, int to) {
        UseLists known = uses;
        for (int i = from; known != null && i < to; i++) {
            known.link(slot, operandStart(slot) + i, operand(slot, i));
        }
    }

    private void unlinkUses(int slot, int from, int to) {
        UseLists known = uses;
        for (int i = from; known != null && i < to; i++) {
            known.unlink(operandStart(slot) + i, operand(slot, i));
        }
    }
}
