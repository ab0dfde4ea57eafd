package io.llvmkit.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import io.llvmkit.ir.IrModule;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ExamplesTest {
    static Stream<Arguments> examples() {
        return Stream.of(
                example(Add.build(), "5\n"),
                example(HelloWorld.build(), "Hello, world!\n"),
                example(Factorial.build(), "3628800\n".repeat(3)),
                example(Structs.build(), "321\n"),
                example(VectorsAndArrays.build(), "20.0\n30.0\n50.0\n"),
                example(AtomicCounter.build(), "42\n"),
                example(Lifter.build(), "21\n"));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void runsInTheInterpreter(IrModule module, String output) {
        assertThat(Programs.interpret(module)).isEqualTo(output);
    }

    @ParameterizedTest
    @MethodSource("examples")
    void runsUnderLli(IrModule module, String output) {
        assertThat(Programs.underLli(module)).isEqualTo(output);
    }

    private static Arguments example(IrModule module, String output) {
        return Arguments.of(named(module.id(), module), output);
    }
}
