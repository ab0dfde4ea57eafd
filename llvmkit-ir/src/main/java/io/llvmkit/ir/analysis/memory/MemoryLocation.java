package io.llvmkit.ir.analysis.memory;

import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IrType;
import java.util.Optional;

/**
 * The bytes that start at a pointer.
 *
 * @param size their number, or {@link #UNKNOWN_SIZE}
 */
public record MemoryLocation(Value pointer, long size) {
    /** The size of a location that may reach anywhere in the pointer's object, before the pointer too. */
    public static final long UNKNOWN_SIZE = -1;

    /** Refuses a negative size other than {@link #UNKNOWN_SIZE}. */
    public MemoryLocation {
        if (size < UNKNOWN_SIZE) {
            throw new IllegalArgumentException("a location cannot have " + size + " bytes");
        }
    }

    /** Returns what a load, a store or an atomic operation touches. */
    public static MemoryLocation of(MemoryAccess access) {
        return of(access.pointer(), access.accessedType());
    }

    /** Returns what a value of a type takes at a pointer. Without a data layout the size is unknown. */
    public static MemoryLocation of(Value pointer, IrType type) {
        Optional<DataLayout> layout = pointer.module().dataLayout();
        return layout.isPresent() && type.isSized() && !type.isScalable()
                ? new MemoryLocation(pointer, layout.get().storeSize(type))
                : around(pointer);
    }

    /** Returns all that can be reached from a pointer. */
    public static MemoryLocation around(Value pointer) {
        return new MemoryLocation(pointer, UNKNOWN_SIZE);
    }

    /** Returns what a call may touch through an argument. It has a size for a copy or a fill of constant length. */
    public static MemoryLocation ofArgument(CallSite call, int index) {
        boolean hasLength = switch (call.intrinsicName()) {
            case "llvm.memcpy", "llvm.memcpy.inline", "llvm.memmove", "llvm.memset", "llvm.memset.inline" -> true;
            default -> false;
        };
        return hasLength
                        && call.argument(2) instanceof IntConstant length
                        && length.value().activeBits() < Long.SIZE
                ? new MemoryLocation(call.argument(index), length.unsignedValue())
                : around(call.argument(index));
    }

    /** Returns whether the number of bytes is known. */
    public boolean hasSize() {
        return size != UNKNOWN_SIZE;
    }
}
