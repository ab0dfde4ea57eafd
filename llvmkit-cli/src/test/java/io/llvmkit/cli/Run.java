package io.llvmkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** One run of the command line in this process. */
record Run(int status, String out, String err) {
    static Run of(Object... arguments) {
        return withInput("", arguments);
    }

    static Run withInput(String input, Object... arguments) {
        return on(
                input,
                terminal -> Main.run(Stream.of(arguments).map(Object::toString).toList(), terminal));
    }

    static Run on(String input, ToIntFunction<Terminal> command) {
        var in = new ByteArrayInputStream(input.getBytes(UTF_8));
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status = command.applyAsInt(new Terminal(in, out, new PrintStream(err), false, false));
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
