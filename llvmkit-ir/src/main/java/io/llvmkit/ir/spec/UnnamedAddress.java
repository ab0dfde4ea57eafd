package io.llvmkit.ir.spec;

/** Whether the address of a global matters, or only its content. */
public enum UnnamedAddress implements Keyworded {
    /** The address matters. */
    NONE(""),
    /** The address does not matter within this module. */
    LOCAL("local_unnamed_addr"),
    /** The address does not matter anywhere. */
    GLOBAL("unnamed_addr");

    private final String keyword;

    UnnamedAddress(String keyword) {
        this.keyword = keyword;
    }

    @Override
    public String keyword() {
        return keyword;
    }
}
