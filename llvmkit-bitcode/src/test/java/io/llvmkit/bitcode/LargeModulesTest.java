package io.llvmkit.bitcode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.bitcode.format.BlockId;
import io.llvmkit.bitcode.stream.BitstreamReader;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Parallelism;
import io.llvmkit.support.ReadOptions;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LargeModulesTest {
    /** Far more than a recursion would survive. */
    private static final int LONG = 40_000;

    private static String each(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    private static void assertSurvives(String text) {
        IrModule module = AsmParser.parse("test", text);
        String again = Modules.text(BitcodeReader.read(Modules.write(module)));
        assertThat(again.equals(Modules.text(module)))
                .as("the text is unchanged")
                .isTrue();
    }

    private static byte[] library() {
        return Modules.assemble(each(
                8000,
                i -> "define i32 @f" + i + "(i32 %x) !note !{i32 " + i + "} {\n %y = mul i32 %x, " + i
                        + "\n ret i32 %y\n}"));
    }

    /** Spoils the second half of the bodies of {@link #library}. */
    private static byte[] withCorruptBodies(byte[] bytes) {
        byte[] corrupt = bytes.clone();
        var stream = new BitstreamReader(bytes);
        stream.next();
        stream.next();
        stream.enter(stream.block());
        for (int code, bodies = 0; (code = stream.next()) != BitstreamReader.END; ) {
            if (code == BitstreamReader.BLOCK && stream.block().id() == BlockId.FUNCTION && bodies++ >= 4000) {
                corrupt[(int) (stream.block().start() / Byte.SIZE)] = 0;
            }
        }
        return corrupt;
    }

    @Test
    void aChainOfNodes() {
        assertSurvives(
                "!named = !{!0}\n" + each(LONG, i -> "!" + i + " = !{!" + (i + 1) + "}") + "!" + LONG + " = !{}");
    }

    @Test
    void aCycleOfUniquedNodes() {
        assertSurvives("!named = !{!0}\n" + each(LONG, i -> "!" + i + " = !{i32 " + i + ", !" + (i + 1) % LONG + "}"));
    }

    @Test
    void aChainOfBlocksWhoseValuesAreUsedBeforeTheyAreDefined() {
        assertSurvives("define i32 @f(i32 %v" + LONG + ") {\nbr label %b" + (LONG - 1) + "\nb-1: ret i32 %v0\n"
                + each(LONG, i -> "b" + i + ": %v" + i + " = add i32 %v" + (i + 1) + ", 1 br label %b" + (i - 1))
                + "}");
    }

    @Test
    void manyThreadsReadWhatOneDoes() {
        byte[] bytes = library();
        assertThat(Modules.write(
                        BitcodeReader.read("a", bytes, ReadOptions.DEFAULT.withParallelism(Parallelism.of(4)))))
                .isEqualTo(bytes);

        byte[] corrupt = withCorruptBodies(bytes);
        Throwable alone = catchThrowable(
                () -> BitcodeReader.read("a", corrupt, ReadOptions.DEFAULT.withParallelism(Parallelism.NONE)));
        assertThat(alone).hasMessageContaining("in '@f4000'");
        assertThatThrownBy(
                        () -> BitcodeReader.read("a", corrupt, ReadOptions.DEFAULT.withParallelism(Parallelism.of(4))))
                .hasMessage(alone.getMessage());
    }

    @Test
    void aBodyIsReadOnlyWhenItIsNeeded() {
        IrModule module = BitcodeReader.readLazily("a", withCorruptBodies(library()));
        assertThat(module.functions()).hasSize(8000).noneMatch(IrFunction::isDeclaration);
        IrFunction broken = module.function("f5000").orElseThrow();
        assertThatThrownBy(broken::entryBlock)
                .isInstanceOf(LlvmkitException.class)
                .hasMessageContaining("in '@f5000'");

        assertThat(module.function("f8").orElseThrow().attachments()).hasSize(1);
        assertThat(module.function("f7").orElseThrow().instructions())
                .extracting(IrInstruction::opcode)
                .containsExactly(Opcode.MUL, Opcode.RET);
    }
}
