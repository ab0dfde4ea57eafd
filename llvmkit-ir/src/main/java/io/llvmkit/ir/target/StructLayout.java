package io.llvmkit.ir.target;

import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.StructType;

/** Where a {@link DataLayout} puts the fields of a struct. All figures are in bytes. */
public final class StructLayout {
    private final long[] offsets;
    private final long size;
    private final long alignment;

    StructLayout(StructType struct, DataLayout layout) {
        offsets = new long[struct.fields().size()];
        long end = 0;
        long strictest = 1;
        for (int i = 0; i < offsets.length; i++) {
            IrType field = struct.fields().get(i);
            long fieldAlignment = struct.isPacked() ? 1 : layout.abiAlignment(field);
            strictest = Math.max(strictest, fieldAlignment);
            offsets[i] = DataLayout.alignUp(end, fieldAlignment);
            end = offsets[i] + layout.allocSize(field);
        }
        size = DataLayout.alignUp(end, strictest);
        alignment = strictest;
    }

    /** Returns the offset of the field with this index. */
    public long offset(int field) {
        return offsets[field];
    }

    /** Returns the size of the struct, with the padding after its last field. */
    public long size() {
        return size;
    }

    /** Returns the index of the last field that starts at or before the offset, or -1 if there is none. */
    public int fieldAt(long offset) {
        int low = 0;
        int high = offsets.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (Long.compareUnsigned(offsets[middle], offset) <= 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }

    long strictestFieldAlignment() {
        return alignment;
    }
}
