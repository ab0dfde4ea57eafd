package io.llvmkit.ir.spec;

import org.jspecify.annotations.Nullable;

/** What an instruction or a function may do to some memory. */
public enum ModRef implements Keyworded {
    /** It leaves the memory alone. */
    NONE("none"),
    /** It may read the memory. */
    READ("read"),
    /** It may write the memory. */
    WRITE("write"),
    /** It may do both. */
    READ_WRITE("readwrite");

    private final String keyword;

    ModRef(String keyword) {
        this.keyword = keyword;
    }

    /** Returns the constant that allows just these. */
    public static ModRef of(boolean reads, boolean writes) {
        if (reads) {
            return writes ? READ_WRITE : READ;
        }
        return writes ? WRITE : NONE;
    }

    /** Returns the constant with this keyword, or null. */
    public static @Nullable ModRef ofKeyword(String keyword) {
        return Keywords.find(values(), keyword);
    }

    @Override
    public String keyword() {
        return keyword;
    }

    /** Returns whether the memory may be read. */
    public boolean mayRead() {
        return this == READ || this == READ_WRITE;
    }

    /** Returns whether the memory may be written. */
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
