package io.llvmkit.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where one result goes.
 *
 * @param path null for standard output
 */
record Output(@Nullable Path path) {
    /** Something that can write itself. */
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    static Output of(String typed) {
        return new Output(typed.equals(Input.STANDARD) ? null : Arguments.path(typed));
    }

    void write(Content content, Terminal terminal) {
        try {
            if (path == null) {
                content.writeTo(terminal.out());
                terminal.out().flush();
            } else {
                AtomicFile.write(path, content);
            }
        } catch (IOException e) {
            refuseUnlessReaderLeft(e);
        } catch (UncheckedIOException e) {
            refuseUnlessReaderLeft(Objects.requireNonNull(e.getCause()));
        }
    }

    private void refuseUnlessReaderLeft(IOException e) {
        if (!FileErrors.isClosedPipe(e)) {
            throw FileErrors.cannotWrite(path == null ? "<stdout>" : path, FileErrors.reason(e));
        }
    }
}
