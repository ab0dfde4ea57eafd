package io.llvmkit.interpreter;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.testing.Guides;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs the examples of {@code docs/interpreter.md}. */
class GuideTest {
    @Test
    void calling() {
        IrModule module = AsmParser.parse("divide.ll", """
                define i32 @divide(i32 %a, i32 %b) {
                  %quotient = sdiv i32 %a, %b
                  ret i32 %quotient
                }
                """);
        Interpreter interpreter = Interpreter.of(module);
        int quotient = interpreter.call("divide", 42, 6).value().asInt();

        Outcome outcome = interpreter.call("divide", 1, 0);
        String report = outcome instanceof Outcome.Failure failure
                ? failure.diagnostic().toString()
                : "";
        assertThat(quotient).isEqualTo(7);
        assertThat(report)
                .startsWith("divide.ll:2:3: error: undefined behaviour: a division by zero [division-by-zero]");
    }

    @Test
    void binding() {
        IrModule module = AsmParser.parse("greet.ll", """
                @count = global i64 0
                declare i64 @length(ptr)
                declare i32 @puts(ptr)
                define void @greet(ptr %name) {
                  call i32 @puts(ptr %name)
                  %n = call i64 @length(ptr %name)
                  store i64 %n, ptr @count
                  ret void
                }
                """);
        Interpreter interpreter = Interpreter.builder(module)
                .bind(
                        "length",
                        call -> call.memory()
                                .readString(call.argument(0).asLong())
                                .length())
                .maxSteps(1_000)
                .build();
        interpreter.call("greet", "world");

        String printed = interpreter.output();
        GuestMemory memory = interpreter.memory();
        long count = memory.load(IntegerType.I64, memory.addressOf("count")).asLong();
        assertThat(printed).isEqualTo("world\n");
        assertThat(count).isEqualTo(5);
    }

    @Test
    void refining() {
        Interpreter interpreter = Interpreter.of(AsmParser.parse("pair.ll", """
                define i1 @before(i8 %x) {
                  %next = add nsw i8 %x, 1
                  %grew = icmp sgt i8 %next, %x
                  ret i1 %grew
                }
                define i1 @after(i8 %x) {
                  ret i1 true
                }
                """));
        boolean sound = true;
        for (Object x : List.of(0, 127, -128, GuestValue.poison(IntegerType.I8))) {
            GuestValue before = interpreter.call("before", x).value();
            sound &= interpreter.call("after", x).value().refines(before);
        }
        assertThat(sound).isTrue();
        assertThat(interpreter
                        .call("before", 127)
                        .value()
                        .refines(interpreter.call("after", 127).value()))
                .isFalse();
    }

    @Test
    void everyExampleOfTheGuideIsHere() throws IOException {
        Guides.assertExamplesAreIn(getClass(), "interpreter.md");
    }
}
