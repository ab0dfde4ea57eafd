package io.llvmkit.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Writes a file so that it holds either all of the old content or all of the new, whatever stops the process: the new
 * content goes to a draft in the same folder, which is then renamed.
 */
final class AtomicFile {
    private static final int MAX_LINKS = 40;

    private static final Drafts DRAFTS = new Drafts();

    static {
        Runtime.getRuntime().addShutdownHook(DRAFTS);
    }

    private AtomicFile() {}

    static void write(Path path, Output.Content content) throws IOException {
        Path target = followLinks(path);
        boolean exists = Files.exists(target);
        if (isDescriptor(target) || (exists && !Files.isRegularFile(target))) {
            // A rename would replace the device or pipe, or leave whoever holds the descriptor with the old file.
            try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.APPEND)) {
                content.writeTo(out);
            }
        } else if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(path.toString());
        } else {
            replace(target, exists, content);
        }
    }

    /** Returns the file that writing to the path would change, which need not exist yet. */
    static Path followLinks(Path path) throws IOException {
        Path target = path.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target) && !isDescriptor(target); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(path.toString(), null, "too many levels of symbolic links");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static boolean isDescriptor(Path path) {
        return path.startsWith("/dev/fd") || path.startsWith("/proc");
    }

    private static void replace(Path target, boolean exists, Output.Content content) throws IOException {
        // Files.createTempFile would start a secure generator, which is slow, and ignore the umask.
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path draft = target.resolveSibling(".llvmkit-" + unique + ".tmp");
        try {
            try (OutputStream out = DRAFTS.create(draft)) {
                PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
                if (exists && view != null) {
                    view.setPermissions(Files.getPosixFilePermissions(target));
                }
                content.writeTo(out);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            DRAFTS.discard(draft);
        }
    }

    /**
     * Removes the drafts when a signal ends the process. Other threads run on until the JVM halts, so from then on it
     * holds back any that would start a draft or report a missing one.
     */
    private static final class Drafts extends Thread {
        private final Lock lock = new ReentrantLock();
        private final Set<Path> open = new HashSet<>();

        OutputStream create(Path draft) throws IOException {
            lock.lock();
            try {
                open.add(draft);
                return Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW);
            } finally {
                lock.unlock();
            }
        }

        void discard(Path draft) {
            draft.toFile().delete();
            lock.lock();
            try {
                open.remove(draft);
            } finally {
                lock.unlock();
            }
        }

        @Override
        @SuppressWarnings("LockNotBeforeTry") // The lock is never given back.
        public void run() {
            lock.lock();
            for (Path draft : open) {
                draft.toFile().delete();
            }
        }
    }
}
