package io.llvmkit.interpreter;

/** The registers of one activation. Frames are reused, so the constants in them are written once. */
final class Frame {
    final long[] words;
    final boolean[] poison;
    final Routine routine;

    /** The frame below, or the next spare one. The bottom frame has itself. */
    Frame caller = this;

    /** The call that made this frame, which is in the caller. */
    Site site;

    int stackHeight;

    /** The address of the variable arguments. */
    long varArgs;

    Frame(Routine routine, Site site, long[] words, boolean[] poison) {
        this.routine = routine;
        this.site = site;
        this.words = words;
        this.poison = poison;
    }
}
