package io.llvmkit.transforms;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.interpreter.Interpreter;
import io.llvmkit.interpreter.Outcome;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.pass.PassRegistry;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.verify.Verifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A pass must keep the result of every run that has no undefined behaviour. */
class BehaviourTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 40);
    private static final List<Integer> INPUTS = List.of(0, 1, 2, 3, 127);
    private static final PassRegistry REGISTRY = PassRegistry.load();

    static List<String> passes() {
        List<String> passes = new ArrayList<>(REGISTRY.names());
        passes.removeAll(PassRegistry.create().names());
        passes.remove("default");
        passes.add("simplifycfg<no-keep-loops;hoist-common-insts;sink-common-insts>");
        return passes;
    }

    @ParameterizedTest
    @MethodSource("passes")
    void eachPassKeepsBehaviour(String pass) {
        for (int seed = 0; seed < PROGRAMS; seed++) {
            check(List.of(pass), seed);
        }
    }

    @Test
    void anyOrderOfPassesKeepsBehaviour() {
        List<String> passes = passes();
        for (int seed = 0; seed < 5 * PROGRAMS; seed++) {
            Collections.shuffle(passes, new Random(seed));
            check(passes.subList(0, 8), seed);
        }
    }

    private static void check(List<String> passes, int seed) {
        String text = RandomProgram.of(seed);
        String pipeline = "module(" + String.join("),verify,module(", passes) + ")";
        Interpreter before = Interpreter.of(AsmParser.parse("<stdin>", text));
        IrModule module = Transform.of(REGISTRY.parse(pipeline)).run(Verifier.verify(AsmParser.parse("<stdin>", text)));
        Interpreter after = Interpreter.of(module);
        for (int a : INPUTS) {
            for (int b : INPUTS) {
                if (before.call("run", a, b) instanceof Outcome.Returned expected) {
                    Outcome actual = after.call("run", a, b);
                    assertThat(actual instanceof Outcome.Returned
                                    && actual.value().refines(expected.value()))
                            .as("%s on program %d with %d and %d: %s, not %s", pipeline, seed, a, b, expected, actual)
                            .isTrue();
                }
            }
        }
    }
}
