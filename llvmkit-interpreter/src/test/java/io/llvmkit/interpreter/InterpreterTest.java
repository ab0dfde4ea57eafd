package io.llvmkit.interpreter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.support.number.ApInt;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class InterpreterTest {
    private final IrModule module = AsmParser.parse("test.ll", """
            @tag = constant i8 0
            declare i32 @host(i32)
            declare i32 @personality(...)
            declare ptr @malloc(i64)
            define i32 @down(i32 %n) {
              %done = icmp eq i32 %n, 0
              br i1 %done, label %stop, label %more
            stop:
              ret i32 0
            more:
              %m = sub i32 %n, 1
              %r = call i32 @down(i32 %m)
              %s = add i32 %r, 1
              ret i32 %s
            }
            define void @spin() {
              br label %loop
            loop:
              br label %loop
            }
            define void @hoard() {
              br label %loop
            loop:
              call ptr @malloc(i64 1000)
              br label %loop
            }
            define i32 @plain(i32 %n) {
              %r = call i32 @host(i32 %n)
              ret i32 %r
            }
            define i32 @guarded() personality ptr @personality {
              %r = invoke i32 @plain(i32 0) to label %fine unwind label %caught
            fine:
              ret i32 %r
            caught:
              %pad = landingpad { ptr, i32 } catch ptr @tag
              %thrown = extractvalue { ptr, i32 } %pad, 0
              %number = ptrtoint ptr %thrown to i32
              ret i32 %number
            }
            define { <2 x i8>, double, i128 } @same({ <2 x i8>, double, i128 } %x) {
              ret { <2 x i8>, double, i128 } %x
            }
            define i64 @pick(i32 %n, ...) {
              %list = alloca ptr
              call void @llvm.va_start(ptr %list)
              %skipped = va_arg ptr %list, double
              %r = va_arg ptr %list, i64
              ret i64 %r
            }
            """);

    @Test
    void deepRecursionUsesNoJavaStack() {
        Interpreter interpreter = Interpreter.of(module);
        assertThat(interpreter.call("down", 300_000).value().asInt()).isEqualTo(300_000);
        assertThat(interpreter.steps()).isEqualTo(300_000 * 6 + 3);
    }

    @Test
    void eachLimitStopsARunAndTheNextOneStartsAfresh() {
        Interpreter interpreter = Interpreter.builder(module)
                .maxSteps(10_000)
                .maxCallDepth(50)
                .maxMemory(100_000)
                .build();
        assertThat(ruleOf(interpreter.call("spin"))).isEqualTo("step-limit");
        assertThat(ruleOf(interpreter.call("down", 50))).isEqualTo("call-depth-limit");
        assertThat(interpreter.call("down", 49).value().asInt()).isEqualTo(49);
        assertThat(ruleOf(interpreter.call("hoard"))).isEqualTo("memory-limit");
    }

    @Test
    void recursionThroughJavaIsLimitedAndShowsInTheStack() {
        Outcome outcome = withHost(call -> call.callBack(call.memory().addressOf("plain"), 1))
                .call("plain", 1);
        assertThat(ruleOf(outcome)).isEqualTo("call-depth-limit");
        assertThat(((Outcome.Failure) outcome).stack())
                .hasSize(64)
                .allMatch(entry -> entry.toString().equals("@plain: %r = call i32 @host(i32 %n)"));
    }

    @Test
    void javaCanThrowIntoTheProgramAndEndIt() {
        Interpreter tagged = withHost(call -> {
            throw call.raise(77, call.memory().addressOf("tag"));
        });
        assertThat(tagged.call("guarded").value().asInt()).isEqualTo(77);
        Interpreter other = withHost(call -> {
            throw call.raise(77, 0);
        });
        assertThat(other.call("guarded")).isEqualTo(new Outcome.Unwound(77));
        Interpreter exiting = withHost(call -> {
            throw call.exit(5);
        });
        assertThat(exiting.call("guarded")).isEqualTo(new Outcome.Exited(5));
    }

    @Test
    void valuesGoInAndComeOut() {
        Interpreter interpreter = Interpreter.of(module);
        List<Object> argument =
                List.of(List.of(255, GuestValue.poison(IntegerType.I8)), 1.5, BigInteger.ONE.shiftLeft(100));
        List<GuestValue> members = interpreter.call("same", argument).value().members();
        assertThat(members.get(0)).hasToString("<2 x i8> <i8 -1, i8 poison>");
        assertThat(members.get(1).asDouble()).isEqualTo(1.5);
        assertThat(members.get(2).bits()).isEqualTo(ApInt.oneBitSet(128, 100));
        assertThat(interpreter.call("pick", 2, 0.5, -9L).value().asLong()).isEqualTo(-9);
    }

    @Test
    void mistakesOfTheCallerAreRefused() {
        Interpreter interpreter = Interpreter.of(module);
        assertThatThrownBy(() -> interpreter.call("down", 1L << 32)).hasMessageContaining("not a value of type i32");
        assertThatThrownBy(() -> interpreter.call("down")).hasMessageContaining("argument-count");
        assertThatThrownBy(() -> interpreter.call("up")).hasMessageContaining("no function @up");
        assertThatThrownBy(() -> interpreter.call("plain", 1).value()).hasMessageContaining("@host is only declared");
        module.addVariable("late", Linkage.PRIVATE, module.constants().i8(0));
        assertThatThrownBy(() -> interpreter.call("down", 1)).hasMessageContaining("stale-proof");
    }

    @Test
    void objectsKeepTheirContentAsOthersComeAndGo() {
        for (String layout : List.of("e", "e-p:32:32")) {
            GuestMemory memory = Interpreter.of(AsmParser.parse("empty.ll", "target datalayout = \"" + layout + "\""))
                    .memory();
            var random = new Random(1);
            List<Long> ends = new ArrayList<>();
            for (int i = 0; i < 20_000; i++) {
                int size = Long.BYTES + random.nextInt(i % 100 == 0 ? 200_000 : 100);
                long start = memory.allocate(size);
                long end = start + size - Long.BYTES;
                memory.store(IntegerType.I64, end, end);
                if (random.nextBoolean()) {
                    memory.free(start);
                } else {
                    ends.add(end);
                }
            }
            assertThat(ends).allMatch(end -> memory.load(IntegerType.I64, end).asLong() == end);
        }
    }

    private Interpreter withHost(HostFunction host) {
        return Interpreter.builder(module).bind("host", host).build();
    }

    private static String ruleOf(Outcome outcome) {
        return ((Outcome.OutOfFuel) outcome).diagnostic().rule();
    }
}
