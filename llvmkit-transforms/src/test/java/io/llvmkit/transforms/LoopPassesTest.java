package io.llvmkit.transforms;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.analysis.Loop;
import io.llvmkit.ir.analysis.LoopInfo;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoopPassesTest {
    private static final String COUNTING = """
            define i32 @f(i32 %n, i1 %c) ATTRIBUTES {
            entry:
              br i1 %c, label %head, label %end
            head:
              %i = phi i32 [ 0, %entry ], [ %next, %body ], [ %next, %again ]
              %one = phi i32 [ 1, %entry ], [ %same, %body ], [ %same, %again ]
              %more = icmp ne i32 %i, %n
              br i1 %more, label %body, label %end
            body:
              %next = add i32 %i, 1
              %same = mul i32 %one, %one
              br i1 %c, label %head, label %again
            again:
              br label %head
            end:
              %r = phi i32 [ 1, %entry ], [ RESULT, %head ]
              ret i32 %r
            }
            """;

    private static IrFunction after(String pipeline, String attributes, String result) {
        return Pipelines.run(
                        pipeline, COUNTING.replace("ATTRIBUTES", attributes).replace("RESULT", result))
                .function("f")
                .orElseThrow();
    }

    private static List<Loop> loops(IrFunction function) {
        return LoopInfo.ANALYSIS.get(function).preOrder();
    }

    @Test
    void loopSimplifyGivesTheSimplifiedForm() {
        assertThat(loops(after("loop-simplify", "", "%i"))).singleElement().matches(Loop::isSimplified);
    }

    @Test
    void aRotatedLoopLeavesAtItsLatch() {
        Loop loop = loops(after("loop-rotate", "", "%i")).get(0);
        assertThat(loop.exitingBlocks()).containsExactly(loop.latch().orElseThrow());
    }

    @Test
    void anIdleLoopGoesOnlyIfItMustEnd() {
        assertThat(loops(after("loop-deletion", "mustprogress", "2"))).isEmpty();
        assertThat(loops(after("loop-deletion", "", "2"))).hasSize(1);
        assertThat(loops(after("loop-deletion", "mustprogress", "%i"))).hasSize(1);
    }

    @Test
    void sccpSeesAConstantThroughACycle() {
        assertThat(after("sccp", "", "%one").toDefinitionString()).contains("ret i32 1");
    }

    @Test
    void adceErasesADeadCycle() {
        assertThat(after("adce", "", "%i").toDefinitionString())
                .doesNotContain("%one", "%same")
                .contains("%next");
    }
}
