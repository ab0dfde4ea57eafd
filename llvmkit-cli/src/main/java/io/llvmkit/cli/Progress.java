package io.llvmkit.cli;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The line that shows on a terminal how far a batch is. A batch that ends within a second shows none. */
final class Progress {
    static final long INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private static final long QUIET_START_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final String CLEAR_LINE = "\r\u001b[K";

    private final Terminal terminal;
    private final int total;
    private final AtomicInteger done = new AtomicInteger();
    private long nextUpdate = System.nanoTime() + QUIET_START_NANOS;
    private boolean isShown;

    Progress(Terminal terminal, int total) {
        this.terminal = terminal;
        this.total = total;
    }

    /** Counts one more input. This alone may be called from any thread. */
    void advance() {
        done.incrementAndGet();
    }

    /** Draws the line, if it is time to. */
    void update() {
        if (terminal.isInteractive() && System.nanoTime() - nextUpdate >= 0) {
            terminal.printError(CLEAR_LINE + done.get() + " of " + total + " inputs");
            isShown = true;
            nextUpdate = System.nanoTime() + INTERVAL_NANOS;
        }
    }

    /** Makes way for other text. */
    void clear() {
        if (isShown) {
            terminal.printError(CLEAR_LINE);
            isShown = false;
        }
    }
}
