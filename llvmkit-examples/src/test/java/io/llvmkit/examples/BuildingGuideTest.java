package io.llvmkit.examples;

import static io.llvmkit.ir.spec.IntPredicate.SGT;
import static io.llvmkit.ir.type.PointerType.PTR;
import static io.llvmkit.ir.typed.Types.I32;
import static io.llvmkit.ir.typed.Types.I64;
import static io.llvmkit.ir.typed.Types.I8;
import static io.llvmkit.ir.typed.Types.VARARGS;
import static io.llvmkit.ir.typed.Types.VOID;
import static io.llvmkit.ir.typed.Types.i32;
import static io.llvmkit.ir.typed.Types.i64;
import static io.llvmkit.ir.typed.Types.ptr;
import static io.llvmkit.ir.typed.Types.returning;
import static io.llvmkit.ir.typed.Types.varargs;
import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.interpreter.Interpreter;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.target.Triple;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.testing.Guides;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs the examples of {@code docs/building.md}. */
class BuildingGuideTest {
    @Test
    void typedTier() {
        var m = IrModule.create("demo");
        var factorial = m.define("factorial", returning(I32).taking(I32), (b, n) -> {
            var acc = b.variable("acc", i32(1));
            var i = b.variable("i", n);
            b.loop(loop -> {
                loop.breakUnless(b.icmp(SGT, i.get(), i32(1)));
                acc.set(b.mul(acc.get(), i.get()));
                i.set(b.sub(i.get(), i32(1)));
            });
            return b.ret(acc.get());
        });
        var printf = m.declare("printf", returning(I32).taking(ptr(I8), VARARGS));
        m.define("show", returning(VOID).taking(), b -> {
            b.call(printf, b.cString("%d\n"), varargs(b.call(factorial, i32(5))));
            return b.ret(VOID);
        });
        Verifier.verify(m);
        Interpreter interpreter = Interpreter.of(m);
        interpreter.call("show");
        assertThat(interpreter.output()).isEqualTo("120\n");
    }

    @Test
    void pointersAndCrossingOver() {
        var m = IrModule.create("demo");
        m.define("sum", returning(I64).taking(ptr(I32), I32), (b, numbers, count) -> {
            var total = b.variable("total", i64(0));
            b.forRange(i32(0), count, (i, loop) -> total.set(b.add(total, b.sext(b.load(b.offset(numbers, i)), I64))));
            return b.ret(total);
        });
        m.define(
                "bits",
                returning(I32).taking(I32),
                (b, x) -> b.ret(b.dynamic()
                        .intrinsic(Intrinsic.named("llvm.ctpop"), x.value())
                        .as(I32)));
        Interpreter interpreter = Interpreter.of(m);
        assertThat(interpreter.call("sum", "\1\1\1\1\2\2\2\2", 2).value().asLong())
                .isEqualTo(0x03030303);
        assertThat(interpreter.call("bits", 0b10110).value().asInt()).isEqualTo(3);
    }

    @Test
    void dynamicTier() {
        var m = IrModule.create("demo");
        IntegerType word = IntegerType.of(24);
        IrFunction max = m.declare("max", FunctionType.of(word, word, word));
        try (FunctionBuilder b = m.define(max)) {
            BasicBlock done = b.addBlock("done", word);
            Value greater = b.icmp(SGT, b.argument(0), b.argument(1));
            BasicBlock second = b.addBlock("second");
            b.condBr(greater, done.with(b.argument(0)), second);
            b.moveTo(second);
            b.br(done.with(b.argument(1)));
            b.moveTo(done);
            b.ret(b.parameter(done, 0));
        }
        assertThat(Interpreter.of(m).call(max, -4, 3).value().asInt()).isEqualTo(3);
        assertThat(Interpreter.of(m).call(max, 5, 3).value().asInt()).isEqualTo(5);
    }

    @Test
    void structsAndStrings() {
        var m = IrModule.create("demo");
        m.setTarget(Triple.parse("x86_64-pc-linux-gnu"));
        StructType person = StructType.named("Person", PTR, IntegerType.I32);
        IrFunction printf = m.declareIfAbsent("printf", FunctionType.of(IntegerType.I32, List.of(PTR), true));
        try (FunctionBuilder b = m.define(m.declare("main", FunctionType.of(IntegerType.I32)))) {
            Value ada = b.entryAlloca(person);
            b.store(b.cString("Ada"), b.structGep(person, ada, 0));
            b.call(
                    printf,
                    b.cString("%s takes %d bytes\n"),
                    b.load(PTR, ada),
                    b.trunc(b.sizeOf(person), IntegerType.I32));
            b.ret(b.i32(0));
        }
        Interpreter interpreter = Interpreter.of(m);
        interpreter.call("main");
        assertThat(interpreter.output()).isEqualTo("Ada takes 16 bytes\n");
    }

    @Test
    void everyExampleOfTheGuideIsHere() throws IOException {
        Guides.assertExamplesAreIn(getClass(), "building.md");
    }
}
