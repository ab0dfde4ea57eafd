package io.llvmkit.ir.spec;

/** What a debug record says. The keyword follows {@code #} in text. */
public enum DebugRecordKind implements Keyworded {
    /** A variable has this value from here on. */
    VALUE("dbg_value"),
    /** A variable lives at this address. */
    DECLARE("dbg_declare"),
    /** A variable has this value throughout its scope. */
    DECLARE_VALUE("dbg_declare_value"),
    /** A variable is assigned, in step with a store. */
    ASSIGN("dbg_assign"),
    /** A source label is here. */
    LABEL("dbg_label");

    private final String keyword;

    DebugRecordKind(String keyword) {
        this.keyword = keyword;
    }

    @Override
    public String keyword() {
        return keyword;
    }
}
