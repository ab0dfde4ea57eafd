package io.llvmkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphCommandTest {
    private static final String SAMPLE = """
        define void @main(ptr %p, i1 %c) {
        entry:
          br i1 %c, label %"a\\22]; &lt;", label %end
        "a\\22]; &lt;":
          call void %p()
          call void @0()
          br label %end
        end:
          ret void
        }
        define void @0() { ret void }
        """;

    private static String graph(Object... options) {
        List<Object> arguments = new ArrayList<>(List.of("graph", "-"));
        Collections.addAll(arguments, options);
        Run run = Run.withInput(SAMPLE, arguments.toArray());
        return run.out() + run.err();
    }

    @Test
    void namesAreEscaped() {
        assertThat(graph("--names-only")).contains("n1 [label=\"%\\\"a\\\\22]; &amp;lt;\\\"\"];");
    }

    @ParameterizedTest
    @CsvSource({"cfg, 0>1 0>2 1>2", "domtree, 0>1 0>2", "postdomtree, 2>0 2>1", "callgraph, 0>1 0>2"})
    void eachKindHasItsEdges(String kind, String edges) {
        assertThat(Pattern.compile("n(\\d) -> n(\\d)")
                        .matcher(graph("--kind", kind))
                        .results())
                .map(edge -> edge.group(1) + ">" + edge.group(2))
                .containsExactly(edges.split(" ", -1));
    }

    @Test
    void aFunctionCanBeChosen() {
        assertThat(graph("--function", "@0")).containsOnlyOnce("digraph").contains("of @0", "ret void\\l");
        assertThat(graph("--function", "mian"))
                .startsWith("<stdin>: error: there is no function 'mian'; did you mean 'main'?");
        assertThat(graph("--kind", "domtre")).contains("did you mean 'domtree'?");
    }
}
