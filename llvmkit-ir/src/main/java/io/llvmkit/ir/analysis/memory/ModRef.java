package io.llvmkit.ir.analysis.memory;

import io.llvmkit.ir.spec.MemoryEffects;

/** What an instruction may do to a location. */
public enum ModRef {
    /** It leaves the location alone. */
    NONE,
    /** It may read the location. */
    READ,
    /** It may write the location. */
    WRITE,
    /** It may do both. */
    READ_WRITE;

    static ModRef of(boolean reads, boolean writes) {
        if (reads) {
            return writes ? READ_WRITE : READ;
        }
        return writes ? WRITE : NONE;
    }

    static ModRef of(MemoryEffects.Access access) {
        return switch (access) {
            case NONE -> NONE;
            case READ -> READ;
            case WRITE -> WRITE;
            case READ_WRITE -> READ_WRITE;
        };
    }

    /** Returns whether the location may be read. */
    public boolean mayRead() {
        return this == READ || this == READ_WRITE;
    }

    /** Returns whether the location may be written. */
    public boolean mayWrite() {
        return this == WRITE || this == READ_WRITE;
    }

    /** Returns what either may do. */
    public ModRef union(ModRef other) {
        return of(mayRead() || other.mayRead(), mayWrite() || other.mayWrite());
    }

    /** Returns what both allow. */
    public ModRef intersect(ModRef other) {
        return of(mayRead() && other.mayRead(), mayWrite() && other.mayWrite());
    }
}
