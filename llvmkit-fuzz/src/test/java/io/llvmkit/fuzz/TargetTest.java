package io.llvmkit.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.llvmkit.bitcode.BitcodeReader;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TargetTest {
    @ParameterizedTest
    @EnumSource
    void everySeedKeepsTheLaws(Target target) throws IOException {
        assertThat(Seeds.of(target))
                .isNotEmpty()
                .allSatisfy(seed -> assertThatCode(() -> target.run(seed)).doesNotThrowAnyException());
    }

    @Test
    void aTranscriptHoldsTheSameModule() throws IOException {
        for (byte[] bitcode : Seeds.unwrappedBitcode()) {
            assertThat(BitcodeReader.read(Transcript.toBitcode(Transcript.of(bitcode)))
                            .toString())
                    .isEqualTo(BitcodeReader.read(bitcode).toString());
        }
    }
}
