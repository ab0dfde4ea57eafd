package io.llvmkit.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HexFormat;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    @Property(seed = "1")
    void anyBytesSurvive(@ForAll byte[] bytes) {
        assertThat(Names.encode(Names.decode(bytes))).isEqualTo(bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"c080", "eda080", "edb280", "f4908080", "e282", "f09f9280ff", "efbfbdff", "fff09f9280"})
    void overlongSurrogateAndTruncatedSequencesSurvive(String hex) {
        byte[] bytes = HexFormat.of().parseHex(hex);
        assertThat(Names.encode(Names.decode(bytes))).isEqualTo(bytes);
    }

    @Test
    void validTextIsUtf8() {
        String name = "größe.名前.💀";
        assertThat(Names.encode(name)).isEqualTo(name.getBytes(UTF_8));
        assertThat(Names.decode(("<" + name + ">").getBytes(UTF_8), 1, Names.encode(name).length + 1))
                .isEqualTo(name);
    }

    @Test
    void anInvalidByteIsALoneSurrogate() {
        assertThat(Names.decode(new byte[] {'a', (byte) 0xFF, 'b'})).isEqualTo("a" + (char) 0xDCFF + "b");
    }

    @Test
    void otherLoneSurrogatesAreRefused() {
        assertThatThrownBy(() -> Names.encode("ab" + (char) 0xD800))
                .isInstanceOf(LlvmkitException.class)
                .hasMessageContaining("index 2");
    }
}
