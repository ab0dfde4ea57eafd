package io.llvmkit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entry point: picks the subcommand, and turns its outcome into the exit status. */
public final class Main {
    static final int SUCCESS = 0;
    static final int REFUSED = 1;
    static final int BAD_USAGE = 2;

    private static final List<Subcommand> SUBCOMMANDS =
            List.of(new OptCommand(), new VerifyCommand(), new RunCommand(), new GraphCommand());

    private Main() {}

    /** Runs the command line. */
    public static void main(String[] arguments) {
        Terminal terminal = Terminal.ofProcess();
        Thread.setDefaultUncaughtExceptionHandler(new LastResort(terminal, Thread.currentThread()));
        int status = run(List.of(arguments), terminal);
        if (status != SUCCESS) {
            System.exit(status);
        }
    }

    /** Words a failure outside the work on any input, such as a list of inputs that fills the heap. */
    private record LastResort(Terminal terminal, Thread main) implements Thread.UncaughtExceptionHandler {
        @Override
        public void uncaughtException(Thread thread, Throwable fault) {
            // A pool's thread that finds the heap full between two inputs is replaced, and nothing is lost.
            if (thread.equals(main) || !(fault instanceof OutOfMemoryError)) {
                terminal.printError(
                        Report.ofFailure(fault, "llvmkit", terminal.renderer()).text());
            }
        }
    }

    static int run(List<String> arguments, Terminal terminal) {
        if (arguments.isEmpty()) {
            terminal.printError(overview());
            return BAD_USAGE;
        }
        String first = arguments.get(0);
        Subcommand subcommand = named(first);
        try {
            if (subcommand != null) {
                return subcommand.run(new Arguments(arguments.subList(1, arguments.size())), terminal);
            }
            return switch (first) {
                case "--version", "-version" -> terminal.print(version());
                case "--help", "-help", "-h", "help" -> terminal.print(overview());
                default -> throw unknownSubcommand(first);
            };
        } catch (UsageException e) {
            String help = subcommand == null ? "llvmkit --help" : "llvmkit " + first + " --help";
            terminal.printError(e.render(terminal.renderer()) + "Run '" + help + "' for usage.\n");
            return BAD_USAGE;
        }
    }

    private static @Nullable Subcommand named(String name) {
        for (Subcommand subcommand : SUBCOMMANDS) {
            if (subcommand.name().equals(name)) {
                return subcommand;
            }
        }
        return null;
    }

    private static UsageException unknownSubcommand(String word) {
        List<String> names = new ArrayList<>(List.of("--help", "--version"));
        for (Subcommand subcommand : SUBCOMMANDS) {
            names.add(subcommand.name());
        }
        return UsageException.unknown("command", word, names);
    }

    private static String version() {
        // Only the jar's manifest knows the version.
        String version = Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "unpackaged");
        return "llvmkit " + version + " (LLVM 22)\n";
    }

    private static String overview() {
        var text = new StringBuilder("Usage: llvmkit COMMAND [ARGUMENT...]\n\nCommands:\n");
        for (Subcommand subcommand : SUBCOMMANDS) {
            String name = subcommand.name();
            text.append("  ").append(name).append(" ".repeat(11 - name.length()));
            text.append(subcommand.summary()).append('\n');
        }
        return text + """

                Options:
                  --help     Show this text, or after a command its own
                  --version  Show the version

                Exit status: 0 on success, 1 if an input was refused, 2 for a wrong command line.
                """;
    }
}
