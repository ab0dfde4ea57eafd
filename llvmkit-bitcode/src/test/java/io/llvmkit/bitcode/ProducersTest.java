package io.llvmkit.bitcode;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.testing.LlvmTools;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files from several versions of clang and from rustc, against what {@code llvm-dis} 22 printed for them. */
class ProducersTest {
    static Stream<String> names() {
        return Stream.of(Modules.PRODUCERS.toFile().list())
                .filter(name -> name.endsWith(".bc"))
                .map(name -> name.substring(0, name.length() - ".bc".length()))
                .sorted();
    }

    @ParameterizedTest
    @MethodSource("names")
    void readsAsLlvmDoes(String name) throws IOException {
        IrModule module = BitcodeReader.read(Modules.PRODUCERS.resolve(name + ".bc"));
        assertThat(withoutPredecessors(Modules.text(module))).isEqualTo(withoutPredecessors(expected(name)));
        assertThat(Verifier.verify(module).warnings()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("names")
    void readsTheSameOnDemand(String name) {
        byte[] bytes = Modules.produced(name);
        assertThat(Modules.text(BitcodeReader.readLazily(name, bytes)))
                .isEqualTo(Modules.text(BitcodeReader.read(bytes)));
        assertThat(Modules.write(BitcodeReader.readLazily(name, bytes)))
                .isEqualTo(Modules.write(BitcodeReader.read(bytes)));
    }

    @ParameterizedTest
    @MethodSource("names")
    void whatWasReadIsWrittenForLlvm(String name) throws IOException {
        byte[] ours = Modules.write(BitcodeReader.read(Modules.produced(name)));
        String text = LlvmTools.pipe(ours, "llvm-dis").orFail().stdout();
        // While it reads a phi, LLVM's reader has a block of this name itself, and so gives ours a suffix.
        text = text.substring(text.indexOf('\n') + 1).replaceAll("phi\\.constexpr\\d+", "phi.constexpr");
        assertThat(withoutPredecessors(text)).isEqualTo(withoutPredecessors(expected(name)));
    }

    private static String expected(String name) throws IOException {
        return Files.readString(Modules.PRODUCERS.resolve(name + ".ll"));
    }

    /** LLVM's order also depends on when it made a block's address, or a block for an old constant expression. */
    private static String withoutPredecessors(String text) {
        return text.replaceAll(" +; preds = .*", "");
    }
}
