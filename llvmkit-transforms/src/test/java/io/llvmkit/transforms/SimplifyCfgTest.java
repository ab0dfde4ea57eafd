package io.llvmkit.transforms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.SwitchInst;
import io.llvmkit.ir.pass.PassRegistry;
import io.llvmkit.ir.spec.Opcode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimplifyCfgTest {
    private static final String DECLARATIONS = """
            declare void @use(i32)
            declare void @quiet() nounwind
            declare void @together() convergent
            declare i32 @__gxx_personality_v0(...)
            declare i32 @__C_specific_handler(...)
            """;

    private static IrFunction simplified(String pipeline, String function) {
        return Pipelines.run(pipeline, DECLARATIONS + function).function("f").orElseThrow();
    }

    private static List<Opcode> opcodes(String pipeline, String function) {
        return simplified(pipeline, function).instructions().stream()
                .map(IrInstruction::opcode)
                .toList();
    }

    private static String triangle(String arm) {
        return """
                define i32 @f(i1 %c, i32 %x, ptr %p) {
                entry:
                  br i1 %c, label %then, label %join
                then:
                  %y = ARM
                  br label %join
                join:
                  %r = phi i32 [ %y, %then ], [ 0, %entry ]
                  ret i32 %r
                }
                """.replace("ARM", arm);
    }

    @Test
    void aCheapArmBecomesASelect() {
        assertThat(opcodes("simplifycfg", triangle("add nsw i32 %x, 1")))
                .containsExactly(Opcode.ADD, Opcode.SELECT, Opcode.RET);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sdiv i32 1, %x", "load i32, ptr %p"})
    void whatMayBeUndefinedStaysGuarded(String arm) {
        assertThat(simplified("simplifycfg", triangle(arm)).blocks()).hasSize(3);
    }

    /** The language reference lets no other convergent call precede this intrinsic in its block. */
    @Test
    void theHeartOfALoopKeepsItsBlock() {
        assertThat(simplified("simplifycfg", """
                define void @f() convergent {
                  %outer = call token @llvm.experimental.convergence.entry()
                  br label %heart
                heart:
                  %inner = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %outer) ]
                  call void @together() [ "convergencectrl"(token %inner) ]
                  ret void
                }
                """).blocks()).hasSize(2);
    }

    @Test
    void aChainOfComparisonsBecomesASwitch() {
        IrFunction function = simplified("simplifycfg", """
                define void @f(i32 %x) {
                  %is1 = icmp eq i32 %x, 1
                  br i1 %is1, label %one, label %next
                next:
                  %not2 = icmp ne i32 %x, 2
                  br i1 %not2, label %end, label %two
                one:
                  call void @use(i32 1)
                  br label %end
                two:
                  call void @use(i32 2)
                  br label %end
                end:
                  ret void
                }
                """);
        SwitchInst choice = (SwitchInst) function.entryBlock().terminator();
        assertThat(choice.defaultTarget().name()).isEqualTo("end");
        assertThat(choice.cases())
                .extracting(each -> each.value().longValue() + each.target().name())
                .containsExactly("1one", "2two");
    }

    private static String invoking(String personality, String callee, String cleanup) {
        return """
                define void @f() personality ptr @PERSONALITY {
                  invoke void CALLEE to label %done unwind label %pad
                done:
                  ret void
                pad:
                  %e = landingpad ptr cleanup
                  CLEANUP
                  resume ptr %e
                }
                """.replace("PERSONALITY", personality).replace("CALLEE", callee).replace("CLEANUP", cleanup);
    }

    @Test
    void anInvokeStaysOnlyIfItsHandlerMayHaveWork() {
        String work = "call void @use(i32 0)";
        assertThat(opcodes("simplifycfg", invoking("__gxx_personality_v0", "@quiet()", work)))
                .containsExactly(Opcode.CALL, Opcode.RET);
        assertThat(opcodes("simplifycfg", invoking("__gxx_personality_v0", "@use(i32 1)", "")))
                .containsExactly(Opcode.CALL, Opcode.RET);
        assertThat(opcodes("simplifycfg", invoking("__gxx_personality_v0", "@use(i32 1)", work)))
                .contains(Opcode.INVOKE);
        assertThat(opcodes("simplifycfg", invoking("__C_specific_handler", "@quiet()", work)))
                .contains(Opcode.INVOKE);
    }

    @Test
    void aCallThatMayNotReturnIsKeptBeforeUnreachable() {
        assertThat(opcodes("simplifycfg", """
                define void @f(i1 %c, i1 %d, ptr %p) {
                  br i1 %c, label %undefined, label %next
                undefined:
                  store i32 1, ptr %p
                  unreachable
                next:
                  br i1 %d, label %exits, label %end
                exits:
                  call void @quiet()
                  unreachable
                end:
                  ret void
                }
                """)).containsExactly(Opcode.BR, Opcode.CALL, Opcode.UNREACHABLE, Opcode.RET);
    }

    @Test
    void commonCodeIsMergedUnlessItIsConvergent() {
        String text = """
                define void @f(i1 %c) {
                  br i1 %c, label %left, label %right
                left:
                  FIRST
                  call void @use(i32 1)
                  br label %end
                right:
                  FIRST
                  call void @use(i32 2)
                  br label %end
                end:
                  ret void
                }
                """;
        String pipeline = "simplifycfg<hoist-common-insts;sink-common-insts>";
        assertThat(opcodes(pipeline, text.replace("FIRST", "call void @quiet()")))
                .containsExactly(Opcode.CALL, Opcode.SELECT, Opcode.CALL, Opcode.RET);
        assertThat(simplified(pipeline, text.replace("FIRST", "call void @together()"))
                        .blocks())
                .hasSize(4);
    }

    @Test
    void anEmptyEndlessLoopStays() {
        IrFunction function = simplified("simplifycfg", """
                define void @f() {
                  br label %a
                a:
                  br label %b
                b:
                  br label %a
                }
                """);
        BasicBlock loop = function.entryBlock().successor(0);
        assertThat(loop.successors()).containsExactly(loop);
    }

    @Test
    void refusesAnUnknownParameter() {
        assertThatThrownBy(() -> PassRegistry.load().parse("simplifycfg<fast>")).hasMessageContaining("'fast'");
    }
}
