package io.llvmkit.ir.spec;

/** The forms that instructions take, each with its operands in order. Opcodes of one shape share their code. */
public enum Shape {
    /** {@code ret}: {@code [value]}, or nothing. */
    RETURN,
    /** {@code br}: {@code [target]} or {@code [condition, ifTrue, ifFalse]}. */
    BRANCH,
    /** {@code switch}: {@code [value, default, (case, target)...]}. */
    SWITCH,
    /** {@code indirectbr}: {@code [address, target...]}. */
    INDIRECT_BRANCH,
    /** {@code invoke}: as {@link #CALL}, then {@code [normal, unwind]}. */
    INVOKE,
    /** {@code resume}: {@code [exception]}. */
    RESUME,
    /** {@code unreachable}: nothing. */
    UNREACHABLE,
    /** {@code cleanupret}: {@code [pad]} or {@code [pad, unwind]}. */
    CLEANUP_RETURN,
    /** {@code catchret}: {@code [pad, target]}. */
    CATCH_RETURN,
    /** {@code catchswitch}: {@code [parent, handler...]}, then the unwind target if it has one. */
    CATCH_SWITCH,
    /** {@code callbr}: as {@link #CALL}, then {@code [default, indirect...]}. */
    CALL_BRANCH,
    /** {@code fneg}: {@code [value]}. */
    UNARY,
    /** Arithmetic and logic: {@code [left, right]}. */
    BINARY,
    /** {@code alloca}: {@code [count]}. */
    ALLOCA,
    /** {@code load}: {@code [pointer]}. */
    LOAD,
    /** {@code store}: {@code [value, pointer]}. */
    STORE,
    /** {@code getelementptr}: {@code [pointer, index...]}. */
    GET_ELEMENT_PTR,
    /** {@code fence}: nothing. */
    FENCE,
    /** {@code cmpxchg}: {@code [pointer, expected, replacement]}. */
    COMPARE_EXCHANGE,
    /** {@code atomicrmw}: {@code [pointer, value]}. */
    ATOMIC_RMW,
    /** Conversions: {@code [value]}. */
    CAST,
    /** {@code cleanuppad} and {@code catchpad}: {@code [parent, argument...]}. */
    FUNCLET_PAD,
    /** {@code icmp} and {@code fcmp}: {@code [left, right]}. */
    COMPARE,
    /** {@code phi}: {@code [(value, block)...]}. */
    PHI,
    /** {@code call}: {@code [callee, argument..., bundleOperand...]}. */
    CALL,
    /** {@code select}: {@code [condition, ifTrue, ifFalse]}. */
    SELECT,
    /** {@code va_arg}: {@code [list]}. */
    VA_ARG,
    /** {@code extractelement}: {@code [vector, index]}. */
    EXTRACT_ELEMENT,
    /** {@code insertelement}: {@code [vector, element, index]}. */
    INSERT_ELEMENT,
    /** {@code shufflevector}: {@code [left, right]}; the mask is not an operand. */
    SHUFFLE_VECTOR,
    /** {@code extractvalue}: {@code [aggregate]}; the indices are not operands. */
    EXTRACT_VALUE,
    /** {@code insertvalue}: {@code [aggregate, value]}; the indices are not operands. */
    INSERT_VALUE,
    /** {@code landingpad}: {@code [clause...]}; a clause of array type is a filter. */
    LANDING_PAD,
    /** {@code freeze}: {@code [value]}. */
    FREEZE
}
