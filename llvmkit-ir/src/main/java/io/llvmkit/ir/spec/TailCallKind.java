package io.llvmkit.ir.spec;

/** What a call says about reusing the frame of its caller. */
public enum TailCallKind implements Keyworded {
    /** Nothing. */
    NONE(""),
    /** The callee does not touch the caller's frame. */
    TAIL("tail"),
    /** The frame must be reused. */
    MUST_TAIL("musttail"),
    /** The frame must not be reused. */
    NO_TAIL("notail");

    private final String keyword;

    TailCallKind(String keyword) {
        this.keyword = keyword;
    }

    @Override
    public String keyword() {
        return keyword;
    }
}
