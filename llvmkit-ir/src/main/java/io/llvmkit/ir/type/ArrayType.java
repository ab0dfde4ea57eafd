package io.llvmkit.ir.type;

import java.util.List;

/** A fixed number of elements of one type, such as {@code [16 x i8]}. */
public final class ArrayType extends CompositeType implements IrType {
    private final long length;
    private final boolean sized;
    private final boolean scalable;

    private ArrayType(long length, IrType element) {
        super(TypeKind.ARRAY, List.of(element), length);
        this.length = length;
        this.sized = element.isSized();
        this.scalable = element.isScalable();
    }

    /** Returns the array of {@code length} elements. As in LLVM, the length is an unsigned 64-bit number. */
    public static ArrayType of(long length, IrType element) {
        TypeChecks.requireRole(element.kind().isValidArrayElement(), element, "the element of an array");
        return new ArrayType(length, element);
    }

    /** Returns the number of elements, unsigned. */
    public long length() {
        return length;
    }

    /** Returns the type of each element. */
    public IrType element() {
        return children().get(0);
    }

    @Override
    public boolean isSized() {
        return sized;
    }

    @Override
    public boolean isScalable() {
        return scalable;
    }
}
