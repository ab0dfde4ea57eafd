package io.llvmkit.cli;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;

/** Words for what the file system refused. */
final class FileErrors {
    private FileErrors() {}

    static LlvmkitException cannotRead(IOException cause) {
        return new LlvmkitException(
                Diagnostic.error("unreadable-input", null, "cannot read the input: " + reason(cause)), cause);
    }

    static LlvmkitException cannotWrite(Object output, String reason) {
        return new LlvmkitException(
                Diagnostic.error("unwritable-output", null, "cannot write '" + output + "': " + reason));
    }

    /** The commonest failures carry only a path as their message, and their reason in their class. */
    static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or directory";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof FileAlreadyExistsException inTheWay) {
            return "'" + inTheWay.getFile() + "' is in the way";
        }
        String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
        return reason == null ? e.getClass().getSimpleName() : reason.toLowerCase(Locale.ROOT);
    }

    /** Returns whether the reader of a pipe has left, as {@code head} does. Java has no class for that. */
    static boolean isClosedPipe(IOException e) {
        return !(e instanceof FileSystemException) && reason(e).contains("pipe");
    }
}
