package io.llvmkit.examples;

import static io.llvmkit.ir.typed.Types.I32;
import static io.llvmkit.ir.typed.Types.i32;
import static io.llvmkit.ir.typed.Types.returning;
import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.interpreter.Interpreter;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.pass.PassRegistry;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.testing.Guides;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Runs the example of {@code README.md}. */
class ReadmeTest {
    @Test
    void example() throws IOException {
        Path file = Path.of("../examples/factorial.ll");
        IrModule module = AsmParser.parse(file);
        module.define("average", returning(I32).taking(I32, I32), (b, x, y) -> {
            var common = b.and(x, y); // With an i64 for y, javac would refuse this.
            return b.ret(b.add(common, b.ashr(b.xor(x, y), i32(1))));
        });
        Transform.of(PassRegistry.load().parse("default<O1>")).run(Verifier.verify(module));
        int seven = Interpreter.of(module).call("average", 4, 10).value().asInt();
        String text = module.toString();

        assertThat(seven).isEqualTo(7);
        assertThat(text).contains("@average").doesNotContain("alloca");
    }

    @Test
    void theReadmeHasThisExample() throws IOException {
        Guides.assertExamplesAreIn(getClass(), "../README.md");
    }
}
