package io.llvmkit.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.asmparser.Lexer;
import io.llvmkit.asmparser.ParseException;
import io.llvmkit.asmparser.Token;
import io.llvmkit.asmparser.TokenKind;
import io.llvmkit.bitcode.BitcodeReader;
import io.llvmkit.bitcode.BitcodeWriter;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.pass.PassRegistry;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Parallelism;
import io.llvmkit.support.ReadOptions;
import io.llvmkit.support.Span;
import io.llvmkit.tablegen.TableGen;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What is fuzzed. Each target may refuse its input with an {@link LlvmkitException}. Any other exception is a finding, and
 * so is a broken law.
 */
public enum Target {
    /** Tokens follow each other up to the end of the text, and each has a line. */
    LEXER {
        @Override
        void run(byte[] input) {
            Lexer lexer = Lexer.of(NAME, input);
            int end = 0;
            for (Token token = lexer.next(); token.kind() != TokenKind.END; token = lexer.next()) {
                require(end <= token.start() && token.start() < token.end(), "tokens go forward");
                require(token.end() <= input.length && lexer.spanOf(token).hasLine(), "tokens lie in the text");
                end = token.end();
            }
        }
    },

    /** Whatever parses can be printed, and what is written of a valid module opens again. */
    PARSER {
        @Override
        void run(byte[] input) throws IOException {
            exercise(unlessRefused(() -> AsmParser.parse(NAME, input)));
        }
    },

    /** The shortcuts that the parser takes in a large text, on one thread or several, change no result. */
    LARGE {
        @Override
        void run(byte[] input) {
            String expected = outcome(afterComment(1, input), Parallelism.NONE);
            Parallelism threads = input.length % 2 == 0 ? Parallelism.NONE : Parallelism.of(Runnable::run, 2);
            require(outcome(afterComment(LARGE_TEXT, input), threads).equals(expected), "size changes no result");
        }
    },

    /** The laws of the parser, for whatever is read from bitcode. */
    BITCODE {
        @Override
        void run(byte[] input) throws IOException {
            exercise(unlessRefused(() -> BitcodeReader.read(input)));
        }
    },

    /** The same again, for the bitcode that a {@link Transcript} stands for. */
    RECORDS {
        @Override
        void run(byte[] input) throws IOException {
            BITCODE.run(Transcript.toBitcode(input));
        }
    },

    /** With no include folder, no file is read. */
    TABLEGEN {
        @Override
        void run(byte[] input) throws IOException {
            unlessRefused(() -> TableGen.including().evaluate(NAME, new String(input, UTF_8)));
        }
    },

    /** The text of a pipeline parses again. */
    PIPELINE {
        @Override
        void run(byte[] input) throws IOException {
            String text =
                    unlessRefused(() -> PASSES.parse(new String(input, UTF_8)).toString());
            if (text != null) {
                PASSES.parse(text);
            }
        }
    };

    static final PassRegistry PASSES = PassRegistry.load();

    private static final String NAME = "fuzz";
    private static final int LARGE_TEXT = 1 << 18;
    private static Target chosen = PARSER;

    /** Jazzer calls this once, with the name of the target. */
    public static void fuzzerInitialize(String[] arguments) {
        chosen = named(arguments[0]);
    }

    /** Jazzer calls this for each input. */
    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        chosen.run(input);
    }

    static Target named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    abstract void run(byte[] input) throws IOException;

    private static byte[] afterComment(int length, byte[] text) {
        byte[] padded = new byte[length + 1 + text.length];
        Arrays.fill(padded, 0, length, (byte) ';');
        padded[length] = '\n';
        System.arraycopy(text, 0, padded, length + 1, text.length);
        return padded;
    }

    private static String outcome(byte[] text, Parallelism threads) {
        try {
            return AsmParser.parse(NAME, text, ReadOptions.DEFAULT.withParallelism(threads))
                    .toString();
        } catch (LlvmkitException refusal) {
            return refusal.diagnostics().toString();
        }
    }

    private static void exercise(@Nullable IrModule module) throws IOException {
        if (module == null) {
            return;
        }
        boolean isValid = unlessRefused(() -> Verifier.verify(module)) != null;
        byte[] text = written(module::print);
        if (isValid && text != null) {
            parseAgain(text);
        }
        byte[] bitcode = isValid ? written(out -> BitcodeWriter.write(module, out)) : null;
        if (bitcode != null) {
            Verifier.verify(BitcodeReader.read("written", bitcode));
        }
    }

    /** Some metadata, and an {@code extern_weak} definition, print as they do in LLVM: as text that cannot be read back. */
    private static void parseAgain(byte[] text) {
        try {
            Verifier.verify(AsmParser.parse("printed", text));
        } catch (ParseException refusal) {
            Span place = refusal.diagnostic().span();
            if (place == null || !mayBeUnreadable(new String(text, UTF_8), place.line())) {
                throw refusal;
            }
        }
    }

    private static boolean mayBeUnreadable(String text, int lineNumber) {
        String line = text.lines().skip(lineNumber - 1L).findFirst().orElse("").strip();
        return line.startsWith("!") || line.startsWith("#dbg_") || line.contains(" extern_weak ");
    }

    private static byte @Nullable [] written(Output output) throws IOException {
        return unlessRefused(() -> {
            var out = new ByteArrayOutputStream();
            output.writeTo(out);
            return out.toByteArray();
        });
    }

    private static <T> @Nullable T unlessRefused(Attempt<T> attempt) throws IOException {
        try {
            return attempt.get();
        } catch (LlvmkitException refusal) {
            return null;
        }
    }

    private static void require(boolean holds, String law) {
        if (!holds) {
            throw new AssertionError("a law is broken: " + law);
        }
    }

    private interface Attempt<T> {
        T get() throws IOException;
    }

    private interface Output {
        void writeTo(ByteArrayOutputStream out) throws IOException;
    }
}
