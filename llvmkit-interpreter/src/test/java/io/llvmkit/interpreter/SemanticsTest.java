package io.llvmkit.interpreter;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.asmparser.AsmParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row is a body, with {@code ;} between its lines, and what the language reference says that it gives. */
class SemanticsTest {
    private static final String PRELUDE = """
            @g = global [2 x i32] [i32 1, i32 2]
            @k = constant i8 1
            @outside = external global i32
            @weak = extern_weak global i32
            @chosen = ifunc i32 (), ptr @choose
            declare ptr @malloc(i64)
            declare void @free(ptr)
            declare i32 @puts(ptr)
            declare void @abort()
            declare i32 @fopen(ptr)
            define ptr @choose() { ret ptr @seven }
            define i32 @seven() { ret i32 7 }
            define ptr @escape() { %a = alloca i32  ret ptr %a }
            define void @strict(i32 noundef %x) { ret void }
            define i8 @small(i8 range(i8 0, 4) %x) { ret i8 %x }
            define void @never() noreturn { ret void }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %r = add nsw i8 127, 1 | i8 poison
            %r = add nuw i8 127, 1 | i8 -128
            %r = sub nuw i128 0, 1 | i128 poison
            %r = mul i128 18446744073709551616, 3 | i128 55340232221128654848
            %r = shl <2 x i8> <i8 1, i8 1>, <i8 8, i8 7> | <2 x i8> <i8 poison, i8 -128>
            %r = sdiv exact i8 7, 2 | i8 poison
            %r = srem i8 -7, 2 | i8 -1
            %r = or disjoint i8 3, 1 | i8 poison
            %r = and i8 poison, 0 | i8 poison
            %r = freeze i8 poison | i8 0
            %r = select i1 true, i8 1, i8 poison | i8 1
            %r = select i1 poison, i8 1, i8 1 | i8 poison
            %r = icmp samesign ult i8 1, -1 | i1 poison
            %r = icmp slt i64 -1, 1 | i1 true
            %r = icmp ult i64 -1, 1 | i1 false
            %r = icmp slt i1 true, false | i1 true
            %r = icmp eq ptr @weak, null | i1 true
            %r = trunc nsw i16 128 to i8 | i8 poison
            %r = zext nneg i8 -1 to i16 | i16 poison
            %r = fptoui double -1.0 to i8 | i8 poison
            %r = fptoui double 255.5 to i8 | i8 -1
            %r = uitofp i8 -1 to float | float 2.550000e+02
            %r = fdiv nnan double 0.0, 0.0 | double poison
            %r = fdiv ninf double 1.0, 0x7FF0000000000000 | double poison
            %r = fadd half 0xH3C00, 0xH3C00 | half 0xH4000
            %r = fcmp nnan oeq float 0x7FF8000000000000, 0.0 | i1 poison
            %r = fneg float 0.0 | float -0.000000e+00
            %r = bitcast <4 x i8> <i8 1, i8 2, i8 poison, i8 0> to <2 x i16> | <2 x i16> <i16 513, i16 poison>
            %r = extractelement <2 x i8> zeroinitializer, i32 2 | i8 poison
            %r = insertelement <2 x i8> poison, i8 3, i32 1 | <2 x i8> <i8 poison, i8 3>
            %r = insertvalue { i8, [1 x i128] } poison, i128 5, 1, 0 | { i8, [1 x i128] } {i8 poison, [1 x i128] [i128 5]}
            %r = getelementptr inbounds i32, ptr @g, i64 3 | ptr poison
            %r = getelementptr inbounds i8, ptr null, i64 1 | ptr poison
            %r = getelementptr i8, ptr null, i64 1 | ptr 0x1
            store i8 poison, ptr @g; %r = load <2 x i32>, ptr @g | <2 x i32> <i32 poison, i32 2>
            store <8 x i1> <i1 1, i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0>, ptr @g; %r = load i8, ptr @g | i8 5
            %r = load <3 x i2>, ptr @k | <3 x i2> <i2 1, i2 0, i2 0>
            %r = load i32, ptr @g, !range !{i32 2, i32 9} | i32 poison
            atomicrmw udec_wrap ptr @g, i32 9 seq_cst; atomicrmw udec_wrap ptr @g, i32 9 seq_cst; %r = load i32, ptr @g | i32 9
            %r = cmpxchg ptr @g, i32 1, i32 5 seq_cst seq_cst | { i32, i1 } {i32 1, i1 true}
            %r = call i8 @small(i8 4) | i8 poison
            %v = alloca i8; store i8 1, ptr %v; %old = load i8, ptr %v; store i8 5, ptr %v; %new = load i8, ptr %v; %r = sub i8 %new, %old | i8 4
            %r = call i32 @chosen() | i32 7
            %r = call i8 @llvm.ctlz(i8 0, i1 true) | i8 poison
            %r = call <2 x i32> @llvm.masked.load(ptr getelementptr (i32, ptr @g, i64 1), <2 x i1> <i1 1, i1 0>, <2 x i32> splat (i32 9)) | <2 x i32> <i32 2, i32 9>
            br label %l; l:; %r = phi i8 [1, %0], [%b, %l]; %b = phi i8 [2, %0], [%r, %l]; %c = icmp eq i8 %r, 1; br i1 %c, label %l, label %e; e: | i8 2
            switch i128 18446744073709551616, label %n [i128 18446744073709551616, label %e]; n:; unreachable; e:; %r = add i8 1, 0 | i8 1
            """)
    void gives(String body, String expected) {
        assertThat(run("e", body, typeOf(expected)).value()).hasToString(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %r = load i64, ptr @g | i64 4294967298
            store i72 1, ptr @wide; %r = load i8, ptr getelementptr (i8, ptr @wide, i64 8) | i8 1
            %r = bitcast <2 x i8> <i8 1, i8 2> to i16 | i16 258
            %p = getelementptr i8, ptr null, i32 -1; %r = ptrtoint ptr %p to i64 | i64 4294967295
            """)
    void followsTheLayout(String body, String expected) {
        assertThat(run("E-p:32:32", body, typeOf(expected)).value()).hasToString(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            br i1 poison, label %e, label %e; e: | poison-used
            switch i8 poison, label %e []; e: | poison-used
            udiv i8 1, poison | poison-used
            load i8, ptr poison | poison-used
            call void @strict(i32 poison) | poison-used
            call i32 @puts(ptr poison) | poison-used
            urem <2 x i8> zeroinitializer, <i8 1, i8 0> | division-by-zero
            udiv i128 poison, 0 | division-by-zero
            srem i32 -2147483648, -1 | division-overflow
            unreachable; e: | unreachable
            call void @llvm.assume(i1 false) | false-assumption
            call void @never() | noreturn-returns
            load i64, ptr getelementptr (i8, ptr @g, i64 1) | out-of-bounds
            load i8, ptr getelementptr inbounds (i8, ptr @g, i64 -1) | out-of-bounds
            call i32 @puts(ptr @k) | out-of-bounds
            load i8, ptr null | null-pointer
            load i8, ptr inttoptr (i64 123456789012 to ptr) | invalid-address
            store i8 0, ptr @k | write-to-constant
            call void @llvm.memcpy(ptr @g, ptr getelementptr (i8, ptr @g, i64 1), i64 4, i1 false) | overlapping-copy
            %p = call ptr @malloc(i64 1); call void @free(ptr %p); call ptr @malloc(i64 1); load i8, ptr %p | use-after-free
            %p = call ptr @escape(); load i8, ptr %p | use-after-return
            %p = alloca i8; call void @llvm.lifetime.end(ptr %p); store i8 0, ptr %p | use-after-scope
            %p = call ptr @malloc(i64 1); call void @free(ptr %p); call void @free(ptr %p) | double-free
            call void @free(ptr @g) | invalid-free
            call void @g() | invalid-callee
            call void @strict(i64 1) | call-mismatch
            call { i8 } @malloc(i64 1) | call-mismatch
            call i32 @puts() | call-mismatch
            indirectbr ptr @g, [label %e]; e: | invalid-target
            call void @abort() | aborted
            call void @llvm.trap() | aborted
            call ptr @malloc(i64 4000000000) | memory-limit
            call i32 @fopen(ptr null) | undefined-symbol
            load i32, ptr @outside | undefined-symbol
            call void asm "nop", ""() | unsupported
            call i64 @llvm.readcyclecounter() | unsupported
            """)
    void stops(String body, String rule) {
        assertThat(run("e", body + "; %r = add i8 0, 0", "i8"))
                .isInstanceOfSatisfying(Outcome.Failure.class, failure -> {
                    assertThat(failure.diagnostic().rule()).isEqualTo(rule);
                    assertThat(failure.stack()).isNotEmpty();
                });
    }

    private static String typeOf(String value) {
        int end = value.startsWith("<")
                ? value.indexOf('>') + 1
                : value.startsWith("{") ? value.indexOf('}') + 1 : value.indexOf(' ');
        return value.substring(0, end);
    }

    private static Outcome run(String layout, String body, String type) {
        String text = "target datalayout = \"" + layout + "\"\n@wide = global i72 0\n" + PRELUDE + "define " + type
                + " @f() {\n" + body.replace(';', '\n') + "\nret " + type + " %r\n}";
        return Interpreter.of(AsmParser.parse("test.ll", text)).call("f");
    }
}
