package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The code of one function. Instructions, debug records and argument lists each fill a <em>slot</em>; {@link #layout}
 * puts the first two in order, in blocks. Many threads may read a body, or one may edit it.
 *
 * <p>A reader fills one scratch body again and again, and keeps a {@link #copy} of each, whose arrays have no room to
 * spare. Use lists and the table of names are built when first needed, and kept up to date from then on.
 */
public final class Body {
    /** No slot, or no block. */
    public static final int NONE = -1;

    private static final int HEAD = 0;
    private static final int TYPE = 1;
    private static final int DETAIL = 2;
    private static final int OPERAND_START = 3;
    private static final int OPERAND_COUNT = 4;

    /** The ints in the record of a slot. */
    static final int RECORD_SIZE = 5;

    // A call keeps these just before its operands.
    private static final int ATTRIBUTES = -1;
    private static final int BUNDLES = -2;
    private static final int ARGUMENT_COUNT = -3;
    private static final int CALL_PREFIX = 3;

    private static final int SHORT_COPY = 3;

    /** An unused cell of the operand arena, which the operands in front of it may grow into. */
    private static final int SPARE = -1;

    /** The handles that were last made for the slots, while a pipeline is at this body. Only the handles read and fill it. */
    public @Nullable Object @Nullable [] handles;

    private final ModuleStore module;
    private FunctionData function;
    private Layout layout;
    private LocalNames names;

    private int[] records = Capacity.NO_INTS;
    private int[] operands = Capacity.NO_INTS;
    private int slotLimit;
    private int operandLimit;
    private int deadOperands;

    /** Below this slot, {@link #append} is known to have room and nothing else to keep up to date. */
    private int appendLimit;

    /** The slots that are free are chained through their detail. */
    private int firstFree = NONE;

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
        this.module = module;
        this.function = function;
        this.layout = new Layout(this);
        this.names = new LocalNames(this);
    }

    private Body(Body source) {
        module = source.module;
        function = source.function;
        layout = new Layout(this, source.layout);
        names = new LocalNames(this, source.names);
        copySlots(source);
    }

    public ModuleStore module() {
        return module;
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

    /** Returns one more than the highest slot. A slot below it may be vacant. */
    public int slotLimit() {
        return slotLimit;
    }

    /** Returns the {@link Head} of a slot. */
    public int head(int slot) {
        return records[RECORD_SIZE * slot + HEAD];
    }

    public boolean isInstruction(int slot) {
        return Head.isInstruction(head(slot));
    }

    public Opcode opcode(int slot) {
        return Head.opcode(head(slot));
    }

    /** Returns whether any reference at all is an instruction with this opcode. */
    public boolean isOpcode(int ref, Opcode opcode) {
        return Ref.kind(ref) == Ref.INSTRUCTION && Head.is(head(Ref.index(ref)), opcode);
    }

    public int type(int slot) {
        return records[RECORD_SIZE * slot + TYPE];
    }

    /** Returns the {@link Operation#detail} of a slot. */
    public int detail(int slot) {
        return records[RECORD_SIZE * slot + DETAIL];
    }

    public int operandCount(int slot) {
        return records[RECORD_SIZE * slot + OPERAND_COUNT];
    }

    public int operand(int slot, int index) {
        return operands[operandStart(slot) + index];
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

    public int callee(int call) {
        return operand(call, 0);
    }

    public int argumentCount(int call) {
        return operands[operandStart(call) + ARGUMENT_COUNT];
    }

    public int argument(int call, int index) {
        return operand(call, 1 + index);
    }

    /** Returns the {@link Operation#attributes} of a call. */
    public int attributes(int call) {
        return operands[operandStart(call) + ATTRIBUTES];
    }

    /** Returns the {@link Operation#bundles} of a call. */
    public int bundles(int call) {
        return operands[operandStart(call) + BUNDLES];
    }

    /** Returns how many edges leave a terminator. Each counts, even where two lead to one block. */
    @Inline
    public int successorCount(int terminator) {
        int count = operandCount(terminator);
        return Head.is(head(terminator), Opcode.BR) ? Math.min(count, 2) : countSuccessors(terminator);
    }

    /**
     * Reads the end of every block, in a loop without branches. The processor then fetches them all at once, where a walk over a
     * body that has left the cache waits for each in turn. The answer means nothing, but must be stored, or the loop is dropped.
     */
    public int fetchBlockEnds() {
        int sum = 0;
        int lastCell = slotLimit == 0 ? NONE : operands.length - 1;
        for (int block = 0; lastCell >= 0 && block < layout.blockLimit(); block++) {
            sum += operands[Math.min(operandStart(Math.max(0, layout.lastEntry(block))), lastCell)];
        }
        return sum;
    }

    private int countSuccessors(int terminator) {
        int count = operandCount(terminator);
        return switch (opcode(terminator)) {
            case SWITCH -> count / 2;
            case INVOKE -> 2;
            case INDIRECTBR, CLEANUPRET, CATCHRET, CATCHSWITCH -> count - 1;
            case CALLBR -> {
                count -= 1 + argumentCount(terminator);
                for (int i = 1, list = bundles(terminator); i < module.lists().length(list); i += 2) {
                    count -= module.lists().word(list, i);
                }
                yield count;
            }
            default -> 0;
        };
    }

    /** Returns the index of the operand that holds a successor of a terminator. They are in text order. */
    public int successorOperand(int terminator, int index) {
        return Head.is(head(terminator), Opcode.SWITCH)
                ? 1 + 2 * index
                : operandCount(terminator) - successorCount(terminator) + index;
    }

    /** Returns the block that an edge of a terminator leads to. */
    public int successor(int terminator, int index) {
        return Ref.index(operand(terminator, successorOperand(terminator, index)));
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

    /** Copies a slot into {@code target}, and returns that. */
    public Operation read(int slot, Operation target) {
        target.reset(head(slot));
        target.type = type(slot);
        target.detail = detail(slot);
        if (Head.isCall(target.head)) {
            target.attributes = attributes(slot);
            target.bundles = bundles(slot);
            target.argumentCount = argumentCount(slot);
        }
        int start = operandStart(slot);
        int count = operandCount(slot);
        if (count > target.operands.length) {
            target.operands = Capacity.grow(target.operands, count);
        }
        copyOperands(operands, start, target.operands, 0, count);
        target.count = count;
        return target;
    }

    /** Returns a vacant slot whose value, of this type, can be used now and {@linkplain #define defined} later. */
    public int reserve(int type) {
        int slot = firstFree;
        if (slot != NONE) {
            firstFree = detail(slot);
        } else {
            slot = slotLimit++;
            if (RECORD_SIZE * slotLimit > records.length) {
                Capacity.require(slotLimit, Ref.INDEX_LIMIT / 2, "instructions in one function");
                records = Capacity.grow(records, (long) RECORD_SIZE * slotLimit);
            }
            layout.slotAdded(slot);
        }
        setRecord(slot, Head.VACANT, type, 0, 0, 0);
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
        return slotLimit < appendLimit;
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
        int slot = slotLimit;
        layout.linkNew(slot, block, last);
        int start = operandLimit;
        int count = second == Ref.NONE ? 1 : 2;
        operands[start] = first;
        operands[start + 1] = second;
        operandLimit = start + count;
        slotLimit = slot + 1;
        setRecord(slot, head, type, detail, start, count);
        touch();
        module.slotChanged(this, slot);
        return slot;
    }

    private boolean findRoomToAppend() {
        if (generations.length == 0 && uses == null) {
            int byOperands = slotLimit + (operands.length - operandLimit) / 2;
            appendLimit = Math.min(layout.linkLimit(), Math.min(records.length / RECORD_SIZE, byOperands));
        }
        return slotLimit < appendLimit;
    }

    /** Takes note of a change after which there may be no room to append. */
    void forgetRoom() {
        appendLimit = 0;
    }

    /** Lets an empty body use the arrays of a workspace, until it {@linkplain #leave leaves} that. */
    public void growIn(Workspace workspace) {
        records = workspace.records;
        operands = workspace.operands;
        layout.growIn(workspace);
    }

    /** Moves into arrays of the exact size, and gives the present ones to a workspace. */
    public void leave(Workspace workspace) {
        forgetRoom();
        workspace.records = records;
        workspace.operands = operands;
        records = Arrays.copyOf(records, RECORD_SIZE * slotLimit);
        operands = Arrays.copyOf(operands, operandLimit);
        layout.leave(workspace);
    }

    /** Fills a slot, or gives it new content. It keeps its place, name, attachments and users. */
    public void define(int slot, Operation operation) {
        if (head(slot) != Head.VACANT) {
            releaseOperands(slot);
        }
        write(slot, operation);
        linkUses(slot, 0, operation.count);
        slotChanged(slot);
    }

    /** Does what {@link #define} and {@link Layout#append} do, for a slot that is vacant and in no block. */
    public void defineAtEnd(int slot, Operation operation, int block) {
        if (uses == null && layout.appendNew(slot, block, operation.head)) {
            write(slot, operation);
            touch();
            module.slotChanged(this, slot);
        } else {
            define(slot, operation);
            layout.append(slot, block);
        }
    }

    /** Does what {@link #add} and {@link Layout#append} do, for a reader: as a rule, no branch depends on the opcode. */
    @Inline
    public int addAtEnd(Operation operation, int block) {
        int slot = slotLimit;
        int count = operation.count;
        int[] cells = operands;
        if (firstFree != NONE
                || uses != null
                || slot >= layout.linkLimit()
                || RECORD_SIZE * (slot + 1) > records.length
                || cells.length - operandLimit - count < CALL_PREFIX + SHORT_COPY) {
            slot = reserve(operation.type);
            defineAtEnd(slot, operation, block);
            return slot;
        }
        int start = operandLimit + CALL_PREFIX;
        cells[start + ATTRIBUTES] = operation.attributes;
        cells[start + BUNDLES] = operation.bundles;
        cells[start + ARGUMENT_COUNT] = operation.argumentCount;
        start = operandLimit + CALL_PREFIX * Head.callBit(operation.head);
        copyOperands(operation.operands, 0, cells, start, count);
        setRecord(slot, operation.head, operation.type, operation.detail, start, count);
        operandLimit = start + count;
        slotLimit = slot + 1;
        forgetRoom();
        layout.linkNew(slot, block, layout.lastEntry(block));
        layout.edgesChanged();
        module.slotChanged(this, slot);
        return slot;
    }

    @Inline
    private void write(int slot, Operation operation) {
        boolean isCall = Head.isCall(operation.head);
        int start = allocateOperands(isCall ? CALL_PREFIX : 0, operation.count);
        if (isCall) {
            operands[start + ATTRIBUTES] = operation.attributes;
            operands[start + BUNDLES] = operation.bundles;
            operands[start + ARGUMENT_COUNT] = operation.argumentCount;
        }
        copyOperands(operation.operands, 0, operands, start, operation.count);
        setRecord(slot, operation.head, operation.type, operation.detail, start, operation.count);
    }

    /** May copy a few cells too many, which costs less than a loop whose end the processor cannot predict. */
    @Inline
    private static void copyOperands(int[] source, int from, int[] target, int to, int count) {
        if (count <= SHORT_COPY && from + SHORT_COPY <= source.length && to + SHORT_COPY <= target.length) {
            target[to] = source[from];
            target[to + 1] = source[from + 1];
            target[to + 2] = source[from + 2];
        } else {
            System.arraycopy(source, from, target, to, count);
        }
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
        names.set(Ref.instruction(slot), 0);
        locations = Capacity.set(locations, slot, Ref.NONE);
        attachments = Capacity.set(attachments, slot, AttachmentTable.EMPTY);
        sourceOffsets = Capacity.set(sourceOffsets, slot, 0);
        generations = Capacity.set(generations, slot, touch());
        setRecord(slot, Head.VACANT, TypeTable.NONE, firstFree, 0, 0);
        firstFree = slot;
        forgetRoom();
    }

    /** Changes flags or small fields. A new opcode must have the same shape as the old. */
    public void setHead(int slot, int head) {
        records[RECORD_SIZE * slot + HEAD] = head;
        touch();
    }

    public void setDetail(int slot, int detail) {
        records[RECORD_SIZE * slot + DETAIL] = detail;
        touch();
    }

    public void setAttributes(int call, int list) {
        operands[operandStart(call) + ATTRIBUTES] = list;
        touch();
    }

    public void setOperand(int slot, int index, int ref) {
        unlinkUses(slot, index, index + 1);
        operands[operandStart(slot) + index] = ref;
        linkUses(slot, index, index + 1);
        if (Ref.kind(ref) == Ref.BLOCK) {
            layout.edgesMayHaveChanged(slot);
        }
        touch();
        module.slotChanged(this, slot);
    }

    /** Adds an operand at the end, in amortised constant time. Not for calls. */
    public void addOperand(int slot, int ref) {
        int count = operandCount(slot);
        int end = operandStart(slot) + count;
        if (end >= operandLimit || operands[end] != SPARE) {
            int start = allocateOperands(0, 2 * count + 2);
            unlinkUses(slot, 0, count);
            System.arraycopy(operands, operandStart(slot), operands, start, count);
            Arrays.fill(operands, start + count, operandLimit, SPARE);
            deadOperands += count;
            records[RECORD_SIZE * slot + OPERAND_START] = start;
            linkUses(slot, 0, count);
        }
        operands[operandStart(slot) + count] = ref;
        records[RECORD_SIZE * slot + OPERAND_COUNT]++;
        linkUses(slot, count, count + 1);
        slotChanged(slot);
    }

    /** Removes {@code count} operands, starting at {@code from}; those after them move up. Not for calls. */
    public void removeOperands(int slot, int from, int count) {
        int start = operandStart(slot);
        int remaining = operandCount(slot) - count;
        unlinkUses(slot, from, remaining + count);
        System.arraycopy(operands, start + from + count, operands, start + from, remaining - from);
        Arrays.fill(operands, start + remaining, start + remaining + count, SPARE);
        records[RECORD_SIZE * slot + OPERAND_COUNT] = remaining;
        linkUses(slot, from, remaining);
        layout.edgesMayHaveChanged(slot);
        touch();
    }

    /** Makes every user of an instruction, argument or block use another value, also where it is wrapped as metadata. */
    public void replaceAllUses(int local, int replacement) {
        UseLists lists = uses();
        for (int use; local != replacement && (use = lists.first(local)) != NONE; ) {
            boolean wrapped = Ref.isWrapped(operands[use]);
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
        Capacity.clear(locations, slotLimit);
        Capacity.clear(attachments, slotLimit);
        Capacity.clear(sourceOffsets, slotLimit);
        generations = Capacity.NO_INTS;
        forgetRoom();
        names.clear();
        layout.clear();
        function = newFunction;
        slotLimit = 0;
        operandLimit = 0;
        deadOperands = 0;
        firstFree = NONE;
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
        int[] all = Arrays.copyOf(generations, Math.max(generations.length, slotLimit));
        for (int slot = 0; slot < slotLimit; slot++) {
            boolean survived = slot < earlier.slotLimit
                    && earlier.type(slot) != TypeTable.NONE
                    && earlier.generation(slot) == generation(slot);
            all[slot] = survived ? generation(slot) : stamp;
        }
        copySlots(earlier);
        generations = all;
        layout = layout.restored(earlier.layout, stamp);
        names = new LocalNames(this, earlier.names);
        uses = null;
        allSlotsChanged();
    }

    /** While there are use lists, the detail of an argument list is the slot that holds it. */
    void setHolder(int list, int holder) {
        records[RECORD_SIZE * list + DETAIL] = holder;
    }

    int operandStart(int slot) {
        return records[RECORD_SIZE * slot + OPERAND_START];
    }

    int operandLimit() {
        return operandLimit;
    }

    int operandInCell(int cell) {
        return operands[cell];
    }

    /** Records a change, and returns the new revision, which also serves as a generation that was never used. */
    int touch() {
        module.touch();
        return ++revision;
    }

    private void copySlots(Body source) {
        forgetRoom();
        slotLimit = source.slotLimit;
        operandLimit = source.operandLimit;
        deadOperands = source.deadOperands;
        firstFree = source.firstFree;
        revision = Math.max(revision, source.revision);
        records = Arrays.copyOf(source.records, RECORD_SIZE * slotLimit);
        operands = Arrays.copyOf(source.operands, operandLimit);
        locations = Capacity.trimmed(source.locations, slotLimit);
        attachments = Capacity.trimmed(source.attachments, slotLimit);
        sourceOffsets = Capacity.trimmed(source.sourceOffsets, slotLimit);
        generations = Capacity.trimmed(source.generations, source.generations.length);
    }

    @Inline
    private void setRecord(int slot, int head, int type, int detail, int start, int count) {
        int at = RECORD_SIZE * slot;
        records[at + HEAD] = head;
        records[at + TYPE] = type;
        records[at + DETAIL] = detail;
        records[at + OPERAND_START] = start;
        records[at + OPERAND_COUNT] = count;
    }

    private void slotChanged(int slot) {
        layout.edgesMayHaveChanged(slot);
        touch();
        module.slotChanged(this, slot);
    }

    /** Tells the module's index of users about every slot, as is needed when this body is given to an older function. */
    public void allSlotsChanged() {
        for (int slot = 0; slot < slotLimit; slot++) {
            module.slotChanged(this, slot);
        }
    }

    /** Returns the start of {@code count} new cells, which have {@code prefix} more in front of them. */
    @Inline
    private int allocateOperands(int prefix, int count) {
        long needed = (long) operandLimit + prefix + count;
        if (needed > operands.length) {
            makeRoom(needed);
        }
        forgetRoom();
        int start = operandLimit + prefix;
        operandLimit = start + count;
        return start;
    }

    private void makeRoom(long needed) {
        if (deadOperands > operandLimit / 2 + slotLimit) {
            compactOperands();
        }
        operands = Capacity.grow(operands, needed);
    }

    /** Closes the gaps that edits have left. Uses are known by their cells, so the lists are rebuilt. */
    private void compactOperands() {
        int[] old = operands;
        operands = new int[operandLimit - deadOperands];
        operandLimit = 0;
        deadOperands = 0;
        for (int slot = 0; slot < slotLimit; slot++) {
            int prefix = Head.isCall(head(slot)) ? CALL_PREFIX : 0;
            int size = prefix + operandCount(slot);
            System.arraycopy(old, operandStart(slot) - prefix, operands, operandLimit, size);
            records[RECORD_SIZE * slot + OPERAND_START] = operandLimit + prefix;
            operandLimit += size;
        }
        UseLists known = uses;
        if (known != null) {
            known.rebuild();
        }
    }

    @Inline
    private void releaseOperands(int slot) {
        layout.edgesMayHaveChanged(slot);
        unlinkUses(slot, 0, operandCount(slot));
        deadOperands += operandCount(slot) + (Head.isCall(head(slot)) ? CALL_PREFIX : 0);
        setRecord(slot, Head.VACANT, type(slot), 0, 0, 0);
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
