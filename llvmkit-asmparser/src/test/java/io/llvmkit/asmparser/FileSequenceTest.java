package io.llvmkit.asmparser;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.ir.IrModule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file means the same whatever was read before it, though it may lie in that one's array. */
class FileSequenceTest {
    private static final String LONGER = """
            @a = global i32 1234567890
            @s = constant [4 x i8] c"text"
            define i32 @f() {
              ret i32 0, !m !0
            }
            !0 = !{!"node"}
            !1 = !{}
            """;

    @TempDir
    private Path folder;

    /** The lengths of comment give a careful and an optimistic parse. */
    @ParameterizedTest
    @ValueSource(ints = {0, 300_000})
    void everyPrefixOfTheLastFileIsReadAsItIsAlone(int commentLength) throws Exception {
        String comment = ";" + "-".repeat(commentLength) + "\n";
        Path longer = Files.writeString(folder.resolve("longer.ll"), comment + LONGER);
        Path shorter = folder.resolve("shorter.ll");
        for (int length = 0; length < LONGER.length(); length++) {
            String text = comment + LONGER.substring(0, length);
            Files.writeString(shorter, text);
            IrModule before = AsmParser.parse(longer);
            String printed = before.toString();
            assertThat(outcome(() -> AsmParser.parse(shorter)))
                    .isEqualTo(outcome(() -> AsmParser.parse(shorter.toString(), text)));
            assertThat(before).hasToString(printed);
        }
    }

    private static String outcome(Callable<IrModule> parse) throws Exception {
        try {
            return parse.call().toString();
        } catch (ParseException error) {
            return error.diagnostics().toString();
        }
    }
}
