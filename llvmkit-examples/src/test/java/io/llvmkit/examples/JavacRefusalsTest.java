package io.llvmkit.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each mistake that javac must refuse, beside a twin that differs only in not making it. */
class JavacRefusalsTest {
    private static final String CONTEXT = """
        import static io.llvmkit.ir.typed.Types.*;
        import static io.llvmkit.ir.spec.IntPredicate.*;
        import static io.llvmkit.ir.spec.FloatPredicate.OLT;
        import io.llvmkit.ir.*;
        import io.llvmkit.ir.typed.*;
        class Cases {
            interface Point {} interface Size {}
            IrModule m; TypedBuilder<I32> b; TypedBuilder<Nothing> procedure; Value untyped;
            Typed<I1> flag; Typed<I8> small; Typed<I32> x; Typed<I64> big; Typed<F32> f; Typed<F64> d;
            Typed<Ptr<I32>> p; Typed<Ptr<I8>> text; Typed<PtrIn<I32, N1>> p1; Typed<PtrIn<I32, N3>> p3;
            Typed<IntVec<N4, I32>> v4; Typed<IntVec<N8, I32>> v8; Typed<IntVec<N4, I64>> w4; Typed<FloatVec<N4, F32>> f4;
            Typed<Array<I32>> row; Typed<Ptr<Array<I32>>> rowAt;
            Typed<Struct<Point>> point; Typed<Ptr<Struct<Point>>> pointAt; Typed<PtrIn<Struct<Point>, N3>> pointIn3;
            Typed<Struct<Size>> size; Field<Point, I32> px; Field<Size, I32> width;
            TypedFunction<Fn.Of2<I32, I32, I64>> two; Typed<Ptr<Fn.Of1<I32, I32>>> indirect;
            TypedFunction<Fn.Of0<Nothing>> effect; TypedFunction<Fn.Of0<I32>> source;
            TypedFunction<Fn.Of2<I32, Ptr<I8>, Varargs>> printf; TypedFunction<Fn.Of1<I32, Spread<Point>>> norm;
        """;

    /** A name, and a statement in which {@code [right|wrong]} marks the difference. */
    private static final List<String> CASES = """
        mixed widths: b.add(x, [x|big])
        a literal of another width: b.mul(x, [i32|i64](1))
        mixed widths in a comparison: b.icmp(SLT, x, [x|big])
        mixed widths in a select: b.select(flag, x, [x|big])
        mixed widths in a choice: b.choose(flag, () -> x, () -> [x|big])
        mixed widths in a range: b.forRange(i32(0), [x|big], (i, loop) -> {})
        mixed widths in a variable: b.variable("v", x).set([x|big])
        a dynamic value: b.add(x, [untyped.as(I32)|untyped])
        mixed float kinds: b.fadd(f, [f|d])
        mixed float kinds in a comparison: b.fcmp(OLT, d, [d|f])
        integer arithmetic on floats: b.[fadd|add](f, f)
        float arithmetic on integers: b.[mul|fmul](x, x)
        a condition that is no i1: b.ifThen([flag|x], () -> {})
        a vector as a condition: b.loop(loop -> loop.breakIf([b.isZero(x)|b.isZero(v4)]))
        a narrowing zext: b.zext(x, [I64|I8])
        a zext to the same width: b.zext(small, [I16|I8])
        a narrowing sext: b.sext(big, [I128|I32])
        a widening trunc: b.trunc(x, [I1|I64])
        a trunc to the same width: b.trunc(x, [I16|I32])
        a zext of a float: b.zext([x|f], I64)
        a narrowing fpext: b.fpExt(f, [F64|F16])
        a widening fptrunc: b.fpTrunc(f, [BF16|F64])
        a narrowing zext of a vector: b.zext(v4, intVector(N4, [I64|I8]))
        a zext to other lanes: b.zext(v4, intVector([N4|N8], I64))
        a conversion of a vector to a scalar: b.siToFp(v4, [floatVector(N4, F32)|F32])
        mixed address spaces in a comparison: b.icmp(EQ, p1, [p1|p3])
        mixed address spaces in a select: b.select(flag, p, [p|p3])
        mixed address spaces in a store: b.store([p1|p3], b.alloca(ptr(I32, N1)))
        a field in another address space: b.icmp(EQ, b.fieldIn(pointIn3, px), [p3|p1])
        an addrspacecast to another pointee: b.addrSpaceCast(p3, ptr([I32|I8]))
        mixed lanes: b.add(v4, [v4|v8])
        mixed elements: b.add(v4, [v4|w4])
        a mask of other lanes: b.selectLanes(b.isZero([v4|v8]), f4, f4)
        a wrong element in a vector: b.insertElement(v4, [x|big], 0)
        a wrong element out of a vector: b.add(b.extractElement([v4|w4], 0), x)
        a wrong element in a splat: b.splat(floatVector(N4, F32), [f|d])
        a wrong element in a vector literal: vectorOf(intVector(N2, I32), x, [x|big])
        a shuffle of mixed vectors: b.shuffleVector(v4, [v4|v8], intVector(N2, I32), 0, 1)
        a wrong element in an array: b.with(row, 0, [x|big])
        a wrong element out of an array: b.add(b.get(row, 0), [x|big])
        a wrong element in an array literal: arrayOf(I32, x, [x|f])
        a wrong element stored in an array: b.store([x|big], b.element(rowAt, x))
        a store of another type: b.store([x|big], p)
        a load from a number: b.load([p|big])
        a load from a function: b.load([p|indirect])
        a field of another struct: b.field(pointAt, [px|width])
        a field of another struct value: b.get([point|size], px)
        a wrong value for a field: b.with(point, px, [x|big])
        too few arguments: b.call(two, x[, big|])
        too many arguments: b.call(two, x, big[|, x])
        a wrong argument: b.call(two, x, [big|x])
        too few arguments through a pointer: b.call(indirect[, x|])
        a wrong argument through a pointer: b.call(indirect, [x|f])
        a call of data: b.call([indirect|p], x)
        a wrong fixed argument before varargs: b.call(printf, [text|x], varargs(x, d))
        a missing fixed argument before varargs: b.call(printf, [text, |]varargs(text))
        a spread of another struct: b.call(norm, spread([point|size]))
        a void result as an operand: b.add(x, b.call([source|effect]))
        a void result in a variable: b.variable("v", b.call([source|effect]))
        a void result as an argument: b.call(indirect, b.call([source|effect]))
        a void result among varargs: b.call(printf, text, varargs(b.call([source|effect])))
        a void result returned as a value: b.ret(b.call([source|effect]))
        a ret of another type: b.ret([x|big])
        a ret without the value: b.ret([x|VOID])
        a ret of a value from a void function: procedure.ret([VOID|x])
        a wrong ret in a definition: m.define("g", returning(I32).taking(I32, I64), (c, i, j) -> c.ret([i|j]))
        a body without a ret: m.define("g", returning(VOID).taking(), c -> {[ return c.ret(VOID); |]})
        a body with too few parameters: m.define("g", returning(I32).taking(I32), (c[, i|]) -> c.ret(x))
        """.lines().toList();

    @TestFactory
    Stream<DynamicTest> eachMistakeIsRefusedAndItsTwinIsNot() {
        // One run of javac for all: a case is a line, and a method of its own.
        Map<Long, String> twins = errorsByCase("$1");
        Map<Long, String> mistakes = errorsByCase("$2");
        assertThat(twins).isEmpty();
        return IntStream.range(0, CASES.size())
                .mapToObj(i -> DynamicTest.dynamicTest(
                        CASES.get(i),
                        () -> assertThat(mistakes.get((long) i))
                                .as(CASES.get(i))
                                .matches("compiler\\.err\\.(cant\\.apply\\.symbols?|prob\\.found\\.req)")));
    }

    private static Map<Long, String> errorsByCase(String side) {
        var source = new StringBuilder(CONTEXT);
        for (int i = 0; i < CASES.size(); i++) {
            String statement = CASES.get(i).split(": ", 2)[1].replaceAll("\\[(.*?)\\|(.*?)]", side);
            source.append("void case" + i + "() { " + statement + "; }\n");
        }
        Compilation compiled = Compiler.javac()
                .withOptions("-proc:none", "-Xmaxerrs", "1000")
                .compile(JavaFileObjects.forSourceString("Cases", source + "}"));
        long first = CONTEXT.lines().count() + 1;
        Map<Long, String> errors = new TreeMap<>();
        compiled.errors().forEach(error -> errors.put(error.getLineNumber() - first, error.getCode()));
        return errors;
    }
}
