package io.llvmkit.ir.spec;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.ir.internal.schema.DebugConstants;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fails when a family of names drifts from the installed LLVM. */
class NamedNumbersTest {
    @Test
    void attachmentKinds() {
        assertThat(AttachmentKind.values())
                .extracting(AttachmentKind::keyword)
                .containsExactlyElementsOf(LlvmHeaders.words("IR/FixedMetadataKinds.def", "\\(MD_\\w+,\\s*\"(.+?)\""));
    }

    @Test
    void bundleTags() {
        assertThat(BundleTag.values())
                .extracting(BundleTag::keyword)
                .containsExactlyElementsOf(LlvmHeaders.words("IR/LLVMContext.h", "OB_\\w+ = \\d+,\\s*// \"(.+?)\""));
    }

    @Test
    void callingConventions() {
        List<String> printed = LlvmHeaders.reprint(IntStream.rangeClosed(1, CallingConvention.MAX_NUMBER)
                        .mapToObj(n -> "declare cc " + n + " void @f" + n + "()\n")
                        .collect(joining()))
                .lines()
                .filter(line -> line.startsWith("declare"))
                .map(line -> line.split(" ", -1)[1])
                .toList();
        assertThat(IntStream.rangeClosed(1, CallingConvention.MAX_NUMBER).mapToObj(CallingConvention::new))
                .extracting(CallingConvention::keyword)
                .containsExactlyElementsOf(printed);
        assertThat(CallingConvention.ofKeyword("coldcc")).isEqualTo(new CallingConvention(9));
    }

    @ParameterizedTest
    @CsvSource({
        "TAG, TAG",
        "ENCODING, ATE",
        "LANGUAGE, LANG",
        "LANGUAGE_NAME, LNAME",
        "CONVENTION, CC",
        "VIRTUALITY, VIRTUALITY",
        "ENUM_KIND, APPLE_ENUM_KIND",
        "OPERATION, OP"
    })
    void dwarfNames(DebugConstants family, String macro) {
        String prefix = "DW_" + macro + "_";
        Map<String, Integer> expected = new HashMap<>();
        LlvmHeaders.find("BinaryFormat/Dwarf.def", "^HANDLE_DW_" + macro + "\\((0x\\w+),\\s*(\\w+)")
                .forEach(m -> expected.put(prefix + m.group(2), Integer.decode(m.group(1))));
        if (family == DebugConstants.OPERATION) {
            expected.putAll(enumerators("BinaryFormat/Dwarf.h", "DW_OP_LLVM_"));
        }
        assertThat(family.numbers()).isEqualTo(expected);
    }

    @Test
    void macinfoAndChecksumKinds() {
        assertThat(DebugConstants.MACINFO.numbers()).isEqualTo(enumerators("BinaryFormat/Dwarf.h", "DW_MACINFO_"));
        assertThat(DebugConstants.CHECKSUM_KIND.numbers()).isEqualTo(enumerators("IR/DebugInfoMetadata.h", "CSK_"));
    }

    private static Map<String, Integer> enumerators(String header, String prefix) {
        return LlvmHeaders.find(header, "^ +(" + prefix + "\\w+) = (\\d\\w*)").stream()
                .collect(toMap(m -> m.group(1), m -> Integer.decode(m.group(2))));
    }

    @Test
    void flagSetsAreSpelledAsLlvmPrintsThem() {
        int[] values = IntStream.concat(
                        IntStream.rangeClosed(0, 32).map(bit -> (int) (1L << bit)), new Random(1).ints(200))
                .toArray();
        var module = new StringBuilder("!n = !{");
        module.append(IntStream.range(0, values.length).mapToObj(i -> "!" + i).collect(joining(", ", "", "}\n")));
        var expected = new StringBuilder();
        for (int i = 0; i < values.length; i++) {
            String start = "!" + i + " = distinct !DISubprogram(scope: null, virtualIndex: 1, ";
            String number = Integer.toUnsignedString(values[i]);
            module.append(start + "flags: " + number + ", spFlags: " + number + ")\n");
            expected.append(start + (values[i] == 0 ? "" : "flags: " + DebugConstants.FLAG.spell(values[i]) + ", ")
                    + "spFlags: " + DebugConstants.SUBPROGRAM_FLAG.spell(values[i]) + ")\n");
        }
        assertThat(LlvmHeaders.reprint(module.toString())).endsWith(expected);
    }

    /** LLVM prints the names of operations only in an expression that it finds valid. */
    @Test
    void expressionsAreValidWhenLlvmSaysSo() {
        List<long[]> expressions = DebugConstants.OPERATION.numbers().values().stream()
                .flatMap(op -> List.of(
                        new long[] {op},
                        new long[] {op, 1},
                        new long[] {op, 1, 1},
                        new long[] {op, DwarfOperations.DEREF},
                        new long[] {DwarfOperations.DEREF, op, 1},
                        new long[] {DwarfOperations.LLVM_ARG, 0, op, 1},
                        new long[] {op, 1, 1, DwarfOperations.DEREF},
                        new long[] {op, DwarfOperations.LLVM_FRAGMENT, 0, 8})
                        .stream())
                .toList();
        String printed = LlvmHeaders.reprint(expressions.stream()
                .map(e -> LongStream.of(e).mapToObj(Long::toString).collect(joining(", ", "!DIExpression(", ")")))
                .collect(joining(", ", "!n = !{", "}")));
        String[] texts = printed.split("!DIExpression\\(", -1);
        for (int i = 0; i < expressions.size(); i++) {
            assertThat(DwarfOperations.isValid(expressions.get(i)))
                    .as(Arrays.toString(expressions.get(i)))
                    .isEqualTo(texts[i + 1].startsWith("DW_OP_"));
        }
    }
}
