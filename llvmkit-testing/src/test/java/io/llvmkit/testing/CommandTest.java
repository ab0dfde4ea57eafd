package io.llvmkit.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

class CommandTest {
    @Test
    void givesTheStatusAndBothStreams() {
        var program = new ProcessBuilder("sh", "-c", "cat; echo complaint >&2; exit 3");
        ToolResult result = Command.run(program, "input".getBytes(UTF_8), Command.DEFAULT_LIMIT);
        assertThat(result.status()).isEqualTo(3);
        assertThat(result.stdout()).isEqualTo("input");
        assertThatThrownBy(result::orFail).hasMessageContaining("complaint");
    }

    @Test
    void aHungProgramFailsTheTest() {
        assertThatThrownBy(() -> Command.run(new ProcessBuilder("sleep", "600"), new byte[0], Duration.ofMillis(1)))
                .hasMessageContaining("did not end");
    }

    @Test
    void aMissingToolSkipsTheTestExceptInCi() {
        assertThatThrownBy(() -> LlvmTools.find("no-such-tool"))
                .isInstanceOf(System.getenv("CI") == null ? TestAbortedException.class : AssertionFailedError.class)
                .hasMessageContaining("no-such-tool");
    }
}
