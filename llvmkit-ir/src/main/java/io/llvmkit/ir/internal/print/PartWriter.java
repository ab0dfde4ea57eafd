package io.llvmkit.ir.internal.print;

import io.llvmkit.support.Parallelism;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Has parts of a text spelled side by side, each into a buffer of its own, and writes them in order. The calling thread
 * alone writes: between its own parts, it passes on those that are ready, so a few buffers serve again and again.
 */
final class PartWriter {
    /** How many parts may be in hand, finished or not, ahead of the stream. */
    private static final int BATCH_SIZE = 64;

    private static final int TYPICAL_PART_BYTES = 1 << 17;

    private final TextBuffer out;
    private final Spellings spellings;
    private final Parallelism parallelism;
    private final Deque<ValuePrinter> idle = new ConcurrentLinkedDeque<>();
    private final @Nullable ValuePrinter[] finished = new ValuePrinter[BATCH_SIZE];

    /** The part of this batch that is to be written next. */
    private int next;

    PartWriter(TextBuffer out, Spellings spellings, Parallelism parallelism) {
        this.out = out;
        this.spellings = spellings;
        this.parallelism = parallelism;
    }

    /** Writes the parts that {@code spell} gives, by their numbers, to the printer that it is handed. */
    void write(int count, ObjIntConsumer<ValuePrinter> spell) {
        Thread caller = Thread.currentThread();
        for (int start = 0; start < count; start += BATCH_SIZE) {
            int first = start;
            next = 0;
            parallelism.forEachPart(Math.min(BATCH_SIZE, count - first), () -> part -> {
                ValuePrinter printer = borrow();
                spell.accept(printer, first + part);
                finish(part, printer);
                if (Thread.currentThread().equals(caller)) {
                    writeFinished();
                }
            });
            writeFinished();
        }
    }

    private void writeFinished() {
        for (ValuePrinter printer = takeNext(); printer != null; printer = takeNext()) {
            out.take(printer.out);
            idle.push(printer);
        }
    }

    private ValuePrinter borrow() {
        ValuePrinter printer = idle.poll();
        return printer != null ? printer : new ValuePrinter(new TextBuffer(TYPICAL_PART_BYTES), spellings);
    }

    private synchronized void finish(int part, ValuePrinter printer) {
        finished[part] = printer;
    }

    /** Returns the printer of the next part in order, or null if that is not finished. */
    private synchronized @Nullable ValuePrinter takeNext() {
        ValuePrinter printer = next < BATCH_SIZE ? finished[next] : null;
        if (printer != null) {
            finished[next++] = null;
        }
        return printer;
    }
}
