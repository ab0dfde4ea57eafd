package io.llvmkit.cli;

/** One verb of the command line. {@link Main} lists them all. */
interface Subcommand {
    String name();

    /** Returns its line in {@code llvmkit --help}. */
    String summary();

    /**
     * Does the work and returns the exit status.
     *
     * @throws UsageException before any work is done, if the arguments make no sense
     */
    int run(Arguments arguments, Terminal terminal);
}
