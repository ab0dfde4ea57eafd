package io.llvmkit.asmparser;

import static io.llvmkit.asmparser.Texts.printed;
import static io.llvmkit.asmparser.Texts.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A large text recalls instructions by their spelling. The law: a comment that makes a text large changes nothing. */
class KnownInstructionsTest {
    private static final String BULK = "; " + "x".repeat(1 << 18) + "\n";

    private static final String DECLARATIONS = """
            %"a%b" = type { i32, i8 }
            %wide = type { i32, i64 }
            @x = global i32 0
            @y = global i32 0
            @far = addrspace(1) global i32 0
            declare void @g(...)
            declare void @h(metadata)
            """;

    /** In each, a later instruction starts like an earlier one. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "%a = load i32, ptr %p\n%b = load i32, ptr %q\n%c = load i32, ptr %p\n, align 2",
                "%a = load i32, ptr @x, !k !{}\n%b = load i32, ptr @y, !l !{i8 1}\n%c = load i32, ptr @y",
                "load i32, ptr %p\nload i32, ptr %q\n%5 = load i32, ptr %q\n%\"\" = load i32, ptr %p",
                "%a = add i32 %b, 1\r\n%b = add i32 %a, 1\r\n%\"c d\" = add i32 %b, 1 ; %a\n%e = add i32 %\"c d\", 1 ; %a",
                "%a = getelementptr %\"a%b\", ptr %p, i32 0, i32 1\n%b = getelementptr %wide, ptr %p, i32 0, i32 1\n"
                        + "%c = getelementptr %\"a%b\", ptr %q, i32 0, i32 1",
                "call void @g()\ncall void @g()\nnounwind\ncall void @g()\n[ \"b\"(ptr %p) ]\ncall void %p()",
                "%a = bitcast ptr %p to ptr\n%b = bitcast ptr %q to ptr\n%c = addrspacecast ptr %q to ptr\naddrspace(1)",
                "store ptr getelementptr (i8, ptr @x, i64 1), ptr %p\nstore ptr getelementptr (i8, ptr @y, i64 1), ptr %q",
                "store ptr bitcast (ptr @x to ptr), ptr %p\nstore ptr bitcast (ptr @y to ptr), ptr %q",
                "store ptr blockaddress(@k, %a), ptr %p\nret void\n}\ndefine void @k(ptr %p) {\nbr label %a\na:\n"
                        + "store ptr blockaddress(@k, %a), ptr %p",
                "call void @h(metadata ptr %p)\ncall void @h(metadata ptr %q)",
                "%a = landingpad i8\ncleanup\n%b = landingpad i8\ncleanup\ncatch ptr @x\n%c = landingpad i8\ncleanup",
                "switch i8 0, label %a [\ni8 1, label %b\n]\na:\nswitch i8 0, label %b [\ni8 1, label %a\n]\nb:",
                "%a = phi i32 [ 1, %0 ]\n%b = phi i32 [ 1, %0 ]\n, [ %a, %0 ]\n%c = phi i32 [ 1, %0 ]"
            })
    void aRecalledInstructionIsTheOneThatIsWritten(String instructions) {
        String text = module(instructions);
        assertThat(printed(text + BULK)).isEqualTo(printed(text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%a = add i32 1, 1\n%b = add i32 %a, 1\n%c = add i32 %p, 1",
                "%a = load i32, ptr @x\n%b = load i32, ptr @far",
                "%a = load i32, ptr %p\n%b = load i32, ptr %nowhere",
                "%a = load i32, ptr %p\n%a = load i32, ptr %p",
                "%a = load i32, ptr %p\n = load i32, ptr %p",
                "%a = load i32, ptr %p\n%b = load i32, ptr %\n",
                "%a = load i32, ptr %p, !k !{}\n%b = load i32, ptr %p, !0",
                "br label %b\nb:\n%x = freeze label %b\nbr label %x\nc:",
                "store i8 0, ptr %p\n%a = store i8 0, ptr %p",
                "ret void\n}\ndefine i32 @other() {"
            })
    void aFaultInAKnownInstructionIsRefused(String instructions) {
        String text = module(instructions);
        assertThat(refusal(text + BULK)).isEqualTo(refusal(text));
    }

    @Test
    void instructionsMayAllDiffer() {
        var instructions = new StringBuilder();
        for (int i = 0; i < 20_000; i++) {
            instructions.append("  store i32 ").append(i % 9_000).append(", ptr %p, align 4\n");
        }
        assertThat(printed(module(instructions.toString()))).contains(instructions);
    }

    private static String module(String instructions) {
        return DECLARATIONS + "define void @f(ptr %p, ptr %q) {\n" + instructions + "\nret void\n}\n";
    }
}
