package io.llvmkit.ir.internal.store;

/** The forms in which the {@link ConstantPool} holds constants. Each constant has just one. */
public enum ConstantKind {
    /** A scalar integer. */
    INTEGER(-1),
    /** A scalar floating-point number. */
    FLOAT(-1),
    /** {@code null}, {@code none} or {@code zeroinitializer}, by its type. Never of an integer or a float type. */
    ZERO(0),
    UNDEF(0),
    POISON(0),
    /** An array, struct or fixed vector that has no other form. Its members are its operands. */
    AGGREGATE(0),
    /** An array of {@code i8} numbers that are not all zero. */
    BYTES(1),
    /** A fixed or scalable vector that repeats one integer or float other than zero: {@code [element]}. */
    SPLAT(0),
    /** An operation on constants. */
    EXPRESSION(3),
    /** The address of a block: {@code [function]}. */
    BLOCK_ADDRESS(1),
    /** {@code [global]}. */
    DSO_LOCAL_EQUIVALENT(0),
    /** {@code [global]}. */
    NO_CFI(0),
    /** {@code [pointer, key, discriminator, addressDiscriminator, deactivationSymbol]}. */
    POINTER_AUTHENTICATION(0),
    /** Inline assembly, which is kept like a constant although it can only be called. */
    INLINE_ASM(4);

    /** How many words lie between the type and the operands, or -1 if all the words are a number. */
    final int immediates;

    ConstantKind(int immediates) {
        this.immediates = immediates;
    }
}
