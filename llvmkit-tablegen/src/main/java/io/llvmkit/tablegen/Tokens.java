package io.llvmkit.tablegen;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.llvmkit.support.Source;
import io.llvmkit.tablegen.Token.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The tokens of a file and of those that it includes, with one token of look-ahead. */
final class Tokens {
    private static final int MAX_INCLUDE_DEPTH = 100;

    /** The work charged for opening a file, beside one step for each of its bytes. */
    private static final int FILE_COST = 2_000;

    private static final int MEMBER_COST = 10;

    private final Deque<Lexer> files = new ArrayDeque<>();
    private final Set<String> macros;
    private final List<Path> includeFolders;
    private final Limits limits;
    private Token current;

    Tokens(String name, byte[] content, List<Path> includeFolders, Set<String> macros, Limits limits) {
        this.includeFolders = includeFolders;
        this.macros = new HashSet<>(macros);
        this.limits = limits;
        open(name, content);
        current = read();
    }

    Token peek() {
        return current;
    }

    Place place() {
        return current.place();
    }

    Token next() {
        Token taken = current;
        current = read();
        return taken;
    }

    boolean at(String fixed) {
        return current.is(fixed);
    }

    boolean at(Kind kind) {
        return current.kind() == kind;
    }

    boolean accept(String fixed) {
        boolean found = at(fixed);
        if (found) next();
        return found;
    }

    void expect(String fixed) {
        if (!accept(fixed)) throw unexpected("'" + fixed + "'");
    }

    Token expect(Kind kind, String what) {
        if (!at(kind)) throw unexpected(what);
        return next();
    }

    Token identifier() {
        return expect(Kind.IDENTIFIER, "a name");
    }

    /** Parses items up to and including the closing token. A comma may follow the last. */
    <T> List<T> separated(String close, Supplier<T> item) {
        var items = new ArrayList<T>();
        while (!accept(close)) {
            items.add(item.get());
            if (!accept(",") && !at(close)) throw unexpected("',' or '" + close + "'");
        }
        return items;
    }

    /** Parses something that can hold more of its own kind. */
    <T> T nested(Supplier<T> parser) {
        limits.enter(place());
        T parsed = parser.get();
        limits.leave();
        return parsed;
    }

    /** Charges for building sets of this many members, which a long chain of classes makes quadratic. */
    void spend(int members) {
        limits.spend((long) MEMBER_COST * members, place());
    }

    TableGenException unexpected(String expected) {
        return place().error("expected " + expected + ", found " + current.describe());
    }

    private Token read() {
        while (true) {
            Lexer file = files.getFirst();
            Token token = file.next();
            if (token.is("include")) include(file.next());
            else if (token.kind() == Kind.END && files.size() > 1) files.pop();
            else return token;
        }
    }

    private void include(Token name) {
        Place place = name.place();
        if (name.kind() != Kind.STRING) throw place.error("expected a file name in quotes after 'include'");
        if (files.size() > MAX_INCLUDE_DEPTH)
            throw place.error("includes nest deeper than the limit of " + MAX_INCLUDE_DEPTH + " files");
        String wanted = new String(name.text().getBytes(ISO_8859_1), UTF_8);
        try {
            Path path = includeFolders.stream()
                    .map(folder -> folder.resolve(wanted))
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .orElseThrow(() -> place.error("'" + wanted + "' is in none of the folders " + includeFolders));
            limits.spend(FILE_COST + Files.size(path), place);
            open(path.toString(), Files.readAllBytes(path));
        } catch (IOException | InvalidPathException e) {
            throw place.error("cannot read '" + wanted + "': " + e.getMessage());
        }
    }

    private void open(String name, byte[] content) {
        files.push(new Lexer(Source.ofBytes(name, content), new String(content, ISO_8859_1), macros));
    }
}
