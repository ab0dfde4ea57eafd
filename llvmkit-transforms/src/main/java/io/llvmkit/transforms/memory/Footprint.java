package io.llvmkit.transforms.memory;

import io.llvmkit.ir.ConstantExpression;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.MemoryLocation;
import io.llvmkit.ir.analysis.memory.Pointers;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.PointerType;
import org.jspecify.annotations.Nullable;

/**
 * Some bytes at a constant offset from a base, taken apart once so that most alias questions are a few comparisons.
 *
 * @param pointer a value that is their address, if there is one
 * @param size their number, or {@link MemoryLocation#UNKNOWN_SIZE}
 * @param object what the base is derived from
 * @param tag the {@code !tbaa} of the access
 */
record Footprint(
        @Nullable Value pointer,
        Value base,
        long offset,
        long size,
        Value object,
        boolean isIdentified,
        @Nullable MetadataNode tag) {
    private static final int MAX_OFFSET_BITS = 48;

    static Footprint of(MemoryLocation location, @Nullable MetadataNode tag) {
        Value pointer = location.pointer();
        Value base = pointer;
        long offset = 0;
        if (pointer instanceof GetElementPtrInst || pointer instanceof ConstantExpression) {
            Pointers.BaseOffset at = Pointers.baseAndOffset(pointer);
            if (isFarFromWrapping(pointer, at.offset(), location.size())) {
                base = at.base();
                offset = at.offset();
            }
        }
        Value object = Pointers.underlyingObject(base);
        return new Footprint(pointer, base, offset, location.size(), object, Pointers.isIdentifiedObject(object), tag);
    }

    private static boolean isFarFromWrapping(Value pointer, long offset, long size) {
        DataLayout layout = pointer.module().dataLayout().orElse(null);
        int width = layout != null && pointer.type() instanceof PointerType type
                ? layout.indexWidth(type.addressSpace())
                : 0;
        long limit = 1L << Math.max(0, Math.min(width - 2, MAX_OFFSET_BITS));
        return offset > -limit && offset < limit && size < limit;
    }

    /** Returns as many bytes at a distance from another pointer, or null if the offset grows too large. */
    @Nullable
    Footprint movedTo(Value start, long distance, @Nullable MetadataNode newTag) {
        Footprint at = of(new MemoryLocation(start, size), newTag);
        if (distance == 0) {
            return at;
        }
        return isFarFromWrapping(start, at.offset + distance, size)
                ? new Footprint(null, at.base, at.offset + distance, size, at.object, at.isIdentified, newTag)
                : null;
    }

    Footprint withTag(@Nullable MetadataNode other) {
        return new Footprint(pointer, base, offset, size, object, isIdentified, other);
    }

    MemoryLocation location() {
        return pointer == null ? MemoryLocation.around(base) : new MemoryLocation(pointer, size);
    }

    boolean hasSize() {
        return size != MemoryLocation.UNKNOWN_SIZE;
    }

    boolean startsWith(Footprint other) {
        return offset == other.offset && base.equals(other.base);
    }

    boolean covers(Footprint other) {
        return hasSize()
                && other.hasSize()
                && offset <= other.offset
                && other.offset + other.size <= offset + size
                && base.equals(other.base);
    }

    boolean isStale() {
        return (pointer != null && pointer.isErased()) || base.isErased() || object.isErased();
    }
}
