package io.llvmkit.transforms.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RedundancyTest {
    private static final String TAGS = """
            !0 = !{!"root"}
            !1 = !{!"char", !0, i64 0}
            !2 = !{!"int", !1, i64 0}
            !3 = !{!"short", !1, i64 0}
            !4 = !{!"pair", !2, i64 0, !2, i64 4}
            !10 = !{!1, !1, i64 0}
            !11 = !{!2, !2, i64 0}
            !12 = !{!3, !3, i64 0}
            !13 = !{!4, !2, i64 0}
            !14 = !{!4, !2, i64 4}
            """;

    @Test
    void aSharedOperationKeepsOnlyTheFlagsOfBoth() {
        String after = Cases.refined("early-cse", """
                define i32 @f(i32 %x) {
                  %a = mul nsw i32 %x, 1000
                  %b = mul i32 1000, %x
                  %c = icmp eq i32 %x, 1
                  %r = select i1 %c, i32 %a, i32 7
                  %s = xor i32 %r, %b
                  ret i32 %s
                }
                """);
        assertThat(after).containsOnlyOnce("mul").doesNotContain("nsw");
    }

    @Test
    void aBranchTellsItsConditionOnlyWhereItsEdgeDominates() {
        String after = Cases.refined("early-cse", """
                define i32 @f(i32 %x) {
                entry:
                  %c = icmp slt i32 %x, 2
                  br i1 %c, label %small, label %join
                small:
                  %opposite = icmp sle i32 2, %x
                  %a = select i1 %opposite, i32 10, i32 20
                  br label %join
                join:
                  %p = phi i32 [%a, %small], [3, %entry]
                  %r = select i1 %c, i32 %p, i32 %x
                  ret i32 %r
                }
                """);
        assertThat(after).contains("[ 20, %small ]", "select i1 %c");
    }

    @Test
    void forwardsFromStoresFillsAndCopiesAlongEachPath() {
        String after = Cases.refined("gvn", """
                @text = constant [8 x i8] c"abcdefgh"
                @a = global i64 0
                @b = global i64 0
                define i16 @f(i32 %x) {
                entry:
                  switch i32 %x, label %stored [i32 1, label %filled  i32 2, label %copied]
                stored:
                  store i32 %x, ptr @a
                  store i64 1, ptr @b
                  br label %join
                filled:
                  %byte = trunc i32 %x to i8
                  call void @llvm.memset.p0.i64(ptr @b, i8 %byte, i64 8, i1 false)
                  br label %join
                copied:
                  call void @llvm.memcpy.p0.p0.i64(ptr @b, ptr @text, i64 8, i1 false)
                  call void @llvm.memcpy.p0.p0.i64(ptr @a, ptr @b, i64 8, i1 false)
                  br label %join
                join:
                  %p = phi ptr [@a, %stored], [@b, %filled], [@a, %copied]
                  %q = getelementptr i8, ptr %p, i64 2
                  %r = load i16, ptr %q
                  ret i16 %r
                }
                """);
        assertThat(after).doesNotContain("load");
    }

    @Test
    void anAddressOfAnEarlierRoundIsAnotherAddress() {
        Cases.refined("gvn,dse,licm", """
                @g = global [4 x i32] [i32 1, i32 2, i32 3, i32 4]
                define i32 @f(i32 %x) {
                entry:
                  br label %loop
                loop:
                  %i = phi i64 [0, %entry], [%next, %loop]
                  %sum = phi i32 [0, %entry], [%more, %loop]
                  %p = getelementptr i32, ptr @g, i64 %i
                  %q = getelementptr i32, ptr %p, i64 1
                  %v = load i32, ptr %p
                  %more = add i32 %sum, %v
                  store i32 %x, ptr %p
                  store i32 %more, ptr %q
                  %next = add i64 %i, 1
                  %c = icmp ult i64 %next, 3
                  br i1 %c, label %loop, label %done
                done:
                  ret i32 %more
                }
                """);
    }

    @Test
    void aLoadStaysAfterWhatMayChangeIt() {
        for (String between : List.of(
                "store i32 1, ptr %q",
                "call void @unknown()", "fence acquire", "store i8 1, ptr %p", "store volatile i32 1, ptr %p")) {
            Cases.assertUnchanged("gvn", "declare void @unknown()\n" + twoLoads("", between));
        }
    }

    /** The verdicts are those of {@code opt -passes=gvn}. */
    @Test
    void typeTagsTellAccessesApart() {
        assertThat(List.of(isForwarded(11, 12), isForwarded(13, 14), isForwarded(13, 12)))
                .containsOnly(true);
        assertThat(List.of(isForwarded(11, 10), isForwarded(10, 13), isForwarded(11, 14), isForwarded(14, 11)))
                .containsOnly(false);
    }

    private static boolean isForwarded(int loadTag, int storeTag) {
        String text = twoLoads(", !tbaa !" + loadTag, "store i32 1, ptr %q, !tbaa !" + storeTag);
        return !Cases.print("gvn", text + TAGS).contains("%b = load");
    }

    private static String twoLoads(String attachments, String between) {
        return """
                define i32 @f(ptr %p, ptr %q) {
                  %a = load i32, ptr %pATTACHMENTS
                  BETWEEN
                  %b = load i32, ptr %pATTACHMENTS
                  %r = mul i32 %a, %b
                  ret i32 %r
                }
                """.replace("ATTACHMENTS", attachments).replace("BETWEEN", between);
    }
}
