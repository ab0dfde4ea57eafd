package io.llvmkit.transforms.memory;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.interpreter.GuestValue;
import io.llvmkit.interpreter.Interpreter;
import io.llvmkit.ir.IrModule;
import io.llvmkit.transforms.Pipelines;
import java.util.List;

/** Runs passes on small modules whose {@code @f} takes one {@code i32}. */
final class Cases {
    static final String LITTLE_ENDIAN = "target datalayout = \"e-i64:64-n8:16:32:64-ni:7\"\n";
    static final String BIG_ENDIAN = "target datalayout = \"E-i64:64-n8:16:32:64-ni:7\"\n";

    private Cases() {}

    /** Returns the text of {@code @f} after a pipeline, having checked in both byte orders that its results are refined. */
    static String refined(String pipeline, String text) {
        String body = "";
        for (String layout : List.of(BIG_ENDIAN, LITTLE_ENDIAN)) {
            IrModule before = AsmParser.parse("<stdin>", layout + text);
            IrModule after = Pipelines.run(pipeline, layout + text);
            for (int input : new int[] {0, 1, 2, 5, -1, 0x12345678}) {
                GuestValue expected = Interpreter.of(before).call("f", input).value();
                GuestValue actual = Interpreter.of(after).call("f", input).value();
                assertThat(actual.refines(expected))
                        .as("f(%d) gave %s and gives %s in%n%s", input, expected, actual, after)
                        .isTrue();
            }
            body = after.toString();
        }
        int start = body.indexOf(" @f(");
        return body.substring(start, body.indexOf("\n}", start));
    }

    /** Returns the text of a little-endian module after a pipeline. */
    static String print(String pipeline, String text) {
        return Pipelines.print(pipeline, LITTLE_ENDIAN + text);
    }

    static void assertUnchanged(String pipeline, String text) {
        assertThat(print(pipeline, text)).isEqualTo(Pipelines.normalised(LITTLE_ENDIAN + text));
    }
}
