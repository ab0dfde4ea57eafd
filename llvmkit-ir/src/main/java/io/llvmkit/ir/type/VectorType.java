package io.llvmkit.ir.type;

import java.util.List;

/** Lanes of integers, floats or pointers: {@code <4 x i32>}, or {@code <vscale x 4 x i32>}. */
public final class VectorType extends CompositeType implements IrType {
    private final int count;

    private VectorType(TypeKind kind, int count, IrType element) {
        super(kind, List.of(element), count);
        if (count < 1) {
            throw TypeChecks.invalid("a vector has 1 to " + Integer.MAX_VALUE + " elements, not " + count);
        }
        boolean allowed = element instanceof TargetExtensionType target
                ? target.has(TargetExtensionType.Property.CAN_BE_VECTOR_ELEMENT)
                : element.kind().isValidVectorElement();
        TypeChecks.requireRole(allowed, element, "the element of a vector, which holds integers, floats or pointers");
        this.count = count;
    }

    /** Returns the vector of exactly {@code count} elements. */
    public static VectorType fixed(int count, IrType element) {
        return new VectorType(TypeKind.FIXED_VECTOR, count, element);
    }

    /** Returns the vector of {@code vscale} times {@code minCount} elements. */
    public static VectorType scalable(int minCount, IrType element) {
        return new VectorType(TypeKind.SCALABLE_VECTOR, minCount, element);
    }

    /** Returns the number of elements, which for a scalable vector is multiplied by {@code vscale}. */
    public int count() {
        return count;
    }

    /** Returns the type of each element. */
    public IrType element() {
        return children().get(0);
    }

    /** Returns the vector with the same lanes and another element. */
    public VectorType withElement(IrType element) {
        return new VectorType(kind(), count, element);
    }

    @Override
    public IrType scalarType() {
        return element();
    }

    @Override
    public boolean isSized() {
        return true;
    }

    @Override
    public boolean isScalable() {
        return kind() == TypeKind.SCALABLE_VECTOR;
    }
}
