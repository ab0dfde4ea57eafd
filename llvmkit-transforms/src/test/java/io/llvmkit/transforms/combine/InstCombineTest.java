package io.llvmkit.transforms.combine;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.transforms.Pipelines;
import org.junit.jupiter.api.Test;

class InstCombineTest {
    private static final String TARGET = "target triple = \"x86_64-unknown-linux-gnu\"\n";

    @Test
    void constantOffsetsAddUpOnlyWithALayout() {
        String text = """
                define ptr @f(ptr %p) {
                  %a = getelementptr inbounds { i8, i64 }, ptr %p, i64 1, i32 1
                  %b = getelementptr i32, ptr %a, i32 -1
                  ret ptr %b
                }
                """;
        assertThat(combine(text)).contains("%b = getelementptr i8, ptr %p, i64 20");
        assertThat(Pipelines.print("instcombine", text)).isEqualTo(Pipelines.normalised(text));
    }

    @Test
    void pointersCompareAndSubtractByTheirIndices() {
        assertThat(combine("""
                declare void @use(i1, i1, i1, i64, ptr)
                define void @f(ptr %p, i64 %i, i64 %bytes) {
                  %q = getelementptr inbounds i32, ptr %p, i64 %i
                  %wraps = getelementptr i32, ptr %p, i64 %i
                  %same = icmp eq ptr %q, %p
                  %null = icmp eq ptr %q, null
                  %open = icmp eq ptr %wraps, %p
                  %to = ptrtoint ptr %q to i64
                  %from = ptrtoint ptr %p to i64
                  %size = sub i64 %to, %from
                  %count = ashr exact i64 %bytes, 2
                  %end = getelementptr inbounds i32, ptr %p, i64 %count
                  call void @use(i1 %same, i1 %null, i1 %open, i64 %size, ptr %end)
                  ret void
                }
                """))
                .contains("%same = icmp eq i64 %i, 0", "%null = icmp eq ptr %p, null")
                .contains("%open = icmp eq ptr %wraps, %p", "%size = shl i64 %i, 2")
                .contains("%end = getelementptr inbounds i8, ptr %p, i64 %bytes");
    }

    @Test
    void smallCopiesAndFillsBecomeAccessesUnlessVolatile() {
        assertThat(combine("""
                define void @f(ptr %p, ptr %q) {
                  call void @llvm.memcpy(ptr align 2 %p, ptr %q, i64 4, i1 false)
                  call void @llvm.memset(ptr %q, i8 1, i64 2, i1 false)
                  call void @llvm.memset(ptr %q, i8 2, i64 2, i1 true)
                  call void @llvm.memmove(ptr %p, ptr %q, i64 0, i1 false)
                  ret void
                }
                """))
                .contains("%1 = load i32, ptr %q, align 1", "store i32 %1, ptr %p, align 2")
                .contains("store i16 257, ptr %q, align 1", "i8 2, i64 2, i1 true)")
                .doesNotContain("call void @llvm.memmove");
    }

    @Test
    void anAllocaThatIsOnlyWrittenGoes() {
        assertThat(combine("""
                define void @f(ptr %out, i64 %i) {
                  %unread = alloca [4 x i32]
                  %escapes = alloca i32
                  %watched = alloca i32
                  call void @llvm.lifetime.start(ptr %unread)
                  %slot = getelementptr i32, ptr %unread, i64 %i
                  store i32 1, ptr %slot
                  store ptr %escapes, ptr %out
                  store volatile i32 2, ptr %watched
                  call void @llvm.lifetime.end(ptr %unread)
                  ret void
                }
                """)).doesNotContain("%unread").contains("store ptr %escapes", "store volatile i32 2");
    }

    @Test
    void aBooleanThatTravelsAsAByteDecidesTheBranchItself() {
        assertThat(combine("""
                declare void @g()
                define void @f(i1 %c, i1 %d) {
                entry:
                  br i1 %c, label %then, label %join
                then:
                  %wide = zext i1 %d to i8
                  br label %join
                join:
                  %byte = phi i8 [ 0, %entry ], [ %wide, %then ]
                  %bit = trunc i8 %byte to i1
                  %not = xor i1 %bit, true
                  br i1 %not, label %call, label %done
                call:
                  call void @g()
                  br label %done
                done:
                  ret void
                }
                """)).doesNotContain("i8").contains("%not = phi i1 [ true, %entry ]");
    }

    @Test
    void aBranchOnANegationSwapsItsTargetsAndWeights() {
        assertThat(combine("""
                define i32 @f(i1 %c) {
                  %not = xor i1 %c, true
                  br i1 %not, label %a, label %b, !prof !{!"branch_weights", i32 1, i32 9}
                a:
                  ret i32 1
                b:
                  ret i32 2
                }
                """)).contains("br i1 %c, label %b, label %a", "i32 9, i32 1");
    }

    @Test
    void anExceptionThatIsTakenApartIsResumedWhole() {
        assertThat(combine("""
                declare void @g()
                define void @f() personality ptr @g {
                entry:
                  invoke void @g() to label %next unwind label %one
                next:
                  invoke void @g() to label %entered unwind label %two
                entered:
                  ret void
                one:
                  %a = landingpad { ptr, i32 } cleanup
                  %a0 = extractvalue { ptr, i32 } %a, 0
                  %a1 = extractvalue { ptr, i32 } %a, 1
                  br label %out
                two:
                  %b = landingpad { ptr, i32 } cleanup
                  %b0 = extractvalue { ptr, i32 } %b, 0
                  %b1 = extractvalue { ptr, i32 } %b, 1
                  br label %out
                out:
                  %e0 = phi ptr [ %a0, %one ], [ %b0, %two ]
                  %e1 = phi i32 [ %a1, %one ], [ %b1, %two ]
                  %half = insertvalue { ptr, i32 } poison, ptr %e0, 0
                  %whole = insertvalue { ptr, i32 } %half, i32 %e1, 1
                  resume { ptr, i32 } %whole
                }
                """))
                .doesNotContain("extractvalue", "insertvalue")
                .contains("phi { ptr, i32 } [ %a, %one ], [ %b, %two ]");
    }

    @Test
    void libraryCallsFoldUnlessTheyAreNoBuiltins() {
        assertThat(combine("""
                @abc = constant [4 x i8] c"abc\\00"
                @abd = constant [4 x i8] c"abd\\00"
                declare i64 @strlen(ptr)
                declare i32 @memcmp(ptr, ptr, i64)
                declare void @use(i64, i32, i32, i64, i32)
                define void @f() {
                  %length = call i64 @strlen(ptr @abc)
                  %two = call i32 @memcmp(ptr @abc, ptr @abd, i64 2)
                  %three = call i32 @memcmp(ptr @abc, ptr @abd, i64 3)
                  %size = call i64 @llvm.objectsize.i64.p0(ptr getelementptr (i8, ptr @abc, i64 3), i1 0, i1 0, i1 0)
                  %own = call i32 @memcmp(ptr @abc, ptr @abd, i64 2) nobuiltin
                  call void @use(i64 %length, i32 %two, i32 %three, i64 %size, i32 %own)
                  ret void
                }
                """)).contains("@use(i64 3, i32 0, i32 -1, i64 1, i32 %own)");
    }

    @Test
    void shiftsAndMasksSpellAByteSwap() {
        assertThat(combine("""
                define i32 @f(i32 %x) {
                  %up = shl i32 %x, 8
                  %odd = and i32 %up, u0xFF00FF00
                  %down = lshr i32 %x, 8
                  %even = and i32 %down, u0x00FF00FF
                  %pairs = or i32 %odd, %even
                  %high = shl i32 %pairs, 16
                  %low = lshr i32 %pairs, 16
                  %r = or i32 %high, %low
                  ret i32 %r
                }
                """)).contains("%r = call i32 @llvm.bswap.i32(i32 %x)\n  ret");
    }

    @Test
    void aBranchDecidesComparisonsOnlyBelowItsEdge() {
        assertThat(combine("""
                declare void @use(i1)
                define void @f(i32 %x) {
                  %small = icmp ult i32 %x, 10
                  br i1 %small, label %then, label %join
                then:
                  %inside = icmp sgt i32 %x, 20
                  call void @use(i1 %inside)
                  br label %join
                join:
                  %after = icmp sgt i32 %x, 20
                  call void @use(i1 %after)
                  ret void
                }
                """)).contains("@use(i1 false)", "@use(i1 %after)");
    }

    @Test
    void neighboursShareAnAddressUnlessTheIndexMayWrap() {
        assertThat(combine("""
                declare void @use(ptr, ptr)
                define void @f(ptr %p, i32 %i) {
                  %before = add nsw i32 %i, -2
                  %wide = sext i32 %before to i64
                  %a = getelementptr inbounds [8 x i32], ptr %p, i64 1, i64 %wide
                  %wraps = add i32 %i, 1
                  %other = sext i32 %wraps to i64
                  %b = getelementptr i32, ptr %p, i64 %other
                  call void @use(ptr %a, ptr %b)
                  ret void
                }
                """))
                .contains("%1 = sext i32 %i to i64", "%2 = getelementptr [8 x i32], ptr %p, i64 1, i64 %1")
                .contains("%a = getelementptr i8, ptr %2, i64 -8", "%b = getelementptr i32, ptr %p, i64 %other");
    }

    private static String combine(String text) {
        return Pipelines.print("instcombine", TARGET + text);
    }
}
