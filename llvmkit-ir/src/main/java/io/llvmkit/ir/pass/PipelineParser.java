package io.llvmkit.ir.pass;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Source;
import io.llvmkit.support.Suggestions;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the text of a pipeline. White space may stand between its words. */
final class PipelineParser {
    /** How deep brackets and named pipelines may nest. */
    private static final int MAX_DEPTH = 100;

    private static final int DEFAULT_ROUNDS = 16;
    private static final String EXTENSION = "extension";
    private static final Map<String, Level> LEVELS = Map.of(
            "module",
            Level.MODULE,
            "cgscc",
            Level.SCC,
            "function",
            Level.FUNCTION,
            "loop",
            Level.LOOP,
            "loop-mssa",
            Level.LOOP);

    /** A name with its parameters, and where it lies in the text. */
    private record Word(String text, String name, String parameters, int start, int end) {}

    private final PassRegistry registry;
    private final String sourceName;
    private final String text;
    private int depth;
    private int position;

    PipelineParser(PassRegistry registry, String sourceName, String text, int depth) {
        this.registry = registry;
        this.sourceName = sourceName;
        this.text = text;
        this.depth = depth;
    }

    static boolean isKeyword(String name) {
        return LEVELS.containsKey(name)
                || List.of(EXTENSION, Step.REPEAT, Step.UNTIL_UNCHANGED).contains(name);
    }

    static List<String> extensionPoints(String text) {
        List<String> points = new ArrayList<>();
        String opening = EXTENSION + "<";
        for (int at = text.indexOf(opening);
                at >= 0 && text.indexOf('>', at) >= 0;
                at = text.indexOf(opening, at + 1)) {
            points.add(text.substring(at + opening.length(), text.indexOf('>', at)));
        }
        return points;
    }

    Step parse() {
        Step pipeline = Step.sequence(list(null));
        if (position < text.length()) {
            throw expected("',' or the end of the pipeline");
        }
        return pipeline;
    }

    /** Reads elements, each of which must suit {@code level} if there is one. */
    private List<Step> list(@Nullable Level level) {
        if (++depth > MAX_DEPTH) {
            throw new LlvmkitException(
                    error("pipeline-depth", position, position, "pipelines nest more than " + MAX_DEPTH + " deep"));
        }
        List<Step> steps = new ArrayList<>();
        skipBlanks();
        if (position < text.length() && text.charAt(position) != ')') {
            do {
                Word word = word();
                for (Step step : element(word, level)) {
                    if (level != null && !Adaptors.fits(step, level)) {
                        throw refusal("pass-level", word, Adaptors.misfit(step, level));
                    }
                    steps.add(step);
                }
            } while (accept(','));
        }
        depth--;
        return steps;
    }

    private List<Step> element(Word word, @Nullable Level around) {
        if (word.name.equals(EXTENSION)) {
            List<Step> added = registry.extensions().get(word.parameters);
            if (added == null) {
                throw unknown(
                        "extension point",
                        word,
                        word.parameters,
                        registry.extensions().keySet());
            }
            return added;
        }
        if (!isKeyword(word.name)) {
            Step step = named(word);
            if (accept('(')) {
                throw refusal(
                        "pipeline-syntax", word, "'" + word.text + "' is a pass, so no pipeline can be nested in it");
            }
            return List.of(step);
        }
        if (!accept('(')) {
            throw expected("'(' after '" + word.text + "'");
        }
        Level level = LEVELS.get(word.name);
        Step step = level == null ? repetition(word, around) : nested(word, level, around);
        if (!accept(')')) {
            throw expected("',' or ')'");
        }
        return List.of(step);
    }

    private Step nested(Word word, Level level, @Nullable Level around) {
        // LLVM's hint about its own caches means nothing here.
        if (!word.parameters.isEmpty() && !word.parameters.equals("eager-inv")) {
            throw refusal("pass-parameters", word, "'" + word.name + "' takes no parameters");
        }
        Step inner = Step.sequence(list(level), level);
        if (level == around || inner.parts().isEmpty()) {
            return Step.sequence(inner.parts());
        }
        return Adaptors.lift(
                inner,
                level == Level.LOOP
                        ? Level.FUNCTION
                        : around == Level.SCC && level == Level.FUNCTION ? around : Level.MODULE);
    }

    private Step repetition(Word word, @Nullable Level around) {
        boolean untilUnchanged = word.name.equals(Step.UNTIL_UNCHANGED);
        int rounds = untilUnchanged && word.parameters.isEmpty() ? DEFAULT_ROUNDS : 0;
        if (word.parameters.matches("[0-9]{1,9}")) {
            rounds = Integer.parseInt(word.parameters);
        }
        if (rounds == 0) {
            throw refusal(
                    "pass-parameters",
                    word,
                    "'" + word.name + "' needs a number of rounds, as in '" + word.name + "<3>'");
        }
        return Step.sequence(list(around)).repeated(rounds, untilUnchanged);
    }

    private Step named(Word word) {
        PassRegistry.Entry exact = registry.find(word.text);
        if (exact instanceof PassRegistry.Alias alias) {
            return new PipelineParser(registry, word.text, alias.text(), depth).parse();
        }
        PassRegistry.Entry entry = exact == null ? registry.find(word.name) : exact;
        if (!(entry instanceof PassRegistry.Factory factory) || (exact == null && !factory.takesParameters())) {
            List<String> known = new ArrayList<>(registry.names());
            known.addAll(LEVELS.keySet());
            known.addAll(List.of(Step.REPEAT, Step.UNTIL_UNCHANGED));
            throw entry == null || Suggestions.closest(word.text, known).isPresent()
                    ? unknown("pass", word, word.text, known)
                    : refusal("pass-parameters", word, "'" + word.name + "' takes no parameters");
        }
        try {
            return factory.maker().apply(exact == null ? word.parameters : "").step;
        } catch (IllegalArgumentException e) {
            throw refusal("pass-parameters", word, "wrong parameters for '" + word.name + "': " + e.getMessage());
        }
    }

    private Word word() {
        skipBlanks();
        int start = position;
        while (position < text.length() && ",()<>".indexOf(text.charAt(position)) < 0 && text.charAt(position) > ' ') {
            position++;
        }
        String name = text.substring(start, position);
        if (name.isEmpty()) {
            throw expected("the name of a pass");
        }
        int nameEnd = position;
        for (int open = 0; text.startsWith("<", nameEnd) && (open > 0 || position == nameEnd); position++) {
            if (position == text.length()) {
                throw expected("'>'");
            }
            open += text.charAt(position) == '<' ? 1 : text.charAt(position) == '>' ? -1 : 0;
        }
        String parameters = position == nameEnd ? "" : text.substring(nameEnd + 1, position - 1);
        return new Word(text.substring(start, position), name, parameters, start, position);
    }

    private boolean accept(char expected) {
        skipBlanks();
        boolean found = position < text.length() && text.charAt(position) == expected;
        position += found ? 1 : 0;
        return found;
    }

    private void skipBlanks() {
        while (position < text.length() && text.charAt(position) <= ' ') {
            position++;
        }
    }

    private LlvmkitException unknown(String kind, Word word, String typed, Collection<String> known) {
        return refusal("unknown-pass", word, "unknown " + kind + " '" + typed + "'" + Suggestions.advice(typed, known));
    }

    private LlvmkitException expected(String what) {
        return new LlvmkitException(error("pipeline-syntax", position, position, "expected " + what));
    }

    private LlvmkitException refusal(String rule, Word word, String message) {
        return new LlvmkitException(error(rule, word.start, word.end, message));
    }

    private Diagnostic error(String rule, int start, int end, String message) {
        Source source = Source.ofBytes(sourceName, bytes(text.length()));
        return Diagnostic.error(rule, source.span(bytes(start).length, bytes(end).length), message);
    }

    private byte[] bytes(int length) {
        return text.substring(0, length).getBytes(StandardCharsets.UTF_8);
    }
}
