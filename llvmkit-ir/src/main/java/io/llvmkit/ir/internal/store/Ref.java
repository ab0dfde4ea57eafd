package io.llvmkit.ir.internal.store;

/**
 * References to values and metadata, each packed in one int: a kind in the low four bits and an index above them. The
 * index of an instruction, argument, block or argument list means something only within its function.
 *
 * <p>Metadata is a node, a string, an argument list, or a <em>wrapped</em> value. Any metadata reference can be an
 * operand of an instruction as it is, and then has the type {@code metadata}.
 */
public final class Ref {
    /** No value; in metadata, {@code null}. */
    public static final int NONE = 0;

    /** The kind of an instruction, indexed by its slot. */
    public static final int INSTRUCTION = 1;

    /** The kind of an argument, indexed by its position. */
    public static final int ARGUMENT = 2;

    /** The kind of a basic block. */
    public static final int BLOCK = 3;

    /** The kind of an entry of the {@link ConstantPool}. */
    public static final int CONSTANT = 4;

    /** The kind of an entry of the {@link GlobalTable}. */
    public static final int GLOBAL = 5;

    /** The kind of a {@code !DIArgList}, indexed by the slot that holds its wrapped values as operands. */
    public static final int ARGUMENT_LIST = 8;

    /** The kind of an entry of the {@link NodePool}. */
    public static final int NODE = 14;

    /** The kind of a metadata string, indexed by its id in the {@link StringPool}. */
    public static final int STRING = 15;

    /** Indices lie below this, which keeps every reference positive. */
    public static final int INDEX_LIMIT = 1 << 27;

    private static final int KIND_BITS = 4;
    private static final int KIND_MASK = (1 << KIND_BITS) - 1;
    private static final int METADATA_BIT = 8;

    private Ref() {}

    public static int of(int kind, int index) {
        return index << KIND_BITS | kind;
    }

    public static int instruction(int slot) {
        return of(INSTRUCTION, slot);
    }

    public static int argument(int position) {
        return of(ARGUMENT, position);
    }

    public static int block(int block) {
        return of(BLOCK, block);
    }

    public static int string(int stringId) {
        return of(STRING, stringId);
    }

    /** Returns one of the kind constants, or for a wrapped value a kind that is none of them. */
    public static int kind(int ref) {
        return ref & KIND_MASK;
    }

    public static int index(int ref) {
        return ref >>> KIND_BITS;
    }

    /** Returns whether this is a constant in LLVM's sense, which includes globals. Inline assembly counts too. */
    public static boolean isConstant(int ref) {
        return (kind(ref) | 1) == GLOBAL;
    }

    /** Returns whether this is an instruction, an argument or a block. */
    public static boolean isLocal(int ref) {
        return ref != NONE && kind(ref) <= BLOCK;
    }

    public static boolean isMetadata(int ref) {
        return (ref & METADATA_BIT) != 0;
    }

    public static boolean isNode(int ref) {
        return kind(ref) == NODE;
    }

    /** Returns whether this is a value that is used as metadata. */
    public static boolean isWrapped(int ref) {
        return kind(ref) > ARGUMENT_LIST && kind(ref) < NODE;
    }

    /** Returns the metadata that stands for a value. */
    public static int wrap(int value) {
        return value | METADATA_BIT;
    }

    /** Returns the value inside a wrapped reference, and any other reference itself. */
    public static int unwrap(int ref) {
        return isWrapped(ref) ? ref & ~METADATA_BIT : ref;
    }
}
