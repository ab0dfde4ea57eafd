package io.llvmkit.support;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/**
 * Where a text came from, for turning byte offsets into {@link Span spans}. Many threads may share one.
 *
 * <p>Offsets count from the first byte, a byte-order mark included. One outside the text means its nearest end.
 */
public final class Source {
    private final String name;
    private final byte @Nullable [] bytes;
    private final @Nullable FileVersion file;
    private @Nullable SoftReference<SourceText> cachedText;

    private Source(String name, byte @Nullable [] bytes, @Nullable FileVersion file) {
        this.name = name;
        this.bytes = bytes;
        this.file = file;
    }

    /**
     * Returns a source that keeps no text, and reads the file again when a span is wanted. If the file has changed or
     * gone by then, or is not a regular file, its spans {@linkplain Span#hasLine() have no line}.
     */
    public static Source ofFile(Path path) {
        return ofFile(path.toString(), path);
    }

    /** Like {@link #ofFile(Path)}, under another name than the path's. */
    public static Source ofFile(String name, Path path) {
        return new Source(name, null, FileVersion.of(path));
    }

    /** Returns a source that keeps {@code bytes} without copying them, so the caller must not change them. */
    public static Source ofBytes(String name, byte[] bytes) {
        return new Source(name, bytes, null);
    }

    /** Returns the name that diagnostics show. */
    public String name() {
        return name;
    }

    /** Returns the span from one offset up to, but not including, another. Only its first line is shown. */
    public Span span(int startOffset, int endOffset) {
        SourceText text = text();
        return text == null ? Span.ofSource(name) : text.span(name, startOffset, endOffset);
    }

    /** Returns the span from the offset to the end of its line, without a trailing {@code ;} comment or blanks. */
    public Span restOfLine(int startOffset) {
        SourceText text = text();
        return text == null ? Span.ofSource(name) : text.span(name, startOffset, text.endOfCode(startOffset));
    }

    @Override
    public String toString() {
        return name;
    }

    private synchronized @Nullable SourceText text() {
        SourceText text = cachedText == null ? null : cachedText.get();
        if (text == null) {
            byte[] content = file == null ? bytes : file.readIfUnchanged();
            if (content != null) {
                text = new SourceText(content);
                cachedText = new SoftReference<>(text);
            }
        }
        return text;
    }

    private record FileVersion(Path path, long size, FileTime modified) {
        static @Nullable FileVersion of(Path path) {
            try {
                BasicFileAttributes now = Files.readAttributes(path, BasicFileAttributes.class);
                return now.isRegularFile() ? new FileVersion(path, now.size(), now.lastModifiedTime()) : null;
            } catch (IOException unreadable) {
                return null;
            }
        }

        byte @Nullable [] readIfUnchanged() {
            FileVersion now = of(path);
            if (now == null || now.size != size || !now.modified.equals(modified)) {
                return null;
            }
            try {
                return Files.readAllBytes(path);
            } catch (IOException unreadable) {
                return null;
            }
        }
    }
}
