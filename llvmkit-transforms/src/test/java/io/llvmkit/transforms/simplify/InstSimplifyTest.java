package io.llvmkit.transforms.simplify;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.transforms.Pipelines;
import io.llvmkit.transforms.Refinement;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class InstSimplifyTest {
    @TestFactory
    Stream<DynamicTest> integerIdentitiesRefine() {
        return Refinement.of("instsimplify", """
                add?(x, C) -> x
                sub?(x, C) -> x
                mul?(C, x) -> x
                udiv?(x, C) -> poison
                sdiv?(x, C) -> x
                sdiv?(C, x) -> K
                urem(x, C) -> K
                srem(x, C) -> K
                sdiv?(p, C) -> p
                shl?(x, C) -> poison
                lshr?(C, x) -> K
                ashr?(C, x) -> K
                and(x, C) -> x
                or?(x, C) -> K
                xor(x, x) -> K
                sdiv?(x, x) -> K
                ashr?(x, x) -> K
                or?(x, x) -> x
                add?(xor(x, -1), x) -> K
                and(x, xor(x, -1)) -> K
                add?(y, sub?(x, y)) -> x
                sub?(add?(x, y), x) -> y
                sub?(x, sub?(x, y)) -> y
                mul?(udiv?(x, y), y) -> x
                mul?(sdiv?(x, y), y) -> x
                udiv?(mul?(x, y), y) -> x
                sdiv?(mul?(x, y), y) -> x
                urem(mul?(x, y), y) -> K
                srem(mul?(x, y), y) -> K
                srem(srem(x, y), y) -> srem(x, y)
                lshr?(shl?(x, y), y) -> x
                ashr?(shl?(x, y), y) -> x
                shl?(ashr?(x, y), y) -> x
                xor(xor(x, y), x) -> y
                and(or?(x, y), x) -> x
                or?(or?(x, y), x) -> or(x, y)
                trunc(sext6(x)) -> x
                zext?(trunc2?(x)) -> x
                sext(trunc2?(x)) -> x
                cmp?(x, x) -> K
                cmp?(C, x) -> K
                cmp?(p, C) -> p
                cmp?(zext?(p), C) -> p
                cmp?(sext(xor(p, 1)), C) -> p
                select(p, x, x) -> x
                select(p, x, poison) -> x
                select(p, p, C) -> p
                select(cmp?(x, y), x, y) -> y
                umin(x, C) -> x
                smax(C, x) -> K
                smin(smin(x, y), x) -> smin(x, y)
                fshr(x, y, C) -> y
                """);
    }

    @TestFactory
    Stream<DynamicTest> knownValuesRefine() {
        return Refinement.of("instsimplify", """
                cmp?(and(x, C), D) -> K
                cmp?(add?(x, C), x) -> K
                and(lshr?(x, 2), C) -> lshr(x, K)
                or?(or?(x, C), D) -> or(x, K)
                lshr?(zext?(m), C) -> K
                trunc2?(shl?(x, C)) -> K
                urem(zext(m), C) -> zext(m)
                udiv?(zext(m), C) -> K
                and(cmp?(x, C), cmp?(x, D)) -> K
                or?(cmp?(x, C), cmp?(x, D)) -> K
                select(cmp?(x, C), cmp?(x, D), 0) -> K
                select(cmp?(x, C), 1, cmp?(x, D)) -> K
                """);
    }

    @Test
    void undefDoesNotBecomePoison() {
        String text = """
                define i32 @f(i1 %c, i32 %x, i32 noundef %y) {
                  %a = select i1 %c, i32 %x, i32 undef
                  %b = select i1 %c, i32 %y, i32 undef
                  %r = add i32 %a, %b
                  ret i32 %r
                }
                """;
        assertThat(Pipelines.print("instsimplify", text)).contains("%r = add i32 %a, %y");
    }

    @Test
    void phiKeepsAValueThatDoesNotDominateIt() {
        String text = """
                define i32 @f(i1 %c, i32 %x) {
                entry:
                  br i1 %c, label %then, label %join
                then:
                  %y = add i32 %x, 1
                  br label %join
                dead:
                  %self = add i32 %self, 0
                  br label %join
                join:
                  %a = phi i32 [ poison, %entry ], [ %y, %then ], [ %y, %dead ]
                  %b = phi i32 [ poison, %entry ], [ %x, %then ], [ %x, %dead ]
                  %r = mul i32 %a, %b
                  ret i32 %r
                }
                """;
        assertThat(Pipelines.print("instsimplify", text)).contains("%r = mul i32 %a, %x");
    }

    @Test
    void floatsKeepTheSignOfZeroAndLoadsTheirVolatility() {
        String text = """
                @one = constant float 1.0
                define float @f(float %x) {
                  %one = load float, ptr @one
                  %kept = load volatile float, ptr @one
                  %a = fmul float %x, %one
                  %b = fadd float %a, -0.0
                  %c = fadd float %b, 0.0
                  %d = fadd nsz float %c, 0.0
                  %e = fdiv float %d, %kept
                  ret float %e
                }
                """;
        assertThat(Pipelines.print("instsimplify", text))
                .contains("%c = fadd float %x, 0.000000e+00", "%e = fdiv float %c, %kept");
    }
}
