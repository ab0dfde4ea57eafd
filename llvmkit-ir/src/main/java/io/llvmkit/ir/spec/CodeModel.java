package io.llvmkit.ir.spec;

/** How far from the code a global variable may lie. */
public enum CodeModel implements Keyworded {
    /** Within the shortest reach that the target has. */
    TINY("tiny"),
    /** Within the target's usual reach. */
    SMALL("small"),
    /** In the address range of a kernel. */
    KERNEL("kernel"),
    /** Code is near; large data may be anywhere. */
    MEDIUM("medium"),
    /** Anywhere. */
    LARGE("large");

    private final String keyword;

    CodeModel(String keyword) {
        this.keyword = keyword;
    }

    @Override
    public String keyword() {
        return keyword;
    }
}
