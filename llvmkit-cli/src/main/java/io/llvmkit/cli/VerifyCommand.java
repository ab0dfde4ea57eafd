package io.llvmkit.cli;

import io.llvmkit.ir.verify.Verifier;
import java.util.List;

/** {@code llvmkit verify}. */
final class VerifyCommand implements Subcommand {
    private static final String HELP = """
            Usage: llvmkit verify INPUT...

            Reads each input and reports every fault in it. Prints nothing for a valid one.
            An INPUT is a file, '-' for standard input, or @LIST for a file with a path on each line.
            """;

    @Override
    public String name() {
        return "verify";
    }

    @Override
    public String summary() {
        return "Check that modules are valid";
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        arguments.parse(List.of(), List.of());
        if (arguments.wantsHelp()) {
            return terminal.print(HELP + LimitOptions.HELP);
        }
        return Batch.run(arguments.inputs(), new Verification(terminal), terminal);
    }

    private record Verification(Terminal terminal) implements Batch.Job {
        @Override
        public void process(Input input, Report report) {
            report.addAll(Verifier.verify(input.read(terminal)).warnings());
        }
    }
}
