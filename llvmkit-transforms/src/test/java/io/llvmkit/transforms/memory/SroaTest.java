package io.llvmkit.transforms.memory;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.transforms.Pipelines;
import java.util.List;
import org.junit.jupiter.api.Test;

class SroaTest {
    private static final String DEBUG_INFO = """
            !llvm.dbg.cu = !{!0}
            !llvm.module.flags = !{!2}
            !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
            !1 = !DIFile(filename: "f.c", directory: "")
            !2 = !{i32 2, !"Debug Info Version", i32 3}
            !3 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
            !4 = !DISubroutineType(types: !{})
            !5 = !DILocalVariable(name: "v", scope: !3, type: !7)
            !6 = !DILocation(line: 2, scope: !3)
            !7 = !DIBasicType(size: 64)
            """;

    @Test
    void placesPhisOnlyWhereAVariableIsLive() {
        String after = Cases.refined("mem2reg", """
                define i32 @f(i32 %x) {
                entry:
                  %live = alloca i32
                  %dead = alloca i32
                  store i32 1, ptr %live
                  store i32 2, ptr %dead
                  switch i32 %x, label %set [i32 0, label %join  i32 1, label %join]
                set:
                  store i32 %x, ptr %dead
                  %d = load i32, ptr %dead
                  store i32 %d, ptr %live
                  br label %join
                never:
                  %n = load i32, ptr %live
                  store i32 %n, ptr %live
                  br label %join
                join:
                  %r = load i32, ptr %live
                  ret i32 %r
                }
                """);
        assertThat(after).containsOnlyOnce("phi").doesNotContain("alloca");
    }

    @Test
    void prunesPhisOfAVariableThatLivesLong() {
        StringBuilder text = new StringBuilder();
        text.append("""
                define i32 @f(i32 %x) {
                entry:
                  %a = alloca i32
                  store i32 1, ptr %a
                  %c = icmp eq i32 %x, 2
                  br i1 %c, label %set, label %b0
                set:
                  store i32 %x, ptr %a
                  br label %b0
                """);
        for (int i = 0; i < 1000; i++) {
            text.append("b" + i + ":\nbr label %b" + (i + 1) + "\n");
        }
        text.append("""
                b1000:
                  %r = load i32, ptr %a
                  br i1 %c, label %again, label %done
                again:
                  store i32 9, ptr %a
                  br label %done
                done:
                  ret i32 %r
                }
                """);
        assertThat(Cases.refined("mem2reg", text.toString())).containsOnlyOnce("phi");
    }

    @Test
    void splitsOverlappingAccessesInEitherByteOrder() {
        String after = Cases.refined("sroa", """
                @g = global [12 x i8] c"abcdefghijkl"
                define i64 @f(i32 %x) {
                  %a = alloca [16 x i8]
                  %byte = trunc i32 %x to i8
                  call void @llvm.memset.p0.i64(ptr %a, i8 %byte, i64 16, i1 false)
                  %a2 = getelementptr i8, ptr %a, i64 2
                  %a4 = getelementptr i8, ptr %a, i64 4
                  %a7 = getelementptr i8, ptr %a, i64 7
                  call void @llvm.memcpy.p0.p0.i64(ptr %a7, ptr @g, i64 5, i1 false)
                  %real = bitcast i32 %x to float
                  store float %real, ptr %a2, align 1
                  %lanes = load <2 x i16>, ptr %a4, align 1
                  store <2 x i16> %lanes, ptr %a, align 1
                  %r = load i64, ptr %a2, align 1
                  ret i64 %r
                }
                """);
        assertThat(after).doesNotContain("alloca", "call");
    }

    @Test
    void poisonInOnePartLeavesTheOtherAlone() {
        String after = Cases.refined("sroa", """
                define i32 @f(i32 %x) {
                  %a = alloca i64
                  store i64 7, ptr %a
                  store i32 poison, ptr %a
                  %high = getelementptr i32, ptr %a, i64 1
                  %r = load i32, ptr %high
                  ret i32 %r
                }
                """);
        assertThat(after).contains("ret i32 0");
    }

    @Test
    void followsCopiesAggregatesSelectsAndStoredAddresses() {
        String after = Cases.refined("sroa", """
                define i32 @f(i32 %x) {
                entry:
                  %a = alloca {i32, [2 x i32]}
                  %b = alloca {i32, [2 x i32]}
                  %p = alloca ptr
                  %v = insertvalue {i32, [2 x i32]} {i32 3, [2 x i32] [i32 4, i32 5]}, i32 %x, 1, 1
                  store {i32, [2 x i32]} %v, ptr %a
                  store ptr %b, ptr %p
                  %q = load ptr, ptr %p
                  call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %a, i64 12, i1 false)
                  %last = getelementptr i32, ptr %b, i64 2
                  %c = icmp sgt i32 %x, 1
                  %s = select i1 %c, ptr %last, ptr %a
                  %first = load i32, ptr %s
                  br i1 %c, label %side, label %join
                side:
                  br label %join
                join:
                  %t = phi ptr [%b, %side], [%last, %entry]
                  %second = load i32, ptr %t
                  %r = sub i32 %first, %second
                  ret i32 %r
                }
                """);
        assertThat(after).doesNotContain("alloca");
    }

    @Test
    void leavesWhatItCannotSeeThrough() {
        for (String access : List.of(
                "store volatile i32 1, ptr %a",
                "store ptr %a, ptr %p",
                "%v = load i128, ptr %a",
                "%v = load <vscale x 1 x i8>, ptr %a",
                "%v = load ptr addrspace(7), ptr %a")) {
            Cases.assertUnchanged(
                    "sroa",
                    "define void @f(ptr %p) {\n%a = alloca i64\nstore i64 1, ptr %a\n" + access + "\nret void\n}");
        }
    }

    @Test
    void splitsNothingWithoutALayout() {
        String text = "define i8 @f() {\n%a = alloca i32\nstore i32 1, ptr %a\n%r = load i8, ptr %a\nret i8 %r\n}";
        assertThat(Pipelines.print("sroa", text)).isEqualTo(Pipelines.normalised(text));
    }

    @Test
    void describesEachPieceOfAVariable() {
        String after = Cases.print("sroa", """
                define void @f(i32 %x, i32 %y) !dbg !3 {
                  %a = alloca [2 x i32]
                    #dbg_declare(ptr %a, !5, !DIExpression(), !6)
                  store i32 %x, ptr %a
                  %second = getelementptr i32, ptr %a, i64 1
                  store i32 %y, ptr %second
                  ret void
                }
                """ + DEBUG_INFO);
        assertThat(after)
                .containsPattern("#dbg_value\\(i32 %x, .*DW_OP_LLVM_fragment, 0, 32")
                .containsPattern("#dbg_value\\(i32 %y, .*DW_OP_LLVM_fragment, 32, 32")
                .doesNotContain("#dbg_declare");
    }
}
