package io.llvmkit.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.testing.Guides;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class IrStructProcessorTest {
    private static final String HEADER =
            "package demo; import io.llvmkit.ir.*; import io.llvmkit.ir.typed.*; import io.llvmkit.ir.typed.Types.*; import static io.llvmkit.ir.typed.Types.*;";

    @Test
    void recordsBecomeStructs() throws Exception {
        String text = run("""
            @IrStruct record Point(int x, int y) {}
            @IrStruct(name = "wire.header", packed = true) record Header(byte kind, @IrStruct.Name("size") long n) {}
            @IrStruct record Node(Point at, Ptr<Node> nextNode, Ptr<Struct<Demo.Inner>> inner) { static int ignored; }
            @IrStruct record Empty() {}
            public class Demo {
                @IrStruct public record Inner(boolean a, short b, char c, float d, double e, I128 f, F16 g, Ptr<Node> h,
                        @IrStruct.Length({2, 3}) Point[][] i, IntVec<N4, I32> j, FloatVec<N2, F64> k, PtrIn<I8, N3> l,
                        Struct<Empty> m) {}
                public static void build(IrModule m) {
                    var sum = m.define("sum", returning(I32).taking(PointIr.STRUCT.spread()),
                            (b, p) -> b.ret(b.add(b.get(p, PointIr.X), b.get(p, PointIr.Y))));
                    m.define("next", returning(I32).taking(ptr(NodeIr.STRUCT)), (b, node) -> {
                        var at = b.field(b.load(b.field(node, NodeIr.NEXT_NODE)), NodeIr.AT);
                        return b.ret(b.call(sum, spread(PointIr.of(b.load(b.field(at, PointIr.Y)), i32(1)))));
                    });
                    m.define("size", returning(I64).taking(ptr(HeaderIr.STRUCT), Demo_InnerIr.STRUCT),
                            (b, header, inner) -> b.ret(b.load(b.field(header, HeaderIr.SIZE))));
                }
            }
            """);
        assertThat(text)
                .contains(
                        "%Point = type { i32, i32 }",
                        "%wire.header = type <{ i8, i64 }>",
                        "%Node = type { %Point, ptr, ptr }",
                        "%Inner = type { i1, i16, i16, float, double, i128, half, ptr, [2 x [3 x %Point]], <4 x i32>, <2 x double>, ptr addrspace(3), %Empty }",
                        "define i32 @sum(i32 %x, i32 %y)",
                        "%nextNode.addr = getelementptr inbounds nuw %Node, ptr %0, i32 0, i32 1",
                        "load i64, ptr %size.addr, align 1")
                .containsPattern("call i32 @sum\\(i32 %\\d, i32 1\\)");
    }

    @Test
    void theGuideRuns() throws Exception {
        String records = """
            @IrStruct record Point(int x, int y) {}
            @IrStruct(name = "struct.path", packed = true)
            record Path(Point start, @IrStruct.Length(4) short[] steps, Ptr<Path> next) {}
            """;
        String code = """
            var sum = m.define("sum", returning(I32).taking(PointIr.STRUCT.spread()),
                    (b, p) -> b.ret(b.add(b.get(p, PointIr.X), b.get(p, PointIr.Y))));
            m.define("start", returning(I32).taking(ptr(PathIr.STRUCT)),
                    (b, path) -> b.ret(b.call(sum, spread(b.load(b.field(path, PathIr.START))))));
            """;
        assertThat(run(records + "public class Demo { public static void build(IrModule m) {" + code + "}}"))
                .contains("%struct.path = type <{ %Point, [4 x i16], ptr }>", "call i32 @sum(i32 %");
        Guides.assertExamplesAreIn(getClass(), "structs.md");
    }

    /** Each line holds one declaration, and after {@code //} a part of the error that it must get. */
    @Test
    void errorsAreOnTheOffendingElement() {
        assertErrors("""
            @IrStruct class NoRecord {} // needs a record
            @IrStruct record Generic<T>(int x) {} // type parameters
            class Outer { @IrStruct private record Hidden(int x) {} } // cannot be private
            record Plain(@IrStruct.Length(1) int[] x) {} // belongs on a component
            @IrStruct record Many(
                int fine,
                String text, // java.lang.String has no IR type
                Plain plain, // demo.Plain has no IR type
                Struct<Plain> wrapped, // not an @IrStruct record
                int[] unsized, // needs @IrStruct.Length
                @IrStruct.Length(2) int[][] half, // needs @IrStruct.Length
                @IrStruct.Length(2) int scalar, // more lengths
                @IrStruct.Length(-1) int[] negative, // cannot have the length -1
                Ptr raw, // needs its type arguments
                Ptr<?> wild, // has no IR type
                IntVec<N4, F32> mixed, // cannot have
                IntVec<I8, I8> lanes, // not one of the numbers
                @IrStruct.Name("a b") int spaced, // not a Java name
                @IrStruct.Name("fine") int twice, // FINE is taken
                int struct, // STRUCT is taken
                Many self) {} // would contain itself
            @IrStruct record Hen(@IrStruct.Length(1) Egg[] eggs) {} // would contain itself
            @IrStruct record Egg(Struct<Hen> hen) {} // would contain itself
            """);
    }

    @Test
    void javacChecksTheUseOfWhatIsWritten() {
        assertErrors("""
            @IrStruct record Point(int x, long y) {}
            @IrStruct record Size(int x) {}
            class Demo { void build(TypedBuilder<I32> b, Typed<Ptr<Struct<Point>>> p) {
                PointIr.of(i32(1), i64(2));
                PointIr.of(i32(1), i32(2)); // incompatible types
                b.field(p, PointIr.X);
                b.field(p, SizeIr.X); // cannot be applied
                b.store(i64(1), b.field(p, PointIr.Y));
                b.store(i32(1), b.field(p, PointIr.Y)); // store
            }}
            """);
    }

    private static void assertErrors(String source) {
        Map<Long, String> errors = new TreeMap<>();
        compile(source)
                .errors()
                .forEach(error -> errors.merge(error.getLineNumber(), error.getMessage(Locale.ROOT), String::concat));
        long number = 0;
        for (String line : source.lines().toList()) {
            String error = errors.remove(++number);
            if (line.contains("// ")) {
                assertThat(error).as(line + errors).contains(line.substring(line.indexOf("// ") + 3));
            } else {
                assertThat(error).as(line).isNull();
            }
        }
        assertThat(errors).isEmpty();
    }

    private static Compilation compile(String source) {
        return Compiler.javac()
                .withProcessors(new IrStructProcessor())
                .withOptions("-Xlint:unchecked,processing")
                .compile(JavaFileObjects.forSourceString("demo.Demo", HEADER + source));
    }

    /** Compiles a class {@code Demo}, and returns the module that it builds. */
    private static String run(String source) throws ReflectiveOperationException {
        Compilation compiled = compile(source);
        assertThat(compiled.diagnostics()).isEmpty();
        var loader = new ClassLoader(IrStructProcessorTest.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                var file = compiled.generatedFile(
                        javax.tools.StandardLocation.CLASS_OUTPUT, name.replace('.', '/') + ".class");
                try (InputStream in =
                        file.orElseThrow(ClassNotFoundException::new).openInputStream()) {
                    byte[] bytes = in.readAllBytes();
                    return defineClass(name, bytes, 0, bytes.length);
                } catch (IOException failure) {
                    throw new ClassNotFoundException(name, failure);
                }
            }
        };
        IrModule module = IrModule.create("demo");
        loader.loadClass("demo.Demo").getMethod("build", IrModule.class).invoke(null, module);
        assertThat(Verifier.check(module)).isEmpty();
        return module.toString();
    }
}
