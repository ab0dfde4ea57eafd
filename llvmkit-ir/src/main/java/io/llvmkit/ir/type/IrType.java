package io.llvmkit.ir.type;

import java.util.List;

/**
 * An LLVM type. Types are immutable, belong to no module, and are compared with {@code equals}. Their {@code toString}
 * is LLVM's syntax.
 *
 * <p>A factory refuses a type that LLVM has no place for with an {@link io.llvmkit.support.LlvmkitException}.
 */
public sealed interface IrType
        permits SpecialType,
                FloatType,
                IntegerType,
                PointerType,
                VectorType,
                ArrayType,
                StructType,
                FunctionType,
                TargetExtensionType {

    /** The deepest that types may nest, named structs included. */
    int MAX_DEPTH = 1000;

    /** Returns the only type of a {@linkplain TypeKind#isPlain() plain} kind. */
    static IrType of(TypeKind kind) {
        if (!kind.isPlain()) {
            throw TypeChecks.invalid("there are many types of kind " + kind + "; use the factory of their class");
        }
        return kind.isFloat() ? FloatType.valueOf(kind.name()) : SpecialType.valueOf(kind.name());
    }

    /** Returns the family of this type. */
    TypeKind kind();

    /** Returns whether values of this type take up memory, so that they can be allocated, loaded and stored. */
    boolean isSized();

    /** Returns whether this type is or holds a scalable vector, so that its size is a multiple of {@code vscale}. */
    default boolean isScalable() {
        return false;
    }

    /** Returns whether a value can have this type: it is not {@code void}, a function or an opaque struct. */
    default boolean isFirstClass() {
        return kind().isFirstClass();
    }

    /** Returns the element of a vector type, and any other type itself. */
    default IrType scalarType() {
        return this;
    }

    /** Returns the types that this one is made of, in the order in which they are written. */
    default List<IrType> children() {
        return List.of();
    }

    /** Returns how many levels of types lie below this one: 0 for {@code i8}, 1 for {@code [4 x i8]}. */
    default int depth() {
        return 0;
    }
}
