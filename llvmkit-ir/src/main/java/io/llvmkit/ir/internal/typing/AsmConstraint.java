package io.llvmkit.ir.internal.typing;

/**
 * One of the constraints of inline assembly, which commas separate.
 *
 * @param indirect whether the operand is a pointer to the value, as a {@code *} says
 * @param alternatives one more than the number of {@code |}s in it
 */
public record AsmConstraint(Role role, boolean indirect, int alternatives) {
    /** What a constraint describes, in the order in which they must be written. */
    public enum Role {
        OUTPUT,
        INPUT,
        LABEL,
        CLOBBER
    }

    /** Returns whether a call passes an argument for this constraint. */
    public boolean takesArgument() {
        return role == Role.INPUT || (role == Role.OUTPUT && indirect);
    }
}
