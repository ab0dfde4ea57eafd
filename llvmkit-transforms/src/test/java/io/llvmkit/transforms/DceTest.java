package io.llvmkit.transforms;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DceTest {
    /** Debug info for {@code @f}: its subprogram is !3, a variable !5 and a location !6. */
    static final String DEBUG_INFO = """
            !llvm.dbg.cu = !{!0}
            !llvm.module.flags = !{!2}
            !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
            !1 = !DIFile(filename: "f.c", directory: "")
            !2 = !{i32 2, !"Debug Info Version", i32 3}
            !3 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
            !4 = !DISubroutineType(types: !{})
            !5 = !DILocalVariable(name: "v", scope: !3)
            !6 = !DILocation(line: 2, scope: !3)
            """;

    @Test
    void erasesChainsAndKeepsEffects() {
        String text = """
                declare i32 @pure(i32) nounwind willreturn memory(none)
                declare i32 @mayLoop(i32) nounwind memory(none)
                define void @f(i32 %x, ptr %p) {
                  DEAD
                  %v = load volatile i32, ptr %p
                  %w = load atomic i32, ptr %p acquire, align 4
                  %l = call i32 @mayLoop(i32 %x)
                  ret void
                }
                """;
        String dead = "%a = load i32, ptr %p\n%b = sdiv i32 %a, %x\n%c = call i32 @pure(i32 %b)";
        assertThat(Pipelines.print("dce", text.replace("DEAD", dead)))
                .isEqualTo(Pipelines.normalised(text.replace("DEAD", "")));
    }

    @Test
    void debugRecordsComputeWhatWasErased() {
        String printed = Pipelines.print("dce", """
                define void @f(i32 %x, i32 %y) !dbg !3 {
                  %a = add i32 %x, 4
                  %b = mul i32 %a, %y
                    #dbg_value(i32 %b, !5, !DIExpression(), !6)
                  ret void
                }
                """ + DEBUG_INFO);
        assertThat(printed)
                .contains("#dbg_value(!DIArgList(i32 %x, i32 %y), ")
                .contains("(DW_OP_LLVM_arg, 0, DW_OP_plus_uconst, 4, DW_OP_LLVM_arg, 1, DW_OP_mul, DW_OP_stack_value)");
    }
}
