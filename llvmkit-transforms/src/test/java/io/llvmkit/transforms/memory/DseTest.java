package io.llvmkit.transforms.memory;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.transforms.Pipelines;
import java.util.List;
import org.junit.jupiter.api.Test;

class DseTest {
    private static final String OVERWRITTEN = """
            declare void @mayThrow() memory(none) willreturn
            define void @f(ptr %p, ptr %q, i1 %c) {
            entry:
              store i32 1, ptr %p
              br i1 %c, label %left, label %right
            left:
              store i64 2, ptr %p
              ret void
            right:
              BETWEEN
              store i32 3, ptr %p
              ret void
            }
            """;

    @Test
    void erasesAStoreThatEveryPathOverwrites() {
        String text = OVERWRITTEN.replace("BETWEEN", "");
        assertThat(Cases.print("dse", text))
                .isEqualTo(Pipelines.normalised(Cases.LITTLE_ENDIAN + text.replace("store i32 1, ptr %p", "")));
    }

    @Test
    void keepsAStoreThatOnePathMaySee() {
        for (String between :
                List.of("%v = load i8, ptr %q", "call void @mayThrow()", "fence release", "ret void\nrest:")) {
            Cases.assertUnchanged("dse", OVERWRITTEN.replace("BETWEEN", between));
        }
    }

    @Test
    void erasesWritesToALocalThatIsNotReadAgain() {
        String after = Cases.refined("dse", """
                define i32 @f(i32 %x) {
                  %read = alloca i32
                  %unread = alloca [2 x i32]
                  store i32 %x, ptr %read
                  %i = and i32 %x, 1
                  %p = getelementptr i32, ptr %unread, i32 %i
                  store i32 7, ptr %p
                  %r = load i32, ptr %read
                  store i32 8, ptr %read
                  ret i32 %r
                }
                """);
        assertThat(after).containsOnlyOnce("store").doesNotContain("%unread");
    }
}
