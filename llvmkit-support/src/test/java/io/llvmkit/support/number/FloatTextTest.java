package io.llvmkit.support.number;

import static io.llvmkit.support.number.FloatFormat.DOUBLE;
import static io.llvmkit.support.number.FloatFormat.FLOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.testing.LlvmTools;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FloatTextTest {
    private final Random random = new Random(1);

    @Test
    void decimalsReadAndPrintAsInLlvm() {
        List<String> constants = new ArrayList<>();
        for (int i = 0; i < 20_000; i++) {
            int digits = random.nextInt((int) Math.pow(10, 1 + random.nextInt(7)));
            int exponent = i % 4 == 0 ? random.nextInt(650) - 330 : random.nextInt(40) - 25;
            constants.add("double " + (i % 3 == 0 ? "-" : "") + digits + ".e" + exponent);
            if (i % 8 == 0) constants.add("float " + String.format(Locale.ROOT, "%.9f", digits / 512.0));
        }
        for (int exponent = -324; exponent <= 309; exponent++) {
            double power = Double.parseDouble("1e" + exponent);
            for (double value : new double[] {Math.nextDown(power), power, Math.nextUp(power)}) {
                constants.add("double 0x" + Long.toHexString(Double.doubleToRawLongBits(value)));
            }
            constants.add("double 9.99999e" + exponent);
        }
        assertPrintedAsInLlvm(constants);
    }

    @Test
    void bitPatternsReadAndPrintAsInLlvm() {
        List<String> constants = new ArrayList<>();
        for (FloatFormat format : FloatFormat.values()) {
            for (int i = 0; i < 500; i++) {
                ApFloat value = FloatSamples.next(format, random);
                assertThat(FloatText.parse(value.toString(), format)).isEqualTo(value);
                constants.add(format.keyword() + " " + value);
                if (format.width() < 64)
                    constants.add(format.keyword() + " " + value.convert(DOUBLE).value());
            }
        }
        for (int length = 1; length < 36; length++) {
            for (String start : List.of("double 0x", "x86_fp80 0xK", "fp128 0xL", "ppc_fp128 0xM")) {
                byte[] bytes = new byte[18];
                random.nextBytes(bytes);
                constants.add(start + HexFormat.of().formatHex(bytes).substring(0, length));
            }
        }
        assertPrintedAsInLlvm(constants);
    }

    @Test
    void oddLiteralsReadAndPrintAsInLlvm() {
        assertPrintedAsInLlvm(List.of(
                "double +1.5",
                "double -0.0",
                "double 1.",
                "double 00.5E+01",
                "float 1.0e999",
                "double 1.0e-999",
                "double 1.0e99999999999999999999",
                "double 0.0e99999999999999999999",
                "double 0.7",
                "double 9007199254740993.0",
                "double 0.000000000000000000000000000001e30",
                "double 2.4703282292062328e-324",
                "float 0x7FF0000020000000",
                "half 0xFFF0040000000000",
                "bfloat 0x7FF4000000000000",
                "half 0xH0000003C00",
                "half 65504.0",
                "bfloat 0xR1",
                "x86_fp80 0xK00008000000000000001",
                "x86_fp80 0xK40000000000000000000"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "float 0.1",
                "float 1.0e300",
                "float 0x7FF8000000000001",
                "float 0x1",
                "half 65505.0",
                "bfloat 257.0",
                "float 0xH3C00",
                "half 0xR3C00",
                "half 0xH12345",
                "bfloat 0xR12345",
                "fp128 1.0",
                "x86_fp80 0x0",
                "ppc_fp128 0.0",
                "fp128 0xM0",
                "double 0xK0",
                "double 0x",
                "double 1e5",
                "double 1.0e",
                "double .5",
                "double -0x1",
                "double 1"
            })
    void refusesWhatLlvmRefuses(String constant) {
        assertThatThrownBy(() -> parse(constant)).isInstanceOf(NumberFormatException.class);
        assertThat(LlvmTools.pipe("@g = global " + constant, "opt", "-S").succeeded())
                .isFalse();
    }

    @Test
    void aRefusalOffersTheLiteralToWrite() {
        assertThatThrownBy(() -> FloatText.parse("0.1", FLOAT)).hasMessageContaining("0x3FB99999A0000000");
        assertThatThrownBy(() -> parse("fp128 1.0")).hasMessageContaining("0xL00000000000000003FFF000000000000");
    }

    private static void assertPrintedAsInLlvm(List<String> constants) {
        StringBuilder module = new StringBuilder();
        for (int i = 0; i < constants.size(); i++) module.append("@g" + i + " = global " + constants.get(i) + "\n");
        List<String> printed = LlvmTools.pipe(module.toString(), "opt", "-S")
                .orFail()
                .stdout()
                .lines()
                .filter(line -> line.startsWith("@"))
                .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                .toList();
        for (int i = 0; i < constants.size(); i++) {
            assertThat(FloatText.print(parse(constants.get(i))))
                    .as(constants.get(i))
                    .isEqualTo(printed.get(i));
        }
    }

    private static ApFloat parse(String constant) {
        String[] parts = constant.split(" ", 2);
        return FloatText.parse(parts[1], FloatFormat.valueOf(parts[0].toUpperCase(Locale.ROOT)));
    }
}
