package io.llvmkit.cli;

import io.llvmkit.interpreter.Interpreter;
import io.llvmkit.interpreter.Outcome;
import io.llvmkit.support.Diagnostic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;

/** {@code llvmkit run}. */
final class RunCommand implements Subcommand {
    /** What a shell reports for a process that SIGABRT has ended. */
    private static final int ABORTED = 134;

    /** What a shell reports for a process that SIGPIPE has ended. */
    private static final int BROKEN_PIPE = 141;

    private static final String MAX_STEPS = "--max-steps";
    private static final String MAX_MEMORY = "--max-memory";
    private static final String MAX_CALL_DEPTH = "--max-call-depth";
    private static final String HELP = """
            Usage: llvmkit run [OPTION...] INPUT [ARG...]

            Interprets the function @main of a module, and stops at undefined behaviour.
            The program gets each ARG and the standard streams, but no file or socket.

            Options:
              --max-steps N       Stop after N instructions (default: never)
              --max-memory BYTES  Stop when the program needs more (default: 1073741824)
              --max-call-depth N  Stop when calls nest deeper (default: 1000000)

            Exit status: that of the program; 134 if it aborts or throws; 1 if it is stopped.
            """;

    @Override
    public String name() {
        return "run";
    }

    @Override
    public String summary() {
        return "Interpret a program, and report undefined behaviour";
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        List<String> passedOn = arguments.parseUpToOperand(List.of(MAX_STEPS, MAX_MEMORY, MAX_CALL_DEPTH));
        if (arguments.wantsHelp()) {
            return terminal.print(HELP + LimitOptions.HELP);
        }
        List<Input> inputs = arguments.inputs();
        if (inputs.size() != 1) {
            throw new UsageException("'run' takes one input, not " + inputs.size());
        }
        var program = new Program(arguments, passedOn, terminal);
        int status = Batch.run(inputs, program, terminal);
        return program.status != 0 ? program.status : status;
    }

    private static OptionalLong limit(Arguments arguments, String option) {
        String value = arguments.value(option);
        if (value != null && !value.matches("[1-9][0-9]{0,17}")) {
            throw new UsageException(
                    "'" + option + "' takes a positive number of up to 18 digits, not '" + value + "'");
        }
        return value == null ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(value));
    }

    private static final class Program implements Batch.Job {
        private final OptionalLong maxSteps;
        private final OptionalLong maxMemory;
        private final OptionalLong maxCallDepth;
        private final List<String> passedOn;
        private final Terminal terminal;
        int status;

        Program(Arguments arguments, List<String> passedOn, Terminal terminal) {
            this.maxSteps = limit(arguments, MAX_STEPS);
            this.maxMemory = limit(arguments, MAX_MEMORY);
            this.maxCallDepth = limit(arguments, MAX_CALL_DEPTH);
            this.passedOn = passedOn;
            this.terminal = terminal;
        }

        @Override
        public void process(Input input, Report report) {
            Interpreter.Builder builder = Interpreter.builder(input.read(terminal))
                    .input(terminal.in())
                    .output(terminal.out())
                    .errorOutput(terminal.err())
                    .maxSteps(maxSteps.orElse(Long.MAX_VALUE));
            maxMemory.ifPresent(builder::maxMemory);
            maxCallDepth.ifPresent(depth -> builder.maxCallDepth((int) Math.min(Integer.MAX_VALUE, depth)));
            List<String> commandLine = new ArrayList<>(List.of(input.name()));
            commandLine.addAll(passedOn);
            try {
                finish(builder.build().runMain(commandLine), report);
            } catch (UncheckedIOException e) {
                IOException cause = Objects.requireNonNull(e.getCause());
                if (FileErrors.isClosedPipe(cause)) {
                    status = BROKEN_PIPE;
                } else {
                    report.addAll(List.of(Diagnostic.error(
                            "stream-failed", null, "a standard stream failed: " + FileErrors.reason(cause))));
                }
            }
        }

        private void finish(Outcome outcome, Report report) {
            if (outcome instanceof Outcome.Exited exited) {
                status = exited.status() & 0xff;
            } else if (outcome instanceof Outcome.Failure failure) {
                report.addAll(List.of(failure.diagnostic()));
                status = failure instanceof Outcome.Aborted ? ABORTED : Main.REFUSED;
            } else {
                report.addAll(List.of(Diagnostic.error("uncaught-exception", null, "an exception has left @main")));
                status = ABORTED;
            }
        }
    }
}
