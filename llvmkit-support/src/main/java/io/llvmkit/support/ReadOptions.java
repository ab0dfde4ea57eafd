package io.llvmkit.support;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The limits and the threads with which a module is read, from text or from bitcode. Immutable.
 *
 * <p>Input past a limit is refused with an {@link LlvmkitException} of the rule {@code nesting-limit} or {@code size-limit}.
 * The limits bind only the reading: the module can be edited past them. Each {@code with} method throws an
 * {@link IllegalArgumentException} for a number outside its range.
 */
public final class ReadOptions {
    /** The most bytes that an array can hold. */
    private static final int LARGEST_INPUT = Integer.MAX_VALUE - 8;

    /** A little more than the deepest type, so that a constant of any type can be read. */
    private static final int USUAL_NESTING = 1024;

    private static final int DEEPEST_NESTING = 100_000;
    private static final int WIDEST_INTEGER = 1 << 23;
    private static final int MOST_ELEMENTS = 1 << 24;

    /** All cores, 1,024 levels of nesting, and every other limit at its highest. */
    public static final ReadOptions DEFAULT =
            new ReadOptions(Parallelism.ALL_CORES, LARGEST_INPUT, USUAL_NESTING, WIDEST_INTEGER, MOST_ELEMENTS);

    private final Parallelism parallelism;
    private final int maxInputBytes;
    private final int maxNesting;
    private final int maxIntegerWidth;
    private final int maxElements;

    private ReadOptions(
            Parallelism parallelism, int maxInputBytes, int maxNesting, int maxIntegerWidth, int maxElements) {
        this.parallelism = parallelism;
        this.maxInputBytes = maxInputBytes;
        this.maxNesting = maxNesting;
        this.maxIntegerWidth = maxIntegerWidth;
        this.maxElements = maxElements;
    }

    /** Returns these options with other threads to share a large module. */
    public ReadOptions withParallelism(Parallelism threads) {
        return new ReadOptions(threads, maxInputBytes, maxNesting, maxIntegerWidth, maxElements);
    }

    /** Returns these options with another limit on the size of the input, from 1 byte to 2 GiB less 9. */
    public ReadOptions withMaxInputBytes(long bytes) {
        int limit = inRange(bytes, 1, LARGEST_INPUT, "the size of an input");
        return new ReadOptions(parallelism, limit, maxNesting, maxIntegerWidth, maxElements);
    }

    /**
     * Returns these options with another limit, from 1 to 100,000 levels, on types and on what text writes inside each
     * other: types, constants and nodes. No limit needs more than a thread's default stack, and none lets a type have more
     * than 1,000 levels.
     */
    public ReadOptions withMaxNesting(long levels) {
        int limit = inRange(levels, 1, DEEPEST_NESTING, "nesting");
        return new ReadOptions(parallelism, maxInputBytes, limit, maxIntegerWidth, maxElements);
    }

    /** Returns these options with another limit on the width of integers, from 64 to 8,388,608 bits. */
    public ReadOptions withMaxIntegerWidth(long bits) {
        int limit = inRange(bits, Long.SIZE, WIDEST_INTEGER, "the width of an integer");
        return new ReadOptions(parallelism, maxInputBytes, maxNesting, limit, maxElements);
    }

    /**
     * Returns these options with another limit, from 1 to 16,777,216, on the elements that one constant, struct type or
     * metadata tuple lists. A string, a {@code zeroinitializer} and an array type list none.
     */
    public ReadOptions withMaxElements(long count) {
        int limit = inRange(count, 1, MOST_ELEMENTS, "the elements of an aggregate");
        return new ReadOptions(parallelism, maxInputBytes, maxNesting, maxIntegerWidth, limit);
    }

    /** Returns the threads that may share a large module. */
    public Parallelism parallelism() {
        return parallelism;
    }

    /** Returns the most bytes that an input may have. */
    public int maxInputBytes() {
        return maxInputBytes;
    }

    /** Returns the most levels of nesting. */
    public int maxNesting() {
        return maxNesting;
    }

    /** Returns the most bits that an integer may have. */
    public int maxIntegerWidth() {
        return maxIntegerWidth;
    }

    /** Returns the most elements that one aggregate may list. */
    public int maxElements() {
        return maxElements;
    }

    /** Reads a whole file. A regular one that is too large is refused before any of it is read. */
    public byte[] readBytes(Path file) throws IOException {
        return readBytes(file, new byte[0]).array();
    }

    /**
     * Does as {@link #readBytes(Path)}, into the start of {@code room} if the file fits, and else into a new array of its size.
     *
     * @return a buffer of that array, whose limit is the end of the file
     */
    public ByteBuffer readBytes(Path file, byte[] room) throws IOException {
        if (Files.isRegularFile(file)) {
            long size = Files.size(file);
            requireInputSize(file.toString(), size);
            byte[] bytes = size <= room.length ? room : new byte[(int) size];
            if (readsExactly(file, bytes, (int) size)) {
                return ByteBuffer.wrap(bytes, 0, (int) size);
            }
        }
        try (InputStream stream = Files.newInputStream(file)) {
            return ByteBuffer.wrap(readBytes(file.toString(), stream));
        }
    }

    /** Reads in pieces, since each read goes through a native buffer of its own size, which the thread then keeps. */
    private static boolean readsExactly(Path file, byte[] bytes, int size) throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            for (int at = 0, count; at < size; at += count) {
                count = stream.read(bytes, at, Math.min(1 << 17, size - at));
                if (count < 0) {
                    return false;
                }
            }
            return stream.read() < 0;
        }
    }

    /** Reads all that is left of a stream, which stays open. One that is too long is refused a byte past the limit. */
    public byte[] readBytes(String name, InputStream stream) throws IOException {
        byte[] bytes = stream.readNBytes(maxInputBytes);
        if (bytes.length == maxInputBytes && stream.read() >= 0) {
            throw tooLarge(name, "the input has more");
        }
        return bytes;
    }

    /** Refuses the input of this name if it has too many bytes. */
    public void requireInputSize(String name, long bytes) {
        if (bytes > maxInputBytes) {
            throw tooLarge(name, "the input has " + bytes + " bytes, which is more");
        }
    }

    private LlvmkitException tooLarge(String name, String start) {
        String message = start + " than the limit of " + maxInputBytes + " bytes";
        return new LlvmkitException(Diagnostic.error("size-limit", Span.ofSource(name), message));
    }

    private static int inRange(long limit, int least, int most, String what) {
        if (limit < least || limit > most) {
            throw new IllegalArgumentException(
                    "the limit on " + what + " must lie between " + least + " and " + most + ", not at " + limit);
        }
        return (int) limit;
    }
}
