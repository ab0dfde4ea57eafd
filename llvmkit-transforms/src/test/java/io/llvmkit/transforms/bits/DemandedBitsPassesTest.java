package io.llvmkit.transforms.bits;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.transforms.Pipelines;
import io.llvmkit.transforms.Refinement;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class DemandedBitsPassesTest {
    @TestFactory
    Stream<DynamicTest> bdceRefines() {
        return Refinement.of("bdce", """
                trunc2?(add?(or?(x, C), 1)) -> trunc(add(x, K))
                trunc2?(mul?(and(x, C), y)) -> trunc(mul(x, y))
                and(sub?(sext(m), x), C) -> and(sub(zext(m), x), K)
                lshr?(xor(x, C), 2) -> lshr(x, K)
                shl?(or?(shl?(add(x, 1), 2), y), C) -> shl(or(shl(K, K), y), K)
                """);
    }

    @TestFactory
    Stream<DynamicTest> simplifyDemandedBitsRefines() {
        return Refinement.of("simplify-demanded-bits", """
                trunc2?(add?(shl?(x, C), y)) -> trunc(add(K, y))
                and(add?(or?(x, C), 1), D) -> and(K, K)
                and(and(or?(x, C), xor(x, D)), 3) -> and(and(x, xor(x, K)), K)
                ashr?(add?(and(x, C), and(x, D)), 2) -> ashr(add(and(x, K), and(x, K)), K)
                """);
    }

    @Test
    void aDeadLoadDoesNotOutliveItsIndex() {
        assertThat(Pipelines.print("bdce", """
                define void @f(ptr %p, i64 %i) {
                  %index = add i64 %i, 1
                  %address = getelementptr float, ptr %p, i64 %index
                  %unused = load float, ptr %address
                  ret void
                }
                """)).contains("{\n  ret void");
    }

    @Test
    void aMaskInALoopGoesWithTheFlagsThatRestedOnIt() {
        assertThat(Pipelines.print("bdce", """
                define i8 @f(i1 %c) {
                entry:
                  br label %loop
                loop:
                  %sum = phi i32 [ 0, %entry ], [ %masked, %loop ]
                  %next = add nuw nsw i32 %sum, 77
                  %masked = and i32 %next, 255
                  br i1 %c, label %loop, label %done
                done:
                  %low = trunc nuw i32 %masked to i8
                  ret i8 %low
                }
                """)).contains("%next = add i32 %sum, 77", "%low = trunc i32 %next to i8");
    }
}
