package io.llvmkit.tablegen.intrinsics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.tablegen.TableGen;
import io.llvmkit.testing.LlvmTools;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlatFilesTest {
    private static final Path VENDORED = Path.of("../llvmkit-ir/src/main/tablegen");
    private static final Path ANNOTATION =
            Path.of("../llvmkit-ir/src/main/java/io/llvmkit/ir/intrinsic/IntrinsicTables.java");

    @TempDir
    Path folder;

    @Test
    void theVendoredFilesAreWhatTheCommandWrites() throws IOException {
        Path stale = Files.copy(VENDORED.resolve("IntrinsicsBPF.td"), folder.resolve("IntrinsicsGone.td"));
        FlatFiles.main(new String[] {LlvmTools.includeFolder().toString(), folder.toString()});
        assertThat(stale).doesNotExist();
        assertSameFiles(folder, VENDORED);
    }

    @Test
    void theNamesAreLlvmsInLlvmsOrder() throws IOException {
        String table = Files.readString(LlvmTools.includeFolder().resolve("llvm/IR/IntrinsicImpl.inc"));
        List<String> llvm = Pattern.compile("(?m)^  \"(llvm\\..*)\\\\0\"$")
                .matcher(table)
                .results()
                .map(name -> name.group(1))
                .toList();
        List<String> ours = FlatIntrinsic.readByTarget(VENDORED).values().stream()
                .flatMap(List::stream)
                .map(FlatIntrinsic::name)
                .toList();
        assertThat(ours).hasSize(16_123).isEqualTo(llvm);
    }

    @Test
    void theProcessorMakesTheSameTablesFromLlvmsFiles() throws IOException {
        assertThat(process(LlvmTools.includeFolder(), "upstream")).isEmpty();
        assertThat(process(VENDORED, "vendored")).isEmpty();
        String tables = "io/llvmkit/ir/intrinsic";
        assertSameFiles(
                folder.resolve("upstream").resolve(tables),
                folder.resolve("vendored").resolve(tables));
    }

    @Test
    void theProcessorReportsAFaultWithItsPlace() throws IOException {
        Files.writeString(folder.resolve("Intrinsics.td"), "\ndef : Absent;");
        assertThat(process(folder, "out")).contains("Intrinsics.td:2:7: error: there is no class named 'Absent'");
    }

    @Test
    void propertiesThatNoIntrinsicUsesYetAreFlattenedAndNewOnesRefused() {
        var records = TableGen.including(LlvmTools.includeFolder()).evaluate("t.td", """
                include "llvm/IR/Intrinsics.td"
                def Novel : IntrinsicProperty;
                def int_novel : Intrinsic<[], [], [Novel]>;
                def int_my_load : Intrinsic<[llvm_ptr_ty], [],
                    [IntrRead<[TargetMem0]>, IntrWrite<[TargetMem1]>, Dereferenceable<RetIndex, 8>]>;
                """);
        var llvm = new LlvmIntrinsics(records);
        assertThat(llvm.flatten(records.find("int_my_load").orElseThrow()))
                .isEqualTo(new FlatIntrinsic(
                        "llvm.my.load",
                        "",
                        "memory=none;target_mem0:read;target_mem1:write nounwind",
                        "p0 dereferenceable=8",
                        ""));
        assertThatThrownBy(() -> llvm.flatten(records.find("int_novel").orElseThrow()))
                .hasMessageContaining("'Novel' is new");
    }

    /** Runs the processor in the compiler, and returns what that printed. */
    private String process(Path source, String output) throws IOException {
        Path owner = Files.writeString(
                folder.resolve("Owner.java"), "package io.llvmkit.ir.intrinsic; @IntrinsicTables class Owner {}");
        var messages = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        messages,
                        messages,
                        "-proc:only",
                        "-processor",
                        IntrinsicsProcessor.class.getName(),
                        "-A" + IntrinsicsProcessor.FOLDER_OPTION + "=" + source,
                        "-d",
                        Files.createDirectory(folder.resolve(output)).toString(),
                        owner.toString(),
                        ANNOTATION.toString());
        return messages.toString(StandardCharsets.UTF_8);
    }

    private static void assertSameFiles(Path actual, Path expected) throws IOException {
        List<String> names = fileNames(expected);
        assertThat(fileNames(actual)).isNotEmpty().isEqualTo(names);
        for (String name : names) assertThat(actual.resolve(name)).hasSameBinaryContentAs(expected.resolve(name));
    }

    private static List<String> fileNames(Path parent) throws IOException {
        try (Stream<Path> files = Files.list(parent)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
