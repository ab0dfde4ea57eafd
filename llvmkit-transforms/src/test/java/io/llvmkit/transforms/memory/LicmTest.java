package io.llvmkit.transforms.memory;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LicmTest {
    private static final String LOOP = """
            @g = global i32 3
            @h = global i32 4
            define i32 @f(i32 %x) {
            entry:
              br label %loop
            loop:
              %i = phi i32 [0, %entry], [%next, %latch]
              ALWAYS
              %c = icmp sgt i32 %x, %i
              br i1 %c, label %sometimes, label %latch
            sometimes:
              SOMETIMES
              br label %latch
            latch:
              %next = add i32 %i, 1
              %more = icmp ult i32 %next, 4
              br i1 %more, label %loop, label %done
            done:
              %r = load i32, ptr @g
              ret i32 %r
            }
            """;

    /** Returns what stays in the loop. */
    private static String loopAfter(String always, String sometimes) {
        String after = Cases.refined("licm", LOOP.replace("ALWAYS", always).replace("SOMETIMES", sometimes));
        return after.substring(after.indexOf("\nloop:"), after.indexOf("\ndone:"));
    }

    @Test
    void hoistsWhatIsHarmlessButNoDivisionThatMayNotRun() {
        assertThat(loopAfter(
                        "", "%v = load i32, ptr @h\n%m = mul i32 %v, %x\n%d = udiv i32 %m, %x\nstore i32 %d, ptr @g"))
                .doesNotContain("load", "mul")
                .contains("udiv");
    }

    @Test
    void keepsInARegisterWhatIsSureToBeStored() {
        assertThat(loopAfter(
                        "%v = load i32, ptr @g\n%w = add i32 %v, %i\nstore i32 %w, ptr @g", "store i32 %x, ptr @g"))
                .doesNotContain("load", "store");
    }

    @Test
    void addsNoStoreThatAnotherThreadCouldSee() {
        assertThat(loopAfter("", "store i32 %i, ptr @g")).contains("store");
    }

    @Test
    void keepsInMemoryWhatAnotherPointerReads() {
        assertThat(loopAfter(
                        "store i32 %i, ptr @g",
                        "%p = getelementptr i8, ptr @g, i32 %i\n%v = load i8, ptr %p\nstore i8 %v, ptr @h"))
                .contains("store i32 %i, ptr @g");
    }
}
