package io.llvmkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.bitcode.BitcodeReader;
import io.llvmkit.bitcode.BitcodeWriter;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.pass.PassRegistry;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.verify.Verifier;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The shapes that machine-written IR takes, through the library on a thread with the default stack. They are longer than
 * that stack has frames; the system property {@code llvmkit.scale} sets another length.
 */
class ScaleTest {
    private static final int N = Integer.getInteger("llvmkit.scale", 30_000);

    enum Shape {
        LONG_BLOCK,
        BLOCK_CHAIN,
        WIDE_SWITCH_AND_PHI,
        DIAMONDS_OVER_A_LOCAL,
        FORWARD_CALLS,
        METADATA_CHAIN,
        STRUCT_CHAIN,
        COLLIDING_NAMES
    }

    @ParameterizedTest
    @EnumSource
    void aLongShapeGoesThroughTextBitcodeAndTheOptimiser(Shape shape) throws Exception {
        var task = new FutureTask<>(() -> throughEverything(text(shape)));
        new Thread(task).start();
        assertThat(task.get().contains(survivor(shape))).as(survivor(shape)).isTrue();
    }

    private static String throughEverything(String text) throws IOException {
        IrModule parsed = AsmParser.parse("in", text.getBytes(UTF_8));
        Verifier.verify(parsed);
        var bitcode = new ByteArrayOutputStream();
        BitcodeWriter.write(parsed, bitcode);
        IrModule read = BitcodeReader.read("in", bitcode.toByteArray());
        assertThat(withoutComments(read).equals(withoutComments(parsed)))
                .as("the text after a round trip through bitcode")
                .isTrue();
        Transform.of(PassRegistry.load().parse("default<O1>")).run(Verifier.verify(read));
        Verifier.verify(read);
        return read.toString();
    }

    private static String withoutComments(IrModule module) {
        return module.toString().replaceAll(" +; preds = .*", "");
    }

    private static String text(Shape shape) {
        return switch (shape) {
            case LONG_BLOCK -> function(lines(N, "%v# = mul i32 %v^, %v0") + "ret i32 %v" + N);
            case BLOCK_CHAIN ->
                function("br label %b0\n" + lines(N, "b^: store volatile i32 #, ptr %p br label %b#") + "b" + N
                        + ": ret i32 0");
            case WIDE_SWITCH_AND_PHI ->
                function("switch i32 %v0, label %join [" + lines(N, "i32 ^, label %b^") + "]\n"
                        + lines(N, "b^: br label %join") + "join: %r = phi i32 [ 0, %entry ]"
                        + lines(N, ", [ #7, %b^ ]") + "ret i32 %r");
            case DIAMONDS_OVER_A_LOCAL ->
                function("%x = alloca i32 store i32 0, ptr %x br label %b0\n"
                        + lines(
                                N / 4,
                                "b^: %c^ = load volatile i1, ptr %p br i1 %c^, label %t^, label %b#"
                                        + " t^: store i32 #, ptr %x br label %b#")
                        + "b" + N / 4 + ": %r = load i32, ptr %x ret i32 %r");
            case FORWARD_CALLS ->
                lines(N, "define void @f^() noinline {\n call void @f#() ret void\n}") + "declare void @f" + N + "()";
            case METADATA_CHAIN -> "!named = !{!0}\n" + lines(N, "!^ = !{i32 #, !#}") + "!" + N + " = !{}";
            case STRUCT_CHAIN ->
                lines(N, "%s^ = type { i8, ptr } @g^ = global %s^ { i8 1, ptr @g# }") + "@g" + N + " = global i8 0";
            case COLLIDING_NAMES -> each(N, i -> collidingName(i) + " = global i8 0");
        };
    }

    /** Returns a piece from the far end of the shape, which no correct optimisation can do without. */
    private static String survivor(Shape shape) {
        return switch (shape) {
            case LONG_BLOCK -> "mul i32";
            case BLOCK_CHAIN -> "store volatile i32 " + N + ",";
            case WIDE_SWITCH_AND_PHI -> "%v0";
            case DIAMONDS_OVER_A_LOCAL -> "%c" + (N / 4 - 1) + " = load volatile";
            case FORWARD_CALLS -> "call void @f" + N + "()";
            case METADATA_CHAIN -> "!" + N + " = !{}";
            case STRUCT_CHAIN -> "{ i8 1, ptr @g" + N + " }";
            case COLLIDING_NAMES -> collidingName(N - 1) + " = ";
        };
    }

    /** All these names have one {@link String#hashCode}. */
    private static String collidingName(int number) {
        return "@" + Integer.toBinaryString(number | 1 << 20).replace("0", "Aa").replace("1", "BB");
    }

    private static String function(String body) {
        return "define i32 @f(i32 %v0, ptr %p) {\nentry:\n" + body + "\n}\n";
    }

    /** Repeats a line with its number for {@code ^}, and the next number for {@code #}. */
    private static String lines(int count, String line) {
        return each(count, i -> line.replace("^", Integer.toString(i)).replace("#", Integer.toString(i + 1)));
    }

    private static String each(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(joining("\n", "", "\n"));
    }
}
