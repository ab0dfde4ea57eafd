package io.llvmkit.ir.spec;

/** The operations of a {@code DIExpression}, which is a flat list of operations, each followed by its operands. */
public final class DwarfOperations {
    public static final int DEREF = 0x06;
    public static final int CONSTU = 0x10;
    public static final int CONSTS = 0x11;
    public static final int DUP = 0x12;
    public static final int OVER = 0x14;
    public static final int SWAP = 0x16;
    public static final int ROT = 0x17;
    public static final int XDEREF = 0x18;
    public static final int ABS = 0x19;
    public static final int AND = 0x1a;
    public static final int DIV = 0x1b;
    public static final int MINUS = 0x1c;
    public static final int MOD = 0x1d;
    public static final int MUL = 0x1e;
    public static final int NEG = 0x1f;
    public static final int NOT = 0x20;
    public static final int OR = 0x21;
    public static final int PLUS = 0x22;
    public static final int PLUS_UCONST = 0x23;
    public static final int SHL = 0x24;
    public static final int SHR = 0x25;
    public static final int SHRA = 0x26;
    public static final int XOR = 0x27;
    public static final int EQ = 0x29;
    public static final int GE = 0x2a;
    public static final int GT = 0x2b;
    public static final int LE = 0x2c;
    public static final int LT = 0x2d;
    public static final int NE = 0x2e;
    public static final int LIT0 = 0x30;
    public static final int REG0 = 0x50;
    public static final int BREG0 = 0x70;
    public static final int BREG31 = 0x8f;
    public static final int REGX = 0x90;
    public static final int BREGX = 0x92;
    public static final int DEREF_SIZE = 0x94;
    public static final int PUSH_OBJECT_ADDRESS = 0x97;
    public static final int STACK_VALUE = 0x9f;
    public static final int LLVM_FRAGMENT = 0x1000;
    public static final int LLVM_CONVERT = 0x1001;
    public static final int LLVM_TAG_OFFSET = 0x1002;
    public static final int LLVM_ENTRY_VALUE = 0x1003;
    public static final int LLVM_IMPLICIT_POINTER = 0x1004;
    public static final int LLVM_ARG = 0x1005;
    public static final int LLVM_EXTRACT_BITS_SEXT = 0x1006;
    public static final int LLVM_EXTRACT_BITS_ZEXT = 0x1007;

    private DwarfOperations() {}

    /** Returns how many elements after this operation are its operands. */
    public static int operandCount(long operation) {
        if (operation >= BREG0 && operation <= BREG31) {
            return 1;
        }
        return switch (operation == (int) operation ? (int) operation : 0) {
            case LLVM_CONVERT, LLVM_FRAGMENT, LLVM_EXTRACT_BITS_SEXT, LLVM_EXTRACT_BITS_ZEXT, BREGX -> 2;
            case CONSTU, CONSTS, DEREF_SIZE, PLUS_UCONST, LLVM_TAG_OFFSET, LLVM_ENTRY_VALUE, LLVM_ARG, REGX -> 1;
            default -> 0;
        };
    }

    /** Returns whether LLVM takes these elements for a well-formed expression. Others are printed as bare numbers. */
    public static boolean isValid(long[] elements) {
        for (int at = 0, next; at < elements.length; at = next) {
            long operation = elements[at];
            next = at + 1 + operandCount(operation);
            if (next > elements.length || operation != (int) operation) {
                return false;
            }
            if (operation >= REG0 && operation <= BREG31) {
                return true; // Whatever follows a register goes unchecked.
            }
            boolean last = next == elements.length;
            switch ((int) operation) {
                case LLVM_FRAGMENT -> {
                    return last;
                }
                case LLVM_ENTRY_VALUE -> {
                    int first = elements[0] == LLVM_ARG && elements[1] == 0 ? 2 : 0;
                    return at == first && elements[at + 1] == 1;
                }
                case STACK_VALUE -> {
                    if (!last && elements[next] != LLVM_FRAGMENT) {
                        return false;
                    }
                }
                case SWAP -> {
                    if (elements.length == 1) {
                        return false;
                    }
                }
                default -> {
                    if (!fitsAnywhere((int) operation)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private static boolean fitsAnywhere(int operation) {
        return switch (operation) {
            case LLVM_IMPLICIT_POINTER, LLVM_CONVERT, LLVM_ARG, LLVM_TAG_OFFSET -> true;
            case LLVM_EXTRACT_BITS_SEXT, LLVM_EXTRACT_BITS_ZEXT, CONSTU, CONSTS, LIT0, REGX, BREGX -> true;
            case PLUS_UCONST, PLUS, MINUS, MUL, DIV, MOD, OR, AND, XOR, SHL, SHR, SHRA, NOT, NEG, ABS -> true;
            case DEREF, DEREF_SIZE, XDEREF, PUSH_OBJECT_ADDRESS, DUP, OVER, ROT -> true;
            case EQ, NE, GT, GE, LT, LE -> true;
            default -> false;
        };
    }
}
