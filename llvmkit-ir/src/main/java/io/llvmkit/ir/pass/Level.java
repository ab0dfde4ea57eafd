package io.llvmkit.ir.pass;

/** What a pass is run on, from the outside in. */
public enum Level {
    /** The module, once. */
    MODULE("module"),
    /** Each strongly connected component of the call graph, callees first. */
    SCC("cgscc"),
    /** Each defined function. */
    FUNCTION("function"),
    /** Each loop, inner ones first. */
    LOOP("loop");

    private final String keyword;

    Level(String keyword) {
        this.keyword = keyword;
    }

    /** Returns the word for this level in the text of a pipeline. */
    public String keyword() {
        return keyword;
    }
}
