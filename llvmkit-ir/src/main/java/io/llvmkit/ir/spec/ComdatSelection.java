package io.llvmkit.ir.spec;

/** How the linker chooses among comdats of one name. */
public enum ComdatSelection implements Keyworded {
    /** Any of them. */
    ANY("any"),
    /** Any, and all must have the same content. */
    EXACT_MATCH("exactmatch"),
    /** The largest. */
    LARGEST("largest"),
    /** All are kept. */
    NO_DEDUPLICATE("nodeduplicate"),
    /** Any, and all must have the same size. */
    SAME_SIZE("samesize");

    private final String keyword;

    ComdatSelection(String keyword) {
        this.keyword = keyword;
    }

    @Override
    public String keyword() {
        return keyword;
    }
}
