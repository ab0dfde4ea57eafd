package io.llvmkit.cli;

import io.llvmkit.bitcode.BitcodeWriter;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.verify.VerifiedModule;
import io.llvmkit.ir.verify.Verifier;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code llvmkit opt}. */
final class OptCommand implements Subcommand {
    private static final String TEXT = "-S";
    private static final String NO_OUTPUT = "-disable-output";
    private static final String FILE = "-o";
    private static final String FOLDER = "--output-dir";

    private static final String HELP = """
            Usage: llvmkit opt [OPTION...] [-o FILE] INPUT
                   llvmkit opt [OPTION...] --output-dir DIR INPUT...

            Reads each input, verifies it, runs any passes and writes it out again.
            An INPUT is a file, '-' for standard input, or @LIST for a file with a path on each line.

            Options:
              -S                Write text instead of bitcode
              -disable-output   Write nothing
              -o FILE           Write to FILE instead of standard output
              --output-dir DIR  Write the input a/b.ll to DIR/a/b.bc, or with -S to DIR/a/b.ll

            Passes:
              -passes=PIPELINE        Run passes, such as 'function(a,b),c'
              -O0, -O1                Run 'default<O0>' or 'default<O1>'; there is no other level
              --load-pass-plugin JAR  Add the passes that a jar provides
              -print-passes           List the names of the passes, and stop
              -print-pipeline-passes  Show the pipeline in full, and stop
              -verify-each            Verify after each pass that makes an edit
              -print-changed          Show the IR after each pass that makes an edit
              -time-passes            Show how long each pass takes
              -opt-bisect-limit N     Skip the passes that can be skipped, after the first N
            """;

    @Override
    public String name() {
        return "opt";
    }

    @Override
    public String summary() {
        return "Read, verify and write modules";
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        arguments.parse(
                List.of(
                        TEXT,
                        NO_OUTPUT,
                        Passes.O0,
                        Passes.O1,
                        Passes.VERIFY_EACH,
                        Passes.PRINT_CHANGED,
                        Passes.TIME,
                        Passes.LIST_NAMES,
                        Passes.SHOW_PIPELINE),
                List.of(FILE, FOLDER, Passes.PIPELINE, Passes.PLUGIN, Passes.BISECT));
        if (arguments.wantsHelp()) {
            return terminal.print(HELP + LimitOptions.HELP);
        }
        var passes = new Passes(arguments, terminal);
        String answer = passes.answer();
        if (answer != null) {
            return terminal.print(answer);
        }
        List<Input> inputs = arguments.inputs();
        return Batch.run(inputs, new Run(arguments, passes, inputs, terminal), terminal);
    }

    /** What the options ask to be done with each input. */
    private static final class Run implements Batch.Job {
        private final Terminal terminal;
        private final boolean isAlone;
        private final boolean writes;
        private final boolean asText;
        private final Output file;
        private final Passes passes;
        private final @Nullable OutputFolder folder;

        Run(Arguments arguments, Passes passes, List<Input> inputs, Terminal terminal) {
            this.terminal = terminal;
            writes = !arguments.has(NO_OUTPUT);
            asText = arguments.has(TEXT);
            if (arguments.has(FILE) && arguments.has(FOLDER)) {
                throw new UsageException("give either '-o' or '--output-dir', not both");
            }
            if (writes && inputs.size() > 1 && !arguments.has(FOLDER)) {
                throw new UsageException("several inputs need '--output-dir'");
            }
            this.passes = passes;
            isAlone = inputs.size() == 1;
            file = Output.of(Objects.requireNonNullElse(arguments.value(FILE), Input.STANDARD));
            String folderName = arguments.value(FOLDER);
            folder = folderName == null
                    ? null
                    : new OutputFolder(Arguments.path(folderName), asText ? ".ll" : ".bc", inputs);
            if (writes && !asText && folder == null && file.path() == null && terminal.showsOutput()) {
                throw new UsageException("bitcode is not written to a terminal; give '-S' for text, or '-o FILE'");
            }
        }

        @Override
        public void process(Input input, Report report) {
            IrModule module = input.read(terminal);
            VerifiedModule verified = Verifier.verify(module);
            report.addAll(verified.warnings());
            if (passes.run(verified, report, isAlone) && writes) {
                (folder == null ? file : folder.prepare(input)).write(new Written(module, asText), terminal);
            }
        }
    }

    private record Written(IrModule module, boolean asText) implements Output.Content {
        @Override
        public void writeTo(OutputStream out) throws IOException {
            if (asText) {
                module.print(out);
            } else {
                BitcodeWriter.write(module, out);
            }
        }
    }
}
