package io.llvmkit.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The folder of {@code --output-dir}. It gives each input an output of its own, and none outside the folder. */
final class OutputFolder {
    private final Path folder;
    private final String extension;

    /** Each file that the batch touches, with the first input that reads it or, failing that, writes it. */
    private final Map<Path, Input> owners = new HashMap<>();

    OutputFolder(Path folder, String extension, List<Input> inputs) {
        this.folder = folder;
        this.extension = extension;
        for (Input input : inputs) {
            owners.putIfAbsent(identity(pathOf(input)), input);
        }
        for (Input input : inputs) {
            owners.putIfAbsent(identity(outputPath(input)), input);
        }
    }

    /** Returns the output of the input, with the folders above it created. */
    @SuppressWarnings("ReferenceEquality") // A path that is named twice makes two equal inputs.
    Output prepare(Input input) {
        Path output = outputPath(input);
        Input owner = owners.get(identity(output));
        if (owner != null && owner != input) {
            throw FileErrors.cannotWrite(output, "it is taken by the input '" + owner.name() + "'");
        }
        try {
            if (!realPath(AtomicFile.followLinks(output)).startsWith(realPath(folder))) {
                throw FileErrors.cannotWrite(output, "a symbolic link leads out of the output folder");
            }
            Files.createDirectories(realPath(output.resolveSibling("")));
        } catch (IOException e) {
            throw FileErrors.cannotWrite(output, FileErrors.reason(e));
        }
        return new Output(output);
    }

    /** Drops the root and any leading {@code ..}, so that {@code /a/b.ll} and {@code ../a/b.ll} give {@code a/b.ll}. */
    private Path outputPath(Input input) {
        Path parent = folder;
        String file = "";
        for (Path name : pathOf(input).normalize()) {
            if (!name.toString().equals("..")) {
                parent = parent.resolve(file);
                file = name.toString();
            }
        }
        int dot = file.lastIndexOf('.');
        return parent.resolve((dot > 0 ? file.substring(0, dot) : file) + extension);
    }

    private static Path pathOf(Input input) {
        Path path = input.path();
        if (path == null) {
            throw new UsageException("'--output-dir' names each output after its input, which '-' cannot give");
        }
        return path;
    }

    private static Path identity(Path path) {
        return path.toAbsolutePath().normalize();
    }

    /** Resolves the links in as much of the path as exists. */
    private static Path realPath(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        Path existing = absolute;
        Path missing = Path.of("");
        for (Path up = existing.getParent(); up != null && !Files.exists(existing); up = existing.getParent()) {
            missing = existing.getFileName().resolve(missing);
            existing = up;
        }
        return existing.toRealPath().resolve(missing).normalize();
    }
}
