package io.llvmkit.ir.spec;

import static io.llvmkit.ir.spec.InstructionFlag.CLEANUP;
import static io.llvmkit.ir.spec.InstructionFlag.DISJOINT;
import static io.llvmkit.ir.spec.InstructionFlag.EXACT;
import static io.llvmkit.ir.spec.InstructionFlag.FAST_MATH;
import static io.llvmkit.ir.spec.InstructionFlag.INALLOCA;
import static io.llvmkit.ir.spec.InstructionFlag.INBOUNDS;
import static io.llvmkit.ir.spec.InstructionFlag.NNEG;
import static io.llvmkit.ir.spec.InstructionFlag.NSW;
import static io.llvmkit.ir.spec.InstructionFlag.NUSW;
import static io.llvmkit.ir.spec.InstructionFlag.NUW;
import static io.llvmkit.ir.spec.InstructionFlag.SAMESIGN;
import static io.llvmkit.ir.spec.InstructionFlag.SWIFTERROR;
import static io.llvmkit.ir.spec.InstructionFlag.VOLATILE;
import static io.llvmkit.ir.spec.InstructionFlag.WEAK;

/** The instructions of LLVM 22, in LLVM's order. */
public enum Opcode implements Keyworded {
    /** Returns from the function. */
    RET("ret", Shape.RETURN, 0),
    /** Jumps, or chooses between two blocks. */
    BR("br", Shape.BRANCH, 0),
    /** Chooses a block by an integer. */
    SWITCH("switch", Shape.SWITCH, 0),
    /** Jumps to a block address. */
    INDIRECTBR("indirectbr", Shape.INDIRECT_BRANCH, 0),
    /** Calls, with a block for exceptions. */
    INVOKE("invoke", Shape.INVOKE, 0),
    /** Goes on unwinding. */
    RESUME("resume", Shape.RESUME, 0),
    /** Is never executed. */
    UNREACHABLE("unreachable", Shape.UNREACHABLE, 0),
    /** Ends a cleanup funclet. */
    CLEANUPRET("cleanupret", Shape.CLEANUP_RETURN, 0),
    /** Ends a catch funclet. */
    CATCHRET("catchret", Shape.CATCH_RETURN, 0),
    /** Chooses an exception handler. */
    CATCHSWITCH("catchswitch", Shape.CATCH_SWITCH, 0),
    /** Calls assembly that may jump. */
    CALLBR("callbr", Shape.CALL_BRANCH, 0),
    /** Negates a float. */
    FNEG("fneg", Shape.UNARY, FAST_MATH),
    /** Adds integers. */
    ADD("add", Shape.BINARY, NUW.mask() | NSW.mask()),
    /** Adds floats. */
    FADD("fadd", Shape.BINARY, FAST_MATH),
    /** Subtracts integers. */
    SUB("sub", Shape.BINARY, NUW.mask() | NSW.mask()),
    /** Subtracts floats. */
    FSUB("fsub", Shape.BINARY, FAST_MATH),
    /** Multiplies integers. */
    MUL("mul", Shape.BINARY, NUW.mask() | NSW.mask()),
    /** Multiplies floats. */
    FMUL("fmul", Shape.BINARY, FAST_MATH),
    /** Divides unsigned integers. */
    UDIV("udiv", Shape.BINARY, EXACT.mask()),
    /** Divides signed integers. */
    SDIV("sdiv", Shape.BINARY, EXACT.mask()),
    /** Divides floats. */
    FDIV("fdiv", Shape.BINARY, FAST_MATH),
    /** Takes the unsigned remainder. */
    UREM("urem", Shape.BINARY, 0),
    /** Takes the signed remainder. */
    SREM("srem", Shape.BINARY, 0),
    /** Takes the remainder of floats. */
    FREM("frem", Shape.BINARY, FAST_MATH),
    /** Shifts left. */
    SHL("shl", Shape.BINARY, NUW.mask() | NSW.mask()),
    /** Shifts right, filling with zeros. */
    LSHR("lshr", Shape.BINARY, EXACT.mask()),
    /** Shifts right, filling with the sign. */
    ASHR("ashr", Shape.BINARY, EXACT.mask()),
    /** Takes the bitwise and. */
    AND("and", Shape.BINARY, 0),
    /** Takes the bitwise or. */
    OR("or", Shape.BINARY, DISJOINT.mask()),
    /** Takes the bitwise exclusive or. */
    XOR("xor", Shape.BINARY, 0),
    /** Allocates in the stack frame. */
    ALLOCA("alloca", Shape.ALLOCA, INALLOCA.mask() | SWIFTERROR.mask()),
    /** Reads memory. */
    LOAD("load", Shape.LOAD, VOLATILE.mask()),
    /** Writes memory. */
    STORE("store", Shape.STORE, VOLATILE.mask()),
    /** Computes the address of an element. */
    GETELEMENTPTR("getelementptr", Shape.GET_ELEMENT_PTR, INBOUNDS.mask() | NUSW.mask() | NUW.mask()),
    /** Orders memory operations. */
    FENCE("fence", Shape.FENCE, 0),
    /** Compares and exchanges atomically. */
    CMPXCHG("cmpxchg", Shape.COMPARE_EXCHANGE, VOLATILE.mask() | WEAK.mask()),
    /** Modifies memory atomically. */
    ATOMICRMW("atomicrmw", Shape.ATOMIC_RMW, VOLATILE.mask()),
    /** Narrows an integer. */
    TRUNC("trunc", Shape.CAST, NUW.mask() | NSW.mask()),
    /** Widens an integer with zeros. */
    ZEXT("zext", Shape.CAST, NNEG.mask()),
    /** Widens an integer with its sign. */
    SEXT("sext", Shape.CAST, 0),
    /** Converts a float to an unsigned integer. */
    FPTOUI("fptoui", Shape.CAST, 0),
    /** Converts a float to a signed integer. */
    FPTOSI("fptosi", Shape.CAST, 0),
    /** Converts an unsigned integer to a float. */
    UITOFP("uitofp", Shape.CAST, NNEG.mask()),
    /** Converts a signed integer to a float. */
    SITOFP("sitofp", Shape.CAST, 0),
    /** Narrows a float. */
    FPTRUNC("fptrunc", Shape.CAST, FAST_MATH),
    /** Widens a float. */
    FPEXT("fpext", Shape.CAST, FAST_MATH),
    /** Converts a pointer to an integer. */
    PTRTOINT("ptrtoint", Shape.CAST, 0),
    /** Takes the address of a pointer, without its provenance. */
    PTRTOADDR("ptrtoaddr", Shape.CAST, 0),
    /** Converts an integer to a pointer. */
    INTTOPTR("inttoptr", Shape.CAST, 0),
    /** Reads the same bits as another type. */
    BITCAST("bitcast", Shape.CAST, 0),
    /** Converts a pointer to another address space. */
    ADDRSPACECAST("addrspacecast", Shape.CAST, 0),
    /** Begins a cleanup funclet. */
    CLEANUPPAD("cleanuppad", Shape.FUNCLET_PAD, 0),
    /** Begins a catch funclet. */
    CATCHPAD("catchpad", Shape.FUNCLET_PAD, 0),
    /** Compares integers or pointers. */
    ICMP("icmp", Shape.COMPARE, SAMESIGN.mask()),
    /** Compares floats. */
    FCMP("fcmp", Shape.COMPARE, FAST_MATH),
    /** Merges values by predecessor. */
    PHI("phi", Shape.PHI, FAST_MATH),
    /** Calls a function. */
    CALL("call", Shape.CALL, FAST_MATH),
    /** Chooses between two values. */
    SELECT("select", Shape.SELECT, FAST_MATH),
    /** Takes the next variadic argument. */
    VA_ARG("va_arg", Shape.VA_ARG, 0),
    /** Reads a lane of a vector. */
    EXTRACTELEMENT("extractelement", Shape.EXTRACT_ELEMENT, 0),
    /** Replaces a lane of a vector. */
    INSERTELEMENT("insertelement", Shape.INSERT_ELEMENT, 0),
    /** Picks lanes of two vectors. */
    SHUFFLEVECTOR("shufflevector", Shape.SHUFFLE_VECTOR, 0),
    /** Reads a member of an aggregate. */
    EXTRACTVALUE("extractvalue", Shape.EXTRACT_VALUE, 0),
    /** Replaces a member of an aggregate. */
    INSERTVALUE("insertvalue", Shape.INSERT_VALUE, 0),
    /** Receives an exception. */
    LANDINGPAD("landingpad", Shape.LANDING_PAD, CLEANUP.mask()),
    /** Fixes an undefined or poison value. */
    FREEZE("freeze", Shape.FREEZE, 0);

    private final String keyword;
    private final Shape shape;
    private final int allowedFlags;

    Opcode(String keyword, Shape shape, int allowedFlags) {
        this.keyword = keyword;
        this.shape = shape;
        this.allowedFlags = allowedFlags;
    }

    @Override
    public String keyword() {
        return keyword;
    }

    /** Returns the form that instructions with this opcode take. */
    public Shape shape() {
        return shape;
    }

    /** Returns the flags that this opcode can carry, as the union of their {@linkplain InstructionFlag#mask masks}. */
    public int allowedFlags() {
        return allowedFlags;
    }

    /** Returns whether this opcode can carry the flag. */
    public boolean allows(InstructionFlag flag) {
        return (allowedFlags & flag.mask()) != 0;
    }

    /** Returns whether this ends a block. */
    public boolean isTerminator() {
        return ordinal() <= CALLBR.ordinal();
    }

    /** Returns whether this is {@code call}, {@code invoke} or {@code callbr}. */
    public boolean isCall() {
        return this == CALL || this == INVOKE || this == CALLBR;
    }

    /** Returns whether this begins a block that exceptions unwind to. */
    public boolean isExceptionPad() {
        return this == LANDINGPAD || this == CATCHSWITCH || shape == Shape.FUNCLET_PAD;
    }

    /** Returns whether this allocates or accesses memory with a stated alignment. */
    public boolean hasAlignment() {
        return this == LOAD || this == STORE || this == ALLOCA || this == CMPXCHG || this == ATOMICRMW;
    }

    /** Returns whether this is arithmetic on, or a comparison of, floating-point values. */
    public boolean isFloatArithmetic() {
        return allowedFlags == FAST_MATH && (shape == Shape.UNARY || shape == Shape.BINARY || this == FCMP);
    }

    /** Returns whether this is a binary operation whose operands can be swapped. */
    public boolean isCommutative() {
        return isAssociative() || this == FADD || this == FMUL;
    }

    /** Returns whether this is a binary operation that can be regrouped without a fast-math flag. */
    public boolean isAssociative() {
        return this == ADD || this == MUL || this == AND || this == OR || this == XOR;
    }

    /** Returns whether this divides integers, which is undefined for a divisor of zero. */
    public boolean isIntegerDivision() {
        return this == UDIV || this == SDIV || this == UREM || this == SREM;
    }

    /** Returns whether this shifts an integer. */
    public boolean isShift() {
        return this == SHL || this == LSHR || this == ASHR;
    }

    /** Returns whether a constant expression can have this opcode. */
    public boolean isConstantExpression() {
        return switch (this) {
            case ADD, SUB, XOR, GETELEMENTPTR, EXTRACTELEMENT, INSERTELEMENT, SHUFFLEVECTOR -> true;
            case TRUNC, PTRTOINT, PTRTOADDR, INTTOPTR, BITCAST, ADDRSPACECAST -> true;
            default -> false;
        };
    }
}
