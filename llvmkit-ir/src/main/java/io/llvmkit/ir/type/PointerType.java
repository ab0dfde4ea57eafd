package io.llvmkit.ir.type;

import org.jspecify.annotations.Nullable;

/** A pointer into an address space. It does not say what it points to. */
public final class PointerType implements IrType {
    /** The highest address space that LLVM has. */
    public static final int MAX_ADDRESS_SPACE = (1 << 24) - 1;

    /** {@code ptr}, in address space 0. */
    public static final PointerType PTR = new PointerType(0);

    private final int addressSpace;

    private PointerType(int addressSpace) {
        this.addressSpace = addressSpace;
    }

    /** Returns the pointer type of an address space from 0 to {@link #MAX_ADDRESS_SPACE}. */
    public static PointerType of(int addressSpace) {
        if (addressSpace < 0 || addressSpace > MAX_ADDRESS_SPACE) {
            throw TypeChecks.invalid("an address space is from 0 to " + MAX_ADDRESS_SPACE + ", not " + addressSpace);
        }
        return addressSpace == 0 ? PTR : new PointerType(addressSpace);
    }

    /** Returns the address space. */
    public int addressSpace() {
        return addressSpace;
    }

    @Override
    public TypeKind kind() {
        return TypeKind.POINTER;
    }

    @Override
    public boolean isSized() {
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PointerType that && addressSpace == that.addressSpace;
    }

    @Override
    public int hashCode() {
        return ~addressSpace;
    }

    @Override
    public String toString() {
        return addressSpace == 0 ? "ptr" : "ptr addrspace(" + addressSpace + ")";
    }
}
