package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;

/**
 * How the slots of a {@link Body} lie in memory: a record for each, and one arena of <em>cells</em> for their operands. Nothing
 * here knows of blocks, uses or revisions. It is a superclass rather than a field, which saves each read a cache miss.
 */
public abstract sealed class SlotTable permits Body {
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

    /** An unused cell, which the operands in front of it may grow into. */
    private static final int SPARE = -1;

    final ModuleStore module;

    private int[] records = Capacity.NO_INTS;
    private int[] operands = Capacity.NO_INTS;
    private int slotLimit;
    private int operandLimit;
    private int deadOperands;

    /** The slots that are free are chained through their detail. */
    private int firstFree = NONE;

    SlotTable(ModuleStore module) {
        this.module = module;
    }

    /** Is called when the operands of all slots have moved to other cells. */
    abstract void operandsMoved();

    public ModuleStore module() {
        return module;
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

    int operandStart(int slot) {
        return records[RECORD_SIZE * slot + OPERAND_START];
    }

    int operandLimit() {
        return operandLimit;
    }

    int operandInCell(int cell) {
        return operands[cell];
    }

    /** Returns the first cell of a slot, or any cell if it has none. The table must have a slot and a cell. */
    int anyCellOf(int slot) {
        return operands[Math.min(operandStart(slot), operandLimit - 1)];
    }

    /** Returns a vacant slot of this type. */
    @Inline
    int takeSlot(int type) {
        int slot = firstFree;
        if (slot != NONE) {
            firstFree = detail(slot);
        } else {
            slot = slotLimit++;
            if (RECORD_SIZE * slotLimit > records.length) {
                growRecords();
            }
        }
        setRecord(slot, Head.VACANT, type, 0, 0, 0);
        return slot;
    }

    /** Makes a slot vacant. It keeps its type. */
    @Inline
    void vacate(int slot) {
        deadOperands += operandCount(slot) + CALL_PREFIX * Head.callBit(head(slot));
        setRecord(slot, Head.VACANT, type(slot), 0, 0, 0);
    }

    /** Lets a vacant slot be taken again. */
    void free(int slot) {
        setRecord(slot, Head.VACANT, TypeTable.NONE, firstFree, 0, 0);
        firstFree = slot;
    }

    /** Fills a vacant slot. No branch depends on the opcode: any operation gets the prefix of a call, and then overwrites it. */
    @Inline
    void write(int slot, Operation operation) {
        int count = operation.count;
        requireCells(CALL_PREFIX + SHORT_COPY + (long) count);
        int[] cells = operands;
        int start = operandLimit + CALL_PREFIX;
        cells[start + ATTRIBUTES] = operation.attributes;
        cells[start + BUNDLES] = operation.bundles;
        cells[start + ARGUMENT_COUNT] = operation.argumentCount;
        start = operandLimit + CALL_PREFIX * Head.callBit(operation.head);
        copyOperands(operation.operands, 0, cells, start, count);
        setRecord(slot, operation.head, operation.type, operation.detail, start, count);
        operandLimit = start + count;
    }

    /** Returns the slot below which {@link #writeShort} has room. */
    int shortWriteLimit() {
        return Math.min(records.length / RECORD_SIZE, slotLimit + (operands.length - operandLimit) / 2);
    }

    /** Fills the slot at the limit with an instruction that is no call. The second operand may be {@link Ref#NONE}. */
    @Inline
    void writeShort(int head, int type, int detail, int first, int second) {
        int start = operandLimit;
        int count = second == Ref.NONE ? 1 : 2;
        operands[start] = first;
        operands[start + 1] = second;
        operandLimit = start + count;
        setRecord(slotLimit++, head, type, detail, start, count);
    }

    void writeHead(int slot, int head) {
        records[RECORD_SIZE * slot + HEAD] = head;
    }

    void writeDetail(int slot, int detail) {
        records[RECORD_SIZE * slot + DETAIL] = detail;
    }

    void writeAttributes(int call, int list) {
        operands[operandStart(call) + ATTRIBUTES] = list;
    }

    void writeCell(int cell, int ref) {
        operands[cell] = ref;
    }

    boolean hasSpareCell(int slot) {
        int end = operandStart(slot) + operandCount(slot);
        return end < operandLimit && operands[end] == SPARE;
    }

    /** Makes sure of the cells that {@link #moveToMoreCells} takes, which may move the operands of every slot. */
    void prepareMove(int slot) {
        requireCells(cellsAfterMove(slot));
    }

    /** Moves the operands of a slot that is no call to where as many again can follow them. */
    void moveToMoreCells(int slot) {
        int count = operandCount(slot);
        int start = operandLimit;
        operandLimit += cellsAfterMove(slot);
        System.arraycopy(operands, operandStart(slot), operands, start, count);
        Arrays.fill(operands, start + count, operandLimit, SPARE);
        deadOperands += count;
        records[RECORD_SIZE * slot + OPERAND_START] = start;
    }

    /** Adds an operand to a slot that {@linkplain #hasSpareCell has a cell} for it. */
    void fillSpareCell(int slot, int ref) {
        operands[operandStart(slot) + records[RECORD_SIZE * slot + OPERAND_COUNT]++] = ref;
    }

    /** Takes out some operands of a slot that is no call. Those after them move up. */
    void closeUp(int slot, int from, int count) {
        int start = operandStart(slot);
        int remaining = operandCount(slot) - count;
        System.arraycopy(operands, start + from + count, operands, start + from, remaining - from);
        Arrays.fill(operands, start + remaining, start + remaining + count, SPARE);
        records[RECORD_SIZE * slot + OPERAND_COUNT] = remaining;
    }

    /** Drops all slots, and keeps the arrays. */
    void clearSlots() {
        slotLimit = 0;
        operandLimit = 0;
        deadOperands = 0;
        firstFree = NONE;
    }

    /** Takes on the slots of another table, in arrays of the exact size. */
    void copySlots(SlotTable source) {
        slotLimit = source.slotLimit;
        operandLimit = source.operandLimit;
        deadOperands = source.deadOperands;
        firstFree = source.firstFree;
        records = Arrays.copyOf(source.records, RECORD_SIZE * slotLimit);
        operands = Arrays.copyOf(source.operands, operandLimit);
    }

    void takeArrays(Workspace workspace) {
        records = workspace.records;
        operands = workspace.operands;
    }

    void returnArrays(Workspace workspace) {
        workspace.records = records;
        workspace.operands = operands;
        copySlots(this);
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

    @Inline
    private void setRecord(int slot, int head, int type, int detail, int start, int count) {
        int at = RECORD_SIZE * slot;
        records[at + HEAD] = head;
        records[at + TYPE] = type;
        records[at + DETAIL] = detail;
        records[at + OPERAND_START] = start;
        records[at + OPERAND_COUNT] = count;
    }

    private int cellsAfterMove(int slot) {
        return 2 * operandCount(slot) + 2;
    }

    @NotInlined
    private void growRecords() {
        Capacity.require(slotLimit, Ref.INDEX_LIMIT / 2, "instructions in one function");
        records = Capacity.grow(records, (long) RECORD_SIZE * slotLimit);
    }

    private void requireCells(long count) {
        if (count > operands.length - operandLimit) {
            makeRoom(count);
        }
    }

    @NotInlined
    private void makeRoom(long count) {
        if (deadOperands > operandLimit / 2 + slotLimit) {
            compactOperands();
        }
        operands = Capacity.grow(operands, operandLimit + count);
    }

    /** Closes the gaps that edits have left. */
    private void compactOperands() {
        int[] old = operands;
        operands = new int[operandLimit - deadOperands];
        operandLimit = 0;
        deadOperands = 0;
        for (int slot = 0; slot < slotLimit; slot++) {
            int prefix = CALL_PREFIX * Head.callBit(head(slot));
            int size = prefix + operandCount(slot);
            System.arraycopy(old, operandStart(slot) - prefix, operands, operandLimit, size);
            records[RECORD_SIZE * slot + OPERAND_START] = operandLimit + prefix;
            operandLimit += size;
        }
        operandsMoved();
    }
}
