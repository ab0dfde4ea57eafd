package io.llvmkit.cli;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.analysis.Graphviz;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Suggestions;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code llvmkit graph}. */
final class GraphCommand implements Subcommand {
    private static final String KIND = "--kind";
    private static final String FUNCTION = "--function";
    private static final String NAMES_ONLY = "--names-only";
    private static final String FILE = "-o";
    private static final String CALLS = "callgraph";

    private static final String HELP = """
            Usage: llvmkit graph [OPTION...] INPUT

            Writes a graph in Graphviz's DOT language. To see it: llvmkit graph a.ll | dot -Tsvg -o a.svg
            An INPUT is a file, or '-' for standard input.

            Options:
              --kind KIND      cfg (the default), domtree, postdomtree or callgraph
              --function NAME  Draw this function, instead of each defined one
              --names-only     Leave the instructions out of the blocks
              -o FILE          Write to FILE instead of standard output
            """;

    @Override
    public String name() {
        return "graph";
    }

    @Override
    public String summary() {
        return "Draw control flow, dominators or calls for Graphviz";
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        arguments.parse(List.of(NAMES_ONLY), List.of(KIND, FUNCTION, FILE));
        if (arguments.wantsHelp()) {
            return terminal.print(HELP + LimitOptions.HELP);
        }
        String kind = Objects.requireNonNullElse(arguments.value(KIND), "cfg");
        List<String> kinds = List.of("cfg", "domtree", "postdomtree", CALLS);
        if (!kinds.contains(kind)) {
            throw UsageException.unknown("kind of graph", kind, kinds);
        }
        String name = arguments.value(FUNCTION);
        if (kind.equals(CALLS) && name != null) {
            throw new UsageException("a call graph is that of a whole module, so '" + FUNCTION + "' does not apply");
        }
        List<Input> inputs = arguments.inputs();
        if (inputs.size() != 1) {
            throw new UsageException("give just one input");
        }
        Output output = Output.of(Objects.requireNonNullElse(arguments.value(FILE), Input.STANDARD));
        Batch.Job job = (input, report) -> {
            IrModule module = input.read(terminal);
            report.addAll(Verifier.verify(module).warnings());
            String text = kind.equals(CALLS)
                    ? Graphviz.callGraph(module)
                    : draw(kind, chosen(module, name), !arguments.has(NAMES_ONLY));
            output.write(out -> out.write(text.getBytes(StandardCharsets.UTF_8)), terminal);
        };
        return Batch.run(inputs, job, terminal);
    }

    private static String draw(String kind, List<IrFunction> functions, boolean withInstructions) {
        var text = new StringBuilder();
        for (IrFunction function : functions) {
            text.append(
                    switch (kind) {
                        case "domtree" -> Graphviz.dominatorTree(function, withInstructions);
                        case "postdomtree" -> Graphviz.postDominatorTree(function, withInstructions);
                        default -> Graphviz.controlFlow(function, withInstructions);
                    });
        }
        return text.toString();
    }

    /** A name is taken as it is, or else as it is written in text, such as {@code @3}. */
    private static List<IrFunction> chosen(IrModule module, @Nullable String name) {
        List<IrFunction> defined = module.functions().stream()
                .filter(function -> !function.isDeclaration())
                .toList();
        if (name == null) {
            return defined;
        }
        return List.of(module.function(name)
                .or(() -> module.functions().stream()
                        .filter(function -> function.toNameString().equals(name))
                        .findFirst())
                .orElseThrow(() -> {
                    String advice = Suggestions.advice(
                            name, defined.stream().map(IrFunction::name).toList());
                    return new LlvmkitException(
                            Diagnostic.error("unknown-function", null, "there is no function '" + name + "'" + advice));
                }));
    }
}
