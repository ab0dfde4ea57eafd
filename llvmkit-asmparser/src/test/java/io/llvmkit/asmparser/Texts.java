package io.llvmkit.asmparser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.Parallelism;
import io.llvmkit.support.ReadOptions;

/** Short ways to parse a text in a test. */
final class Texts {
    private Texts() {}

    static String printed(String text) {
        return printed(text, Parallelism.NONE);
    }

    static String printed(String text, Parallelism parallelism) {
        byte[] bytes = text.getBytes(UTF_8);
        return AsmParser.parse("in.ll", bytes, ReadOptions.DEFAULT.withParallelism(parallelism))
                .toString();
    }

    static Diagnostic refusal(String text) {
        return refusal(text, Parallelism.NONE);
    }

    static Diagnostic refusal(String text, Parallelism parallelism) {
        return catchThrowableOfType(ParseException.class, () -> printed(text, parallelism))
                .diagnostic();
    }
}
