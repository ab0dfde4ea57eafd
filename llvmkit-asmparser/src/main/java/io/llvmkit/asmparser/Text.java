package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.jit.Release;
import io.llvmkit.support.ReadOptions;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The input of a parse: the first {@link #length} bytes of an array, and then zeros as far as anything looks.
 *
 * <p>The text of a file is about as large as all else that a parse allocates, so one file is read into the array of the last, if the
 * collector has not yet taken that.
 */
final class Text {
    private static final AtomicReference<WeakReference<byte @Nullable []>> SPARE =
            new AtomicReference<>(new WeakReference<>(null));

    /** A reader of words may look this far past the end. */
    private static final int LOOKAHEAD = 4 * Long.BYTES;

    static {
        // Every way into this jar makes a text first.
        Release.require("llvmkit-asmparser", Release.VERSION);
    }

    final byte[] bytes;
    final int length;

    Text(byte[] bytes) {
        this(bytes, bytes.length);
    }

    private Text(byte[] bytes, int length) {
        this.bytes = bytes;
        this.length = length;
    }

    static Text read(Path file, ReadOptions options) throws IOException {
        byte[] spare = SPARE.getAndSet(new WeakReference<>(null)).get();
        ByteBuffer read = options.readBytes(file, spare == null ? new byte[0] : spare);
        int end = read.arrayOffset() + read.limit();
        byte[] bytes = read.array();
        Arrays.fill(bytes, end, end + Math.min(LOOKAHEAD, bytes.length - end), (byte) 0);
        return new Text(bytes, end);
    }

    /** Gives up a text that was {@linkplain #read read}. Nothing may look at it any more. */
    void release() {
        SPARE.set(new WeakReference<>(bytes));
    }

    /** Returns the same text in an array that holds nothing else, as a diagnostic needs. */
    Text exact() {
        return length == bytes.length ? this : new Text(Arrays.copyOf(bytes, length));
    }
}
