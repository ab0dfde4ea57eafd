package io.llvmkit.ir.spec;

/** How far outside its shared object a global is visible. */
public enum Visibility implements Keyworded {
    /** Visible everywhere, and can be overridden. */
    DEFAULT("default"),
    /** Not visible outside the shared object. */
    HIDDEN("hidden"),
    /** Visible everywhere, but cannot be overridden. */
    PROTECTED("protected");

    private final String keyword;

    Visibility(String keyword) {
        this.keyword = keyword;
    }

    @Override
    public String keyword() {
        return keyword;
    }
}
