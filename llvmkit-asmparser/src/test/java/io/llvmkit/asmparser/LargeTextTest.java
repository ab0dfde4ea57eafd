package io.llvmkit.asmparser;

import static io.llvmkit.asmparser.Texts.printed;
import static io.llvmkit.asmparser.Texts.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.support.Parallelism;
import io.llvmkit.testing.LlvmTools;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A large text is parsed optimistically and on several threads, which must not show. */
class LargeTextTest {
    private static final int FUNCTIONS = 3000;

    /** Runs the helper first and to its end, so that the caller's order of parts is not the only one tried. */
    private static final Parallelism HELPER_FIRST = Parallelism.of(Runnable::run, 2);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "%late = type { i8 }",
                "@taken = global ptr blockaddress(@f0, %exit)",
                "define void @sameLine() { ret void }",
                "define void @indented() {\n  ret void\n  }",
                "@early = global ptr blockaddress(@own, %b)\ndefine void @own() {\n  br label %b\nb:\n  ret void\n}",
                "define ptr @own() {\n  br label %b\nb:\n  ret ptr blockaddress(@own, %b)\n}",
                "define ptr @ahead() {\n  ret ptr blockaddress(@f2999, %exit)\n}",
                "!twin = !{!9000}\n!9000 = !{i32 1}",
                "@g = global i8 0, !kind2 !0, !kind0 !1"
            })
    void printsAsLlvmDoesWithAnyThreads(String inTheMiddle) {
        String text = module(inTheMiddle);
        String alone = printed(text);
        assertThat(printed(text, Parallelism.of(3))).isEqualTo(alone);
        assertThat(printed(text, HELPER_FIRST)).isEqualTo(alone);
        String llvm = LlvmTools.pipe(text, "opt", "-S").orFail().stdout();
        assertThat(afterHeader(alone)).isEqualTo(afterHeader(llvm));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "define void @broken() {\n  ret i8 0\n}",
                "define void @lost() {\n  call void @missing()\n  ret void\n}",
                "define void @gap() {\n  ret void, !kind0 !3000\n}",
                "define void @unknownType() {\n  %s = alloca %missing, align 1\n  ret void\n}",
                "define void @f0() {\n  ret void\n}"
            })
    void refusesAlikeWithAnyThreads(String inTheMiddle) {
        String text = module(inTheMiddle) + "!3001 = !{}\n";
        int firstLine =
                (int) text.substring(0, text.indexOf(inTheMiddle)).lines().count() + 1;
        assertThat(refusal(text).span().line()).isBetween(firstLine, firstLine + 1);
        assertThat(refusal(text, Parallelism.of(3))).isEqualTo(refusal(text));
    }

    /** So many nodes are shared among threads. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "!named = !{!7}",
                "@late = global i8 0, !kind !7",
                "!20000 = !{!\"two\n!20001 = lines\"}\n!strings = !{!20000}",
                "!20000 = !{i32 19999, !9999}\n!20001 = !{!20000}\n!twins = !{!20001}"
            })
    void manyNodesPrintAsLlvmDoesWithAnyThreads(String inTheMiddle) {
        String text = nodes(inTheMiddle);
        String alone = printed(text);
        assertThat(printed(text, Parallelism.of(3))).isEqualTo(alone);
        assertThat(printed(text, HELPER_FIRST)).isEqualTo(alone);
        assertThat(afterHeader(alone))
                .isEqualTo(
                        afterHeader(LlvmTools.pipe(text, "opt", "-S").orFail().stdout()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"!3 = !{}", "!20000 = !{!20001}", "!20000 = !{i8}"})
    void aFaultAmongManyNodesIsRefusedAlikeWithAnyThreads(String inTheMiddle) {
        String text = nodes(inTheMiddle);
        assertThat(refusal(text).span().line()).isBetween(10_002, 10_003);
        assertThat(refusal(text, Parallelism.of(3))).isEqualTo(refusal(text));
    }

    @Test
    void onlyALargeTextLeavesItsThread() {
        var tasks = new AtomicInteger();
        Parallelism counting = Parallelism.of(task -> tasks.incrementAndGet(), 2);
        printed("define void @f() {\n  ret void\n}", counting);
        assertThat(tasks).hasValue(0);
        printed(module(""), counting);
        assertThat(tasks).hasValue(1);
    }

    private static String module(String inTheMiddle) {
        var text = new StringBuilder("%pair = type { i32, i32 }\n");
        for (int i = 0; i < FUNCTIONS; i++) {
            text.append(i == FUNCTIONS / 2 ? inTheMiddle + "\n" : "");
            text.append("""
                    define i32 @fN(i32 %0, ptr %p) #0 {
                      %2 = getelementptr %pair, ptr %p, i32 N, i32 1
                      %3 = call i32 @fM(i32 %0, ptr %2) #1, !kindB !N, !kindA !M
                      br label %exit
                    exit:
                      ret i32 %3
                    }
                    """.replace("N", Integer.toString(i))
                    .replace("M", Integer.toString((i + 7) % FUNCTIONS))
                    .replace("A", Integer.toString(i / 500))
                    .replace("B", Integer.toString(9 - i / 700)));
        }
        text.append(
                "attributes #0 = { nounwind }\nattributes #1 = { cold }\n@last = global i8 0, !kind4 !0, !kind5 !0\n");
        for (int i = 0; i < FUNCTIONS; i++) {
            text.append("!").append(i).append(" = !{i32 ").append(i).append("}\n");
        }
        return text.toString();
    }

    private static String nodes(String inTheMiddle) {
        var text = new StringBuilder("!all = !{!19999}\n!0 = !{}\n");
        for (int i = 1; i < 20_000; i++) {
            text.append(i == 10_000 ? inTheMiddle + "\n" : "");
            text.append("!" + i + " = !{i32 " + i + ", !" + (i / 2) + "}\n");
        }
        return text.append("!20002 = !{}\n").toString();
    }

    private static String afterHeader(String text) {
        return text.substring(text.indexOf("\n\n"));
    }
}
