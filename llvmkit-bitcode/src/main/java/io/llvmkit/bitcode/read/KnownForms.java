package io.llvmkit.bitcode.read;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.store.Words;

/**
 * Remembers the forms of instruction that have passed the typing rules and needed no upgrade, with the types of their
 * results. A module has few forms, so most instructions are never checked by themselves.
 *
 * <p>A <em>form</em> is all that those rules look at: the head, the type and the detail of an operation, and what its reader
 * notes here. Operands that are blocks need no note, nor do those of a type that follows from the rest of the form.
 */
final class KnownForms {
    private static final int MIN_CELL_BITS = 5;
    private static final int MAX_CELL_BITS = 11;
    private static final int CELL_SIZE = 3;
    private static final int TYPE_BITS = 16;

    /** For each cell: the head and the detail, the types of the operands, then the context and the result. */
    private final long[] cells;

    private final int cellBits;

    private long operandTypes;
    private int context;

    /** Other than 0 if the notes do not tell all of the current form. */
    private long untold;

    /** Makes a table that suits a module with this many types and constants. */
    KnownForms(int entries) {
        cellBits = Math.min(MAX_CELL_BITS, MIN_CELL_BITS + entries / 8);
        cells = new long[CELL_SIZE << cellBits];
    }

    void start() {
        operandTypes = 0;
        context = 0;
        untold = 0;
    }

    @Inline
    void noteType(int type) {
        untold |= operandTypes >>> (Long.SIZE - TYPE_BITS) | type >>> TYPE_BITS;
        operandTypes = operandTypes << TYPE_BITS | type;
    }

    /** Notes one more thing that matters, for an operation that does not state the type of its result. */
    void noteContext(int value) {
        context = value;
    }

    /** Has the current instruction checked by itself. */
    void exempt() {
        untold = 1;
    }

    /** Returns the type of the result, or {@link TypeTable#NONE} if the form is not known. */
    @Inline
    int find(Operation operation) {
        int at = cellOf(operation);
        long last = cells[at + 2];
        long difference = (cells[at] ^ headAndDetail(operation))
                | (cells[at + 1] ^ operandTypes)
                | ((int) last ^ operation.type ^ context);
        return (difference | untold) == 0 ? (int) (last >>> Integer.SIZE) : TypeTable.NONE;
    }

    void add(Operation operation, int result) {
        if (untold == 0) {
            int at = cellOf(operation);
            cells[at] = headAndDetail(operation);
            cells[at + 1] = operandTypes;
            cells[at + 2] = Words.word(result, operation.type ^ context);
        }
    }

    @Inline
    private int cellOf(Operation operation) {
        long mixed = Words.hash(headAndDetail(operation), operandTypes, operation.type ^ context);
        return CELL_SIZE * (int) (mixed >>> (Long.SIZE - cellBits));
    }

    private static long headAndDetail(Operation operation) {
        return Words.word(operation.detail, operation.head);
    }
}
