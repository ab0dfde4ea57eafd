package io.llvmkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.testing.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    private static final Output.Content NEW = out -> out.write(new byte[] {'n', 'e', 'w'});

    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        Output.Content failing = out -> {
            NEW.writeTo(out);
            assertThat(file).hasContent("old");
            throw new IOException("No space left on device");
        };
        assertThatThrownBy(() -> AtomicFile.write(file, failing)).hasMessageContaining("No space");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a");
    }

    @Test
    void permissionsAreKept() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        AtomicFile.write(file, NEW);
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rwxr-----");
    }

    @Test
    void linksAreFollowedEvenToAFileThatIsNotThereYet() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real"));
        AtomicFile.write(link, NEW);
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("real")).hasContent("new");

        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        assertThatThrownBy(() -> AtomicFile.write(loop, NEW)).hasMessageContaining("symbolic links");
    }

    @Test
    void aPipeIsWrittenToAndNotReplaced() throws IOException {
        Path pipe = folder.resolve("pipe");
        Command.run(List.of("mkfifo", pipe.toString())).orFail();
        var reader = CompletableFuture.supplyAsync(() -> Command.run(List.of("cat", pipe.toString())));
        AtomicFile.write(pipe, NEW);
        assertThat(Files.isRegularFile(pipe)).isFalse();
        assertThat(reader.join().stdout()).isEqualTo("new");
    }
}
