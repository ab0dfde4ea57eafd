package io.llvmkit.bitcode;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.testing.LlvmTools;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The forms that the writer chooses must change nothing for LLVM, and take little more room than LLVM's own. */
class WrittenFormsTest {
    private static String each(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    private static String disassembled(byte[] bitcode) {
        return LlvmTools.pipe(bitcode, "llvm-dis").orFail().stdout();
    }

    private static void assertLikeLlvms(String code) {
        String text = "source_filename = \"test\"\n" + code;
        byte[] theirs = LlvmTools.pipe(text, "llvm-as", "--preserve-bc-uselistorder=false")
                .orFail()
                .stdoutBytes();
        byte[] ours = Modules.assemble(text);
        assertThat(disassembled(ours).equals(disassembled(theirs)))
                .as("LLVM reads the same from both")
                .isTrue();
        assertThat(ours.length).isLessThanOrEqualTo(theirs.length * 11 / 10);
        assertThat(Modules.write(BitcodeReader.read(ours))).isEqualTo(ours);
    }

    @Test
    void straightArithmetic() {
        assertLikeLlvms("define double @f(double %0, double %1) {\n"
                + each(
                        10_000,
                        i -> "%" + (i + 3) + " = fmul double %" + (i == 0 ? 1 : i + 2) + ", %" + (i < 9 ? 0 : i - 5))
                + "ret double %10002\n}");
    }

    @Test
    void operandsAtEveryDistanceUpToBeyondTheWidestForm() {
        int turns = 3500;
        assertLikeLlvms(
                "define void @f(ptr %p, i32 %x) {\n" + each(turns, i -> """
                        %N.a = load i32, ptr %p
                        %N.b = add nsw i32 %N.a, %x
                        %N.c = icmp slt i32 %x, %N.b
                        %N.d = zext i32 %x to i64
                        %N.e = getelementptr [2 x i32], ptr %p, i64 %N.d, i32 %x
                        store i32 %x, ptr %N.e
                        """.replace("N", "v" + i)) + "ret void\n}");
    }

    @Test
    void moreTypesAndBlocksThanTheWidestFormsHold() {
        int count = 8300;
        assertLikeLlvms("define void @f(ptr %p, i1 %c) {\nbr label %b0\n"
                + each(
                        count,
                        i -> "b" + i + ": %v" + i + " = load i" + (i + 1) + ", ptr %p br i1 %c, label %b" + (i + 1)
                                + ", label %b" + i)
                + "b" + count + ": ret void\n}");
    }

    @Test
    void operandsThatComeLaterAndSettingsThatFitNoPackedForm() {
        assertLikeLlvms("""
                define ptr @f(i1 %c) {
                  %big = alloca i8, align 4294967296
                  %far = alloca i8, addrspace(3)
                  br label %defining
                using:
                  %a = load volatile i32, ptr %p, align 256
                  store i32 %x, ptr %p, align 1024
                  store i32 %x, ptr %big
                  %b = sub i32 %a, %x
                  %d = select i1 %t, i32 %x, i32 %b
                  %e = getelementptr i8, ptr %p, i32 %x
                  %g = call i32 (i32, ...) %p(i32 %x, i32 %x)
                  ret ptr %p
                defining:
                  %p = inttoptr i1 %c to ptr
                  %x = zext i1 %c to i32
                  %t = xor i1 %c, true
                  br label %using
                }
                """);
    }

    @Test
    void constantsThatGlobalsMetadataAndCodeShare() {
        assertLikeLlvms("""
                @pair = global { i64, ptr } { i64 8, ptr getelementptr (i8, ptr @pair, i64 8) }
                define i64 @f(ptr %p) {
                  store { i64, ptr } { i64 8, ptr null }, ptr %p, !note !0
                  store ptr getelementptr (i8, ptr @pair, i64 8), ptr null
                  ret i64 8
                }
                define i64 @g(<2 x i64> %v) {
                  %w = shufflevector <2 x i64> %v, <2 x i64> splat (i64 8), <2 x i32> <i32 3, i32 poison>
                  ret i64 9, !note !1
                }
                !0 = !{i64 8, i64 9}
                !1 = !{i64 9}
                """);
    }

    /** {@code opt} gives a module without a layout that of its triple, in which code may lie in another address space. */
    @Test
    void aFunctionKeepsItsAddressSpaceUnderALayoutThatIsFilledIn() {
        String text = """
                source_filename = "test"
                target triple = "avr"
                @pointer = global ptr @f
                declare void @f()
                """;
        byte[] theirs = LlvmTools.pipe(text, "llvm-as").orFail().stdoutBytes();
        assertThat(LlvmTools.pipe(Modules.assemble(text), "opt", "-S").orFail().stdout())
                .isEqualTo(LlvmTools.pipe(theirs, "opt", "-S").orFail().stdout());
    }

    @Test
    void cyclesThroughDistinctNodesFromEitherSide() {
        assertLikeLlvms("""
                define void @f() {
                  ret void, !a !0, !b !3
                }
                define void @g() {
                  ret void, !a !2, !b !6
                }
                !0 = !{!1, !"from a uniqued node"}
                !1 = distinct !{!2}
                !2 = !{!0}
                !3 = distinct !{!4, !5}
                !4 = !{!3, !"from a distinct node"}
                !5 = distinct !{!5, !4}
                !6 = distinct !{!6, !"from a distinct node"}
                """);
    }
}
