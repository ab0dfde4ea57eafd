package io.llvmkit.ir.internal.jit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ReleaseTest {
    @Test
    void theVersionIsThatOfTheBuild() {
        assertThat(Path.of("pom.xml"))
                .content()
                .containsIgnoringWhitespaces("llvmkit-parent</artifactId><version>" + Release.VERSION + "</version>");
    }

    @Test
    void aJarOfAnotherVersionIsRefused() {
        assertThatThrownBy(() -> Release.require("llvmkit-bitcode", "0.0.1"))
                .isInstanceOf(LinkageError.class)
                .hasMessageStartingWith("llvmkit-bitcode 0.0.1 cannot run with llvmkit-ir " + Release.VERSION);
    }
}
