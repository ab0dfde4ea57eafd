package io.llvmkit.bitcode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.testing.Command;
import io.llvmkit.testing.Guides;
import io.llvmkit.testing.LlvmTools;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BitcodeWriterTest {
    private static final String PROGRAM = """
            @format = private constant [7 x i8] c"%d %s\\0A\\00"
            @word = private constant [3 x i8] c"ok\\00"
            declare i32 @printf(ptr, ...)
            define i32 @main() {
            entry:
              br label %loop
            loop:
              %i = phi i32 [ 1, %entry ], [ %next, %loop ]
              %product = phi i32 [ 1, %entry ], [ %times, %loop ]
              %times = mul i32 %product, %i
              %next = add i32 %i, 1
              %more = icmp ule i32 %next, 5
              br i1 %more, label %loop, label %done
            done:
              call i32 (ptr, ...) @printf(ptr @format, i32 %times, ptr @word)
              ret i32 0
            }
            """;

    @TempDir
    Path folder;

    /** The example of {@code docs/bitcode.md}. */
    @Test
    void theGuidesExampleRuns() throws IOException {
        Path input = Files.write(folder.resolve("in.bc"), Modules.assemble(PROGRAM));
        Path output = folder.resolve("out.bc");

        IrModule module = BitcodeReader.read(input);
        Verifier.verify(module);
        try (OutputStream out = Files.newOutputStream(output)) {
            BitcodeWriter.write(module, out);
        }
        List<String> defined = BitcodeReader.readLazily(input).functions().stream()
                .filter(function -> !function.isDeclaration())
                .map(IrFunction::name)
                .toList();

        assertThat(defined).containsExactly("main");
        assertThat(output).hasSameBinaryContentAs(input);
        Guides.assertExamplesAreIn(getClass(), "bitcode.md");
    }

    @Test
    void aProgramLinksAndRuns() throws IOException {
        Path bitcode = Files.write(folder.resolve("program.bc"), Modules.assemble(PROGRAM));
        String program = folder.resolve("program").toString();
        LlvmTools.run("clang", "-w", bitcode.toString(), "-o", program).orFail();
        assertThat(Command.run(List.of(program)).orFail().stdout()).isEqualTo("120 ok\n");
    }

    /** LLVM's linker reads bodies one by one, and must be told that the second needs a block of the first. */
    @Test
    void anAddressOfABlockInAnotherFunctionSurvivesLinking() throws IOException {
        Path first = Files.write(folder.resolve("first.bc"), Modules.assemble(PROGRAM));
        Path second = Files.write(folder.resolve("second.bc"), Modules.assemble("""
                define void @owner() {
                  br label %target
                target:
                  ret void
                }
                define ptr @user() {
                  ret ptr blockaddress(@owner, %target)
                }
                define { [1 x ptr] } @nested() {
                  ret { [1 x ptr] } { [1 x ptr] [ptr blockaddress(@owner, %target)] }
                }
                """));
        assertThat(LlvmTools.run("llvm-link", "-S", first.toString(), second.toString())
                        .orFail()
                        .stdout())
                .contains("ret ptr blockaddress(@owner, %target)", "[ptr blockaddress(@owner, %target)]");
    }

    @Test
    void theBytesDependOnlyOnTheModule() {
        String unused = "!0 = !{i128 5, !\"printf\"}\n%unused = type { i7, double }\n";
        assertThat(Modules.assemble(unused + PROGRAM)).isEqualTo(Modules.assemble(PROGRAM));
    }

    @Test
    void theOrderOfPredecessorsIsKeptBothWays() {
        String text = """
                define void @f(i32 %x) {
                a:
                  switch i32 %x, label %join [ i32 0, label %b  i32 1, label %join  i32 2, label %c ]
                b:
                  br label %join
                c:
                  br label %join
                join:
                  ret void
                  uselistorder label %join, { 1, 3, 0, 2 }
                }
                """;
        byte[] theirs = LlvmTools.pipe(text, "llvm-as").orFail().stdoutBytes();
        String expected = LlvmTools.pipe(theirs, "llvm-dis")
                .orFail()
                .stdout()
                .lines()
                .filter(line -> line.startsWith("join:"))
                .findFirst()
                .orElseThrow();
        assertThat(expected).doesNotEndWith("%c, %b, %a, %a");
        assertThat(BitcodeReader.read(theirs).toString()).contains(expected);
        assertThat(LlvmTools.pipe(Modules.assemble(text), "llvm-dis").orFail().stdout())
                .contains(expected);
    }

    @Test
    void whatBitcodeCannotHoldIsRefusedBeforeAnythingIsWritten() {
        IrModule module = AsmParser.parse("test", """
                declare void @g()
                define void @f() {
                  call void @g() [ "tag"(label %next) ]
                  br label %next
                next:
                  ret void
                }
                """);
        var out = new ByteArrayOutputStream();
        assertThatThrownBy(() -> BitcodeWriter.write(module, out))
                .isInstanceOf(LlvmkitException.class)
                .hasMessageContaining("in '@f'")
                .hasMessageContaining("bitcode-unwritable");
        assertThat(out.size()).isZero();
        assertThatThrownBy(() -> Modules.assemble("declare void @f() \"a\\00b\""))
                .hasMessageContaining("zero byte");
    }
}
