package io.llvmkit.ir.spec;

/** Whether a global crosses the boundary of a Windows DLL. */
public enum DllStorage implements Keyworded {
    /** Neither imported nor exported. */
    DEFAULT(""),
    /** Imported from a DLL. */
    IMPORT("dllimport"),
    /** Exported from this DLL. */
    EXPORT("dllexport");

    private final String keyword;

    DllStorage(String keyword) {
        this.keyword = keyword;
    }

    @Override
    public String keyword() {
        return keyword;
    }
}
