package io.llvmkit.transforms;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.testing.LlvmTools;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StripTest {
    private static final String SAMPLE = """
        @kept = internal global i32 0, !dbg !8
        @gone = internal global i32 0
        @public = global ptr @gone
        @other = internal alias i32, ptr @gone
        @llvm.used = appending global [1 x ptr] [ptr @kept], section "llvm.metadata"

        define internal void @f(i1 %c) !dbg !3 {
        entry:
          %p = alloca i32, !DIAssignID !14
            #dbg_declare(ptr %p, !5, !DIExpression(), !6)
          br label %a, !dbg !6
        a:
          br i1 %c, label %a, label %b, !llvm.loop !10
        b:
          br i1 %c, label %b, label %d, !llvm.loop !11
        d:
          br i1 %c, label %d, label %a, !llvm.loop !15
        }

        !llvm.dbg.cu = !{!0}
        !llvm.module.flags = !{!2}
        !0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug, globals: !{!8})
        !1 = !DIFile(filename: "a.c", directory: "")
        !2 = !{i32 2, !"Debug Info Version", i32 3}
        !3 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
        !4 = !DISubroutineType(types: !{null})
        !5 = !DILocalVariable(name: "v", scope: !3, type: !7)
        !6 = !DILocation(line: 1, scope: !3)
        !7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
        !8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
        !9 = distinct !DIGlobalVariable(name: "kept", scope: !0, type: !7, isDefinition: true)
        !10 = distinct !{!10, !6, !6}
        !11 = distinct !{!11, !6, !12}
        !12 = !{!"llvm.loop.mustprogress"}
        !14 = distinct !DIAssignID()
        !15 = distinct !{!15, !16}
        !16 = !{!"llvm.loop.unroll.followup_all", !17}
        !17 = distinct !{!17, !6, !12}
        """;

    @ParameterizedTest
    @CsvSource({"strip, -passes=strip", "strip-debug, -strip-debug"})
    void agreesWithLlvm(String pipeline, String option) {
        assertThat(Pipelines.print(pipeline, SAMPLE))
                .isEqualTo(LlvmTools.pipe(SAMPLE, "opt", "-S", option).orFail().stdout());
    }
}
