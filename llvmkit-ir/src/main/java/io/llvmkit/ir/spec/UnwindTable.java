package io.llvmkit.ir.spec;

/** Where a function's unwind table must be exact: the payload of {@code uwtable}. */
public enum UnwindTable implements Keyworded {
    /** At calls. */
    SYNC("sync", 1),
    /** At every instruction. This is what {@code uwtable} alone means. */
    ASYNC("async", 2);

    private final String keyword;
    private final int encoded;

    UnwindTable(String keyword, int encoded) {
        this.keyword = keyword;
        this.encoded = encoded;
    }

    /** Returns the value that an attribute's payload stands for. */
    public static UnwindTable decode(long encoded) {
        return encoded == SYNC.encoded ? SYNC : ASYNC;
    }

    /** Returns the attribute's payload. */
    public long encoded() {
        return encoded;
    }

    @Override
    public String keyword() {
        return keyword;
    }
}
