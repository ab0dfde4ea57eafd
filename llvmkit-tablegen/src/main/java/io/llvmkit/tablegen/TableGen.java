package io.llvmkit.tablegen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;

/**
 * Evaluates TableGen source to its records.
 *
 * <p>Names are checked where they are written. Types are checked on values, so a type error in a class or multiclass
 * is reported when a record uses it. Evaluation stops at the first error, and past any of these limits: 4,000 levels of
 * nesting or recursion, 4,194,304 elements or characters in one value, and 100 million steps.
 *
 * @param includeFolders where {@code include} looks, after the folder of the main file
 * @param macros the preprocessor names that are defined at the start
 */
public record TableGen(List<Path> includeFolders, Set<String> macros) {
    /** Copies the collections. */
    public TableGen {
        includeFolders = List.copyOf(includeFolders);
        macros = Set.copyOf(macros);
    }

    /** Returns a front end with these include folders and no macros. */
    public static TableGen including(Path... folders) {
        return new TableGen(List.of(folders), Set.of());
    }

    /**
     * Evaluates a file.
     *
     * @throws IOException if this file cannot be read
     * @throws TableGenException if it, or one that it includes, is faulty
     */
    public Records evaluate(Path file) throws IOException {
        var folders = new ArrayList<>(includeFolders);
        folders.add(0, file.resolveSibling(""));
        return evaluate(file.toString(), Files.readAllBytes(file), folders);
    }

    /**
     * Evaluates text, which diagnostics call by the given name.
     *
     * @throws TableGenException if the text is faulty
     */
    public Records evaluate(String name, String text) {
        return evaluate(name, text.getBytes(UTF_8), includeFolders);
    }

    private Records evaluate(String name, byte[] content, List<Path> folders) {
        // A stack of our own makes the nesting limit hold whatever the caller's stack is.
        Executor deepStack = task -> new Thread(null, task, "tablegen", Limits.STACK_BYTES).start();
        try {
            return CompletableFuture.supplyAsync(() -> run(name, content, folders), deepStack)
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof TableGenException fault ? fault : e;
        }
    }

    private Records run(String name, byte[] content, List<Path> folders) {
        var limits = new Limits();
        var records = new Records();
        var tokens = new Tokens(name, content, folders, macros, limits);
        var parser = new Parser(tokens);
        var interpreter = new Interpreter(records, limits);
        while (!tokens.at(Token.Kind.END)) interpreter.run(parser.statement(), Env.EMPTY);
        return records;
    }
}
