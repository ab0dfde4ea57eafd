package io.llvmkit.interpreter;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The three standard streams, and the functions of {@code stdio.h} on them. A stream is the address of its variable. */
final class Stdio {
    private static final int EOF = -1;

    private final Memory memory;
    private final InputStream in;
    private final OutputStream out;
    private final OutputStream err;
    private final ByteArrayOutputStream keptOut = new ByteArrayOutputStream();
    private final ByteArrayOutputStream keptErr = new ByteArrayOutputStream();

    Stdio(Interpreter.Builder options, Memory memory) {
        this.memory = memory;
        this.in = options.input;
        this.out = options.output == null ? keptOut : new BufferedOutputStream(options.output);
        this.err = options.errorOutput == null ? keptErr : options.errorOutput;
    }

    static boolean isStream(String variable) {
        return switch (variable) {
            case "stdin", "stdout", "stderr", "__stdinp", "__stdoutp", "__stderrp" -> true;
            default -> false;
        };
    }

    String kept(boolean errors) {
        return (errors ? keptErr : keptOut).toString(StandardCharsets.UTF_8);
    }

    void flush() {
        try {
            out.flush();
            err.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Nullable
    HostFunction find(String name) {
        boolean list = name.startsWith("v");
        return switch (name) {
            case "printf", "vprintf" -> call -> write(out, Printf.format(call, 0, list));
            case "fprintf", "vfprintf" -> call -> write(stream(call, 0), Printf.format(call, 1, list));
            case "sprintf", "vsprintf" ->
                call -> StringFunctions.put(call, call.word(0), Printf.format(call, 1, list)) - call.word(0);
            case "snprintf", "vsnprintf" -> call -> putBounded(call, Printf.format(call, 2, list));
            case "puts" -> call -> write(out, call.string(0)) + write(out, new byte[] {'\n'});
            case "fputs" -> call -> write(stream(call, 1), call.string(0));
            case "putchar" -> call -> writeByte(out, call);
            case "putc", "fputc" -> call -> writeByte(stream(call, 1), call);
            case "fwrite" ->
                call -> write(stream(call, 3), call.memory().read(call.word(0), call.word(1) * call.word(2))) == 0
                        ? 0L
                        : call.word(2);
            case "fflush" -> Library.doing(call -> flush());
            case "getchar" -> call -> read();
            case "getc", "fgetc" -> call -> streamName(call, 0).contains("stdin") ? read() : EOF;
            case "fgets" -> call -> streamName(call, 2).contains("stdin") ? readLine(call) : 0L;
            default -> null;
        };
    }

    private static int putBounded(HostCall call, byte[] text) {
        long room = call.word(1);
        if (room != 0) {
            StringFunctions.put(
                    call, call.word(0), room > 0 && room <= text.length ? Arrays.copyOf(text, (int) room - 1) : text);
        }
        return text.length;
    }

    private OutputStream stream(HostCall call, int argument) {
        String name = streamName(call, argument);
        return name.contains("stdout") ? out : name.contains("stderr") ? err : OutputStream.nullOutputStream();
    }

    private String streamName(HostCall call, int argument) {
        Allocation object = memory.near(call.word(argument));
        if (object.base != call.word(argument) || object.origin == null || !isStream(object.origin.name())) {
            throw Stop.undefined(
                    "invalid-stream", Memory.hex(call.word(argument)) + " is used as a stream, but is none");
        }
        return object.origin.name();
    }

    private int writeByte(OutputStream stream, HostCall call) {
        byte value = (byte) call.word(0);
        write(stream, new byte[] {value});
        return Byte.toUnsignedInt(value);
    }

    private int write(OutputStream stream, byte[] bytes) {
        if (stream == keptOut || stream == keptErr) {
            memory.charge(bytes.length);
        }
        try {
            // The two streams may end in one place, where their order should be the program's.
            if (stream == err) {
                out.flush();
            }
            stream.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.length;
    }

    private int read() {
        try {
            // A prompt must be seen before the program waits.
            if (in.available() == 0) {
                out.flush();
            }
            return in.read();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private long readLine(HostCall call) {
        var line = new ByteArrayOutputStream();
        for (int next = 0; next != '\n' && line.size() < call.argument(1).asInt() - 1; ) {
            next = read();
            if (next == EOF) {
                break;
            }
            line.write(next);
        }
        if (line.size() == 0) {
            return 0;
        }
        StringFunctions.put(call, call.word(0), line.toByteArray());
        return call.word(0);
    }
}
