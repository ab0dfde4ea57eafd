package io.llvmkit.transforms.combine;

import io.llvmkit.transforms.Refinement;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class IntegerFoldsTest {
    @TestFactory
    Stream<DynamicTest> sums() {
        return check("""
                add?(C, x) -> add(x, K)
                add?(p, q) -> xor(p, q)
                sub?(p, q) -> xor(p, q)
                add?(x, x) -> shl(x, K)
                add?(add?(x, C), D) -> add(x, K)
                add?(or?(x, C), D) -> add(x, K)
                add?(sub?(C, x), D) -> sub(K, x)
                add?(xor(x, -1), C) -> sub(K, x)
                add?(sub?(0, y), x) -> sub(x, y)
                add?(sub?(x, y), sub(y, z)) -> sub(x, z)
                sub?(x, C) -> add(x, K)
                sub?(x, sub?(0, y)) -> add(x, y)
                sub?(C, x) -> xor(x, K)
                sub?(C, add?(x, D)) -> sub(K, x)
                sub?(C, xor(x, -1)) -> add(x, K)
                sub?(C, sub?(D, x)) -> add(x, K)
                sub?(0, sub?(x, y)) -> sub(y, x)
                sub?(x, add?(y, x)) -> sub(K, y)
                sub?(sub?(x, y), x) -> sub(K, y)
                sub?(sub(x, z), sub(y, z)) -> sub(x, y)
                sub?(add(x, z), add(z, y)) -> sub(x, y)
                sub?(x, and(x, C)) -> and(x, K)
                add?(mul?(x, C), x) -> mul(x, K)
                sub?(shl?(x, C), mul?(x, D)) -> mul(x, K)
                add?(zext(p), C) -> select(p, K, K)
                sub?(0, zext(p)) -> sext(p)
                """);
    }

    @TestFactory
    Stream<DynamicTest> products() {
        return check("""
                mul?(p, q) -> and(p, q)
                mul?(x, C) -> shl(x, K)
                mul?(x, -1) -> sub(K, x)
                mul?(mul?(x, C), D) -> mul(x, K)
                mul?(shl?(x, 1), D) -> mul(x, K)
                mul?(sub?(0, x), C) -> mul(x, K)
                udiv?(x, C) -> lshr(x, K)
                urem(x, C) -> and(x, K)
                udiv?(udiv?(x, 3), D) -> udiv(x, K)
                udiv?(mul?(x, C), 3) -> shl(x, K)
                udiv?(x, shl?(1, y)) -> lshr(x, y)
                urem(zext(m), zext(n)) -> zext(urem(m, n))
                udiv?(zext6(x), C) -> zext(udiv(x, K))
                sdiv?(x, C) -> ashr(x, K)
                sdiv?(x, -1) -> sub(K, x)
                sdiv?(zext(m), zext(n)) -> zext(udiv(m, n))
                srem(lshr(x, 1), C) -> urem(lshr(x, K), K)
                """);
    }

    @TestFactory
    Stream<DynamicTest> shifts() {
        return check("""
                shl?(shl?(x, 1), D) -> shl(x, K)
                lshr?(lshr?(x, 1), D) -> lshr(x, K)
                ashr?(ashr?(x, 2), D) -> ashr(x, K)
                lshr?(shl?(x, 2), 2) -> and(x, K)
                lshr?(shl?(x, C), 2) -> lshr(x, K)
                lshr?(shl?(x, 2), 1) -> shl(x, K)
                ashr?(shl?(x, 1), 2) -> ashr(x, K)
                ashr?(shl?(x, 2), 1) -> shl(x, K)
                shl?(lshr?(x, 1), 1) -> and(x, K)
                shl?(lshr?(x, 2), 1) -> lshr(x, K)
                shl?(ashr?(x, 2), 1) -> ashr(x, K)
                shl?(ashr?(x, 1), 2) -> shl(x, K)
                shl?(mul?(x, C), 1) -> mul(x, K)
                ashr?(shl(zext(m), 2), C) -> sext(m)
                ashr?(lshr(x, 1), y) -> lshr(lshr(x, K), y)
                or?(shl?(and(x, C), 1), and(lshr(x, 1), D)) -> or(shl(and(x, K), K), and(lshr(x, K), K))
                or(or(shl(x, 3), lshr(x, 3)), or(and(shl(x, 1), C), and(lshr(x, 1), 2))) -> bitreverse(x)
                or?(shl?(x, 1), lshr?(y, C)) -> fshl(x, y, K)
                or?(lshr?(x, z), shl(y, sub(C, z))) -> fshr(y, x, z)
                or(shl(x, z), lshr(x, and(sub(0, z), C))) -> fshl(x, x, z)
                or(shl(x, and(z, C)), lshr(x, and(sub(0, z), 3))) -> fshl(x, x, and(z, K))
                """);
    }

    @TestFactory
    Stream<DynamicTest> bits() {
        return check("""
                and(and(x, C), D) -> and(x, K)
                or?(or?(x, C), D) -> or(x, K)
                xor(xor(x, C), D) -> xor(x, K)
                and(or?(x, C), D) -> and(x, K)
                or?(and(x, C), D) -> or(x, K)
                and(add?(x, C), D) -> and(x, K)
                and(sub?(shl(y, 1), and(x, 3)), C) -> and(sub(shl(y, K), x), K)
                and(mul?(x, or(y, 4)), C) -> and(mul(x, y), K)
                and(xor(shl(y, 2), x), C) -> and(x, K)
                and(sext(m), C) -> zext(m)
                and(ashr?(x, 2), C) -> lshr(x, K)
                and(lshr?(xor(x, C), 1), 3) -> and(lshr(x, K), K)
                shl?(and(x, C), 2) -> shl(x, K)
                ashr?(or?(x, C), 2) -> ashr(x, K)
                xor(zext(m), zext(n)) -> zext(xor(m, n))
                or?(sext(m), sext(n)) -> sext(or(m, n))
                xor(sext(m), C) -> sext(xor(m, K))
                and(zext(m), C) -> zext(and(m, K))
                and(xor(x, -1), xor(y, -1)) -> xor(or(x, y), K)
                xor(ashr?(x, z), ashr?(y, z)) -> ashr(xor(x, y), z)
                or?(and(x, z), and(z, y)) -> and(or(x, y), z)
                and(or?(x, z), or?(y, z)) -> or(and(x, y), z)
                xor(xor(x, z), xor(y, z)) -> xor(x, y)
                xor(and(x, y), or?(x, y)) -> xor(x, y)
                or?(xor(x, y), and(x, y)) -> or(x, y)
                and(or?(xor(x, -1), y), x) -> and(x, y)
                or?(and(x, y), and(x, xor(y, -1))) -> x
                xor(xor(xor(x, -1), y), y) -> xor(x, K)
                xor(cmp?(x, y), 1) -> sle(x, y)
                xor(add?(x, C), -1) -> sub(K, x)
                xor(sub?(C, x), -1) -> add(x, K)
                xor(and(eq(x, y), xor(p, 1)), 1) -> or(ne(x, y), p)
                xor(select(eq(x, 1), ult(y, 2), 0), 1) -> select(ne(x, K), K, ugt(y, K))
                """);
    }

    @TestFactory
    Stream<DynamicTest> casts() {
        return check("""
                zext6?(zext?(m)) -> zext(m)
                sext6(zext?(m)) -> zext(m)
                sext6(sext(m)) -> sext(m)
                trunc1?(trunc2?(x)) -> trunc(x)
                trunc3?(sext(m)) -> sext(m)
                trunc1?(zext?(m)) -> trunc(m)
                zext?(trunc2?(x)) -> and(x, K)
                zext6?(trunc2?(x)) -> zext(x)
                zext3?(trunc2?(lshr(x, C))) -> trunc(lshr(x, K))
                sext6(trunc2?(ashr(x, C))) -> sext(ashr(x, K))
                zext?(and(trunc3?(x), C)) -> and(x, K)
                sext6(lshr(x, C)) -> zext(lshr(x, K))
                zext?(cmp?(x, 0)) -> lshr(x, K)
                sext(cmp?(x, 0)) -> ashr(x, K)
                trunc2?(and(x, C)) -> trunc(x)
                trunc2?(add?(zext(m), sext(n))) -> add(m, n)
                trunc2?(sub?(zext(m), x)) -> sub(m, trunc(x))
                trunc?(mul?(sext6(x), C)) -> mul(x, K)
                trunc(shl?(zext6(x), C)) -> shl(x, K)
                trunc(lshr(zext6(x), C)) -> lshr(x, K)
                trunc(lshr(sext6(x), C)) -> trunc(lshr(sext(x), K))
                trunc(ashr(sext6(x), C)) -> ashr(x, K)
                trunc2?(select(p, zext(m), C)) -> select(p, m, K)
                """);
    }

    @TestFactory
    Stream<DynamicTest> comparisons() {
        return check("""
                cmp?(C, x) -> sgt(x, K)
                cmp?(p, C) -> xor(p, K)
                cmp?(p, q) -> xor(p, q)
                cmp?(zext?(p), C) -> xor(p, K)
                cmp?(zext6?(x), C) -> ult(x, K)
                cmp?(sext(m), C) -> slt(m, K)
                cmp?(zext?(m), zext(n)) -> ule(m, n)
                cmp?(sext(m), sext(n)) -> sle(m, n)
                cmp?(trunc3?(x), C) -> slt(x, K)
                cmp(trunc2?(x), trunc2?(y)) -> ugt(x, y)
                cmp?(add?(x, C), D) -> slt(x, K)
                cmp?(add(x, C), D) -> ugt(x, K)
                cmp?(xor(x, C), D) -> ne(x, K)
                cmp?(xor(x, -1), D) -> sgt(x, K)
                cmp?(sub?(C, x), D) -> eq(x, K)
                cmp(sub?(x, y), 0) -> sge(x, y)
                cmp(xor(x, y), 0) -> eq(x, y)
                cmp(and(x, C), 0) -> ugt(x, K)
                cmp(and(x, 1), C) -> trunc(x)
                eq(and(lshr?(x, 1), C), 0) -> eq(and(x, K), K)
                cmp(mul?(x, 3), D) -> eq(x, K)
                cmp(mul?(x, C), D) -> slt(x, K)
                cmp(shl?(x, C), 4) -> ugt(x, K)
                cmp(lshr?(x, 1), D) -> ugt(x, K)
                eq(lshr?(x, C), 0) -> ult(x, K)
                cmp(ashr?(x, 1), D) -> sgt(x, K)
                cmp(udiv?(x, 3), D) -> ult(x, K)
                cmp(udiv?(x, C), D) -> ugt(x, K)
                cmp(sdiv?(x, 3), D) -> slt(x, K)
                cmp(sdiv?(x, C), D) -> ne(x, K)
                cmp(add?(x, y), x) -> eq(y, K)
                cmp(add?(x, 1), add?(y, 1)) -> slt(x, y)
                cmp(xor(x, C), xor(y, C)) -> eq(x, y)
                cmp(sub?(x, z), sub.nsw(y, z)) -> slt(x, y)
                cmp(shl?(x, 1), shl?(y, 1)) -> ugt(x, y)
                cmp(ashr?(x, 1), ashr?(y, 1)) -> ult(x, y)
                cmp(lshr?(x, 1), lshr?(y, 1)) -> ult(x, y)
                cmp(sdiv.exact(x, C), sdiv.exact(y, C)) -> eq(x, y)
                """);
    }

    @TestFactory
    Stream<DynamicTest> conditions() {
        return check("""
                and(cmp?(x, C), cmp?(x, D)) -> ult(add(x, K), K)
                or?(eq(x, C), eq(x, 5)) -> ult(add(x, K), K)
                select(cmp?(x, C), 1, cmp?(add?(x, E), D)) -> ult(add(x, K), K)
                select(cmp?(add?(x, E), C), cmp?(x, D), 0) -> ult(add(x, K), K)
                select(cmp?(add?(x, E), C), cmp?(add?(x, E), D), 0) -> ult(add(x, K), K)
                or(cmp(x, y), cmp(y, x)) -> sle(x, y)
                select(cmp?(x, y), cmp?(y, x), 0) -> eq(x, y)
                and(eq(x, 0), cmp(y, 0)) -> eq(or(x, y), K)
                select(eq(x, 0), eq(y, 0), 0) -> select(eq(x, K), eq(y, K), K)
                select(ne(and(x, 2), 0), 1, ne(and(x, C), 0)) -> ne(and(x, K), K)
                """);
    }

    @TestFactory
    Stream<DynamicTest> selects() {
        return check("""
                select(xor(p, 1), x, y) -> select(p, y, x)
                select(p, select(p, x, y), z) -> select(p, x, z)
                select(p, C, D) -> select(p, K, K)
                select(p, C, 0) -> sext(p)
                select(eq(x, 3), 0, C) -> zext(ne(x, K))
                select(eq(x, 3), C, q) -> select(ne(x, K), q, K)
                select(cmp?(x, y), x, y) -> umin(x, y)
                select(cmp?(x, y), y, x) -> smax(x, y)
                select(cmp(x, 3), x, D) -> umax(x, K)
                select(cmp(x, C), D, x) -> smin(x, K)
                select(slt(x, C), sub?(0, x), x) -> abs(x, K)
                select(sgt(x, C), x, sub?(0, x)) -> abs(x, K)
                select(p, add?(x, y), add?(x, 1)) -> add(x, select(p, y, K))
                select(p, shl?(x, 1), shl?(y, 1)) -> shl(select(p, x, y), K)
                add?(select(p, C, D), E) -> select(p, K, K)
                udiv(C, select(p, D, E)) -> udiv(K, select(p, K, K))
                sdiv(select(p, C, D), E) -> select(p, K, K)
                cmp?(select(p, C, D), E) -> p
                cmp?(select(p, x, 2), E) -> select(p, eq(x, K), K)
                zext6?(select(p, C, D)) -> select(p, K, K)
                umin(umin(C, x), D) -> umin(x, K)
                """);
    }

    private static Stream<DynamicTest> check(String table) {
        return Refinement.of("instcombine", table);
    }
}
