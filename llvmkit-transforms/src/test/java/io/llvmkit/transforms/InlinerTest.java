package io.llvmkit.transforms;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.interpreter.Interpreter;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.verify.Verifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InlinerTest {
    private static String inlined(String text) {
        return Pipelines.run("inline", text).function("f").orElseThrow().toDefinitionString();
    }

    @Test
    void aLocalFunctionGoesWithItsLastCall() {
        IrModule module = Pipelines.run("inline", """
                define internal i32 @id(i32 %x) {
                  ret i32 %x
                }
                define i32 @f(i32 %y) {
                  %r = call i32 @id(i32 %y)
                  ret i32 %r
                }
                """);
        assertThat(module.toString()).isEqualTo(Pipelines.normalised("define i32 @f(i32 %y) {\nret i32 %y\n}"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "define weak void @g() {\nret void\n}",
                "define void @g() noinline {\nret void\n}",
                "define void @g() strictfp {\nret void\n}",
                "define void @g() \"target-features\"=\"+avx\" {\nret void\n}",
                "define void @g() alwaysinline {\ncall void @g()\nret void\n}",
                "define void @g() alwaysinline {\nmusttail call void @other()\nret void\n}",
                "define void @g() alwaysinline {\ncall void @other() returns_twice\nret void\n}"
            })
    void refusesWhatWouldChangeMeaning(String callee) {
        assertThat(inlined(callee + "\ndeclare void @other()\ndefine void @f() {\ncall void @g()\nret void\n}"))
                .contains("call void @g()");
    }

    @Test
    void constantArgumentsMakeALargeCalleeCheap() {
        String text = "declare void @use()\ndefine void @g(i1 %c) {\nbr i1 %c, label %large, label %end\nlarge:\n"
                + "call void @use()\n".repeat(20)
                + "ret void\nend:\nret void\n}\ndefine void @f(i1 %c) {\ncall void @g(i1 ARGUMENT)\nret void\n}";
        assertThat(inlined(text.replace("ARGUMENT", "false"))).doesNotContain("call");
        assertThat(inlined(text.replace("ARGUMENT", "%c"))).contains("call void @g");
    }

    @Test
    void aByvalArgumentIsStillCopied() {
        IrModule module = Pipelines.run("always-inline", """
                target datalayout = "e"
                define internal void @g(ptr byval(i32) %p) alwaysinline {
                  store i32 2, ptr %p
                  ret void
                }
                define i32 @f() {
                  %x = alloca i32
                  store i32 1, ptr %x
                  call void @g(ptr byval(i32) %x)
                  %r = load i32, ptr %x
                  ret i32 %r
                }
                """);
        assertThat(module.function("g")).isEmpty();
        assertThat(Interpreter.of(module).call("f").value().asInt()).isEqualTo(1);
    }

    @Test
    void anExceptionRunsTheCleanupOfTheCalleeAndThenTheHandlerOfTheCaller() {
        IrModule module = Pipelines.run("always-inline", """
                @log = global i32 0
                @type = constant i8 0
                declare i32 @__gxx_personality_v0(...)
                declare ptr @__cxa_allocate_exception(i64)
                declare void @__cxa_throw(ptr, ptr, ptr)
                define void @throwIf(i1 %c) {
                  br i1 %c, label %throw, label %end
                throw:
                  %e = call ptr @__cxa_allocate_exception(i64 4)
                  call void @__cxa_throw(ptr %e, ptr @type, ptr null)
                  unreachable
                end:
                  ret void
                }
                define internal void @g(i1 %early, i1 %late) alwaysinline personality ptr @__gxx_personality_v0 {
                  call void @throwIf(i1 %early)
                  invoke void @throwIf(i1 %late) to label %end unwind label %pad
                end:
                  ret void
                pad:
                  %e = landingpad { ptr, i32 } cleanup
                  store i32 1, ptr @log
                  resume { ptr, i32 } %e
                }
                define i32 @f(i1 %early, i1 %late) personality ptr @__gxx_personality_v0 {
                entry:
                  invoke void @g(i1 %early, i1 %late) to label %end unwind label %pad
                end:
                  ret i32 0
                pad:
                  %ten = phi i32 [ 10, %entry ]
                  %e = landingpad { ptr, i32 } catch ptr null
                  %log = load i32, ptr @log
                  %r = add i32 %ten, %log
                  ret i32 %r
                }
                """);
        assertThat(module.function("g")).isEmpty();
        assertThat(Interpreter.of(module).call("f", false, false).value().asInt())
                .isEqualTo(0);
        assertThat(Interpreter.of(module).call("f", true, false).value().asInt())
                .isEqualTo(10);
        assertThat(Interpreter.of(module).call("f", false, true).value().asInt())
                .isEqualTo(11);
    }

    @Test
    void locationsAndRecordsSayWhereTheyWereInlined() {
        IrModule module = Pipelines.run("inline", """
                define void @f(ptr %p) !dbg !3 {
                  call void @g(ptr %p), !dbg !6
                  ret void
                }
                define void @g(ptr %q) !dbg !7 {
                    #dbg_value(ptr %q, !8, !DIExpression(), !9)
                  store i32 0, ptr %q, !dbg !9
                  ret void
                }
                !7 = distinct !DISubprogram(name: "g", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
                !8 = !DILocalVariable(name: "q", scope: !7)
                !9 = !DILocation(line: 7, scope: !7)
                """ + DceTest.DEBUG_INFO);
        IrFunction function = module.function("f").orElseThrow();
        IrInstruction store = function.instructions().first();
        MetadataNode location = store.debugLocation().orElseThrow();
        assertThat(location.number("line")).isEqualTo(7);
        assertThat(location.node("inlinedAt").orElseThrow().number("line")).isEqualTo(2);
        assertThat(store.debugRecords().get(0).debugLocation()).contains(location);
        assertThat(store.debugRecords().get(0).values()).containsExactly(function.argument(0));
        assertThat(Verifier.verify(module).warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "br label %next\nnext:"})
    void eachRecordIsInlinedAtTheCallOnce(String rest) {
        IrModule module = Pipelines.run("inline", """
                define internal void @g(i32 %x) !dbg !3 {
                    #dbg_value(i32 %x, !5, !DIExpression(), !7)
                  %local = alloca i32
                  store volatile i32 %x, ptr %local, !dbg !7
                  REST
                    #dbg_value(i32 0, !5, !DIExpression(), !7)
                  ret void
                }
                define void @f(i32 %y) !dbg !4 {
                    #dbg_value(i32 %y, !6, !DIExpression(), !8)
                  call void @g(i32 %y), !dbg !8
                    #dbg_value(i32 1, !6, !DIExpression(), !8)
                  ret void
                }
                !llvm.dbg.cu = !{!0}
                !llvm.module.flags = !{!2}
                !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
                !1 = !DIFile(filename: "a.c", directory: "")
                !2 = !{i32 2, !"Debug Info Version", i32 3}
                !3 = distinct !DISubprogram(name: "g", unit: !0, spFlags: DISPFlagDefinition)
                !4 = distinct !DISubprogram(name: "f", unit: !0, spFlags: DISPFlagDefinition)
                !5 = !DILocalVariable(name: "x", scope: !3)
                !6 = !DILocalVariable(name: "y", scope: !4)
                !7 = !DILocation(line: 7, scope: !3)
                !8 = !DILocation(line: 2, scope: !4)
                """.replace("REST", rest));
        assertThat(module.function("f").orElseThrow().instructions().stream()
                        .flatMap(instruction -> instruction.debugRecords().stream())
                        .map(record -> lines(record.debugLocation().orElseThrow())))
                .containsExactly("2", "7 at 2", "7 at 2", "2");
        assertThat(Verifier.verify(module).warnings()).isEmpty();
    }

    private static String lines(MetadataNode location) {
        return location.number("line")
                + location.node("inlinedAt").map(outer -> " at " + lines(outer)).orElse("");
    }
}
