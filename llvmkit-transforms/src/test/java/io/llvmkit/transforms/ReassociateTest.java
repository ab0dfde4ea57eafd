package io.llvmkit.transforms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ReassociateTest {
    @TestFactory
    Stream<DynamicTest> chainsRefineTheirTrees() {
        return Refinement.of("reassociate", """
                add?(add?(x, C), add?(y, D)) -> add(add(x, K), y)
                sub?(add(x, y), sub?(x, z)) -> add(y, z)
                sub?(sub?(C, x), add(y, D)) -> sub(sub(K, x), y)
                sub?(sub(y, x), add(y, x)) -> sub(sub(K, x), x)
                add(sub?(sub(x, x), y), z) -> sub(z, y)
                mul?(mul?(x, C), mul(y, C)) -> mul(mul(x, K), y)
                and(and(x, y), and(C, x)) -> and(x, y)
                or?(or?(x, y), or(y, C)) -> or(x, y)
                xor(xor(x, C), xor(y, xor(x, D))) -> y
                """);
    }

    @Test
    void whatALoopDoesNotChangeIsAddedFirst() {
        assertThat(Pipelines.print("reassociate", """
                define void @f(i32 %a, i32 %b, i1 %c) {
                entry:
                  br label %loop
                loop:
                  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
                  %part = add i32 %i, %a
                  %next = add i32 %part, %b
                  br i1 %c, label %loop, label %done
                done:
                  ret void
                }
                """)).contains("%0 = add i32 %a, %b", "%next = add i32 %0, %i");
    }
}
