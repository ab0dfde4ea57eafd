package io.llvmkit.ir.pass;

/** Watches each pass of a run. A run with listeners stays on one thread, so they are called in order. */
public interface PassListener {
    /** Returns whether a pass that is not required should run. Every listener is asked, and one refusal is enough. */
    default boolean shouldRun(PassEvent event) {
        return true;
    }

    /** Called before a pass runs, in the order in which the listeners were added. */
    default void beforePass(PassEvent event) {}

    /** Called after a pass has returned, in the reverse of that order, with whether it made any edit. */
    default void afterPass(PassEvent event, boolean changed) {}

    /** Called after a pass has thrown, and its function has been restored. */
    default void passFailed(PassEvent event, PassException failure) {}
}
