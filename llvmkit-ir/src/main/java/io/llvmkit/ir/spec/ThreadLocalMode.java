package io.llvmkit.ir.spec;

/** Whether a global is per thread, and how its address is found. The keyword is that of {@code thread_local(...)}. */
public enum ThreadLocalMode implements Keyworded {
    /** Shared by all threads. */
    NONE(""),
    /** Usable from any shared object: plain {@code thread_local}. */
    GENERAL_DYNAMIC(""),
    /** Used only in the shared object that defines it. */
    LOCAL_DYNAMIC("localdynamic"),
    /** Defined in an object that is not loaded dynamically. */
    INITIAL_EXEC("initialexec"),
    /** Defined and used in the executable. */
    LOCAL_EXEC("localexec");

    private final String keyword;

    ThreadLocalMode(String keyword) {
        this.keyword = keyword;
    }

    @Override
    public String keyword() {
        return keyword;
    }
}
