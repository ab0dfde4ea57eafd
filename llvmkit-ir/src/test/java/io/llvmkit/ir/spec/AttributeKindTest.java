package io.llvmkit.ir.spec;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.ir.spec.AttributeKind.Payload;
import io.llvmkit.ir.spec.AttributeKind.Position;
import io.llvmkit.ir.spec.AttributeKind.ValueTypes;
import io.llvmkit.ir.spec.MemoryEffects.Location;
import io.llvmkit.testing.LlvmTools;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AttributeKindTest {
    private static final String DEFINITION = "^def (\\w+)\\s*:\\s*(\\w+)<\"([^\"]+)\",\\s*Intersect\\w+,\\s*\\[(.*?)]";

    @Test
    void rowsAreThoseOfLlvmInItsOrder() {
        Map<String, MatchResult> definitions =
                LlvmHeaders.find("IR/Attributes.td", DEFINITION).stream().collect(toMap(m -> m.group(1), m -> m));
        List<String> expected = LlvmHeaders.words("IR/Attributes.inc", "^(\\w+) = \\d+,").stream()
                .filter(definitions::containsKey)
                .map(definitions::get)
                .map(m -> m.group(3) + " " + m.group(2) + " " + m.group(4).contains("FnAttr") + " "
                        + m.group(4).contains("ParamAttr") + " " + m.group(4).contains("RetAttr"))
                .toList();

        assertThat(AttributeKind.values())
                .extracting(kind -> kind.keyword() + " " + tableGenClass(kind.payload()) + " "
                        + kind.appliesTo(Position.FUNCTION) + " " + kind.appliesTo(Position.PARAMETER) + " "
                        + kind.appliesTo(Position.RETURN))
                .containsExactlyElementsOf(expected);
    }

    private static String tableGenClass(Payload payload) {
        return switch (payload) {
            case NONE -> "EnumAttr";
            case TYPE -> "TypeAttr";
            case RANGE -> "ConstantRangeAttr";
            case RANGE_LIST -> "ConstantRangeListAttr";
            default -> "IntAttr";
        };
    }

    @Test
    void bitcodeNumbersAreThoseOfLlvm() {
        Map<String, Integer> numbers = LlvmHeaders.find("Bitcode/LLVMBitCodes.h", "ATTR_KIND_(\\w+) = (\\d+)").stream()
                .collect(toMap(m -> squash(m.group(1)), m -> Integer.valueOf(m.group(2))));
        for (MatchResult definition : LlvmHeaders.find("IR/Attributes.td", DEFINITION)) {
            Integer number =
                    numbers.getOrDefault(squash(definition.group(1)), numbers.get(squash(definition.group(3))));
            assertThat(AttributeKind.ofBitcode(number))
                    .isNotNull()
                    .isSameAs(AttributeKind.ofKeyword(definition.group(3)));
        }
    }

    private static String squash(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }

    @Test
    void valueTypesAreThoseThatLlvmAccepts() {
        Map<String, List<ValueTypes>> fits = Map.of(
                "i8", List.of(ValueTypes.INTEGER, ValueTypes.INTEGER_OR_VECTOR),
                "<2 x i8>", List.of(ValueTypes.INTEGER_OR_VECTOR),
                "ptr", List.of(ValueTypes.POINTER, ValueTypes.POINTER_OR_VECTOR),
                "<2 x ptr>", List.of(ValueTypes.POINTER_OR_VECTOR),
                "[2 x <2 x float>]", List.of(ValueTypes.FLOATING_POINT));
        fits.forEach((type, fitting) -> {
            var module = new StringBuilder();
            List<String> expected = new ArrayList<>();
            for (AttributeKind kind : AttributeKind.values()) {
                // A declaration cannot have elementtype, whatever the type.
                if (kind.appliesTo(Position.PARAMETER) && kind != AttributeKind.ELEMENTTYPE) {
                    module.append("declare void @%s(%s %s)\n".formatted(kind, type, example(kind)));
                    if (kind.valueTypes().compareTo(ValueTypes.NOT_VOID) > 0 && !fitting.contains(kind.valueTypes())) {
                        expected.add("ptr @" + kind);
                    }
                }
            }
            List<String> faults = LlvmTools.pipe(module.toString(), "llvm-as", "-disable-output")
                    .stderr()
                    .lines()
                    .toList();
            assertThat(IntStream.range(1, faults.size())
                            .filter(i -> faults.get(i - 1).contains("incompatible type"))
                            .mapToObj(faults::get))
                    .as(type)
                    .containsExactlyElementsOf(expected);
        });
    }

    private static String example(AttributeKind kind) {
        return switch (kind.payload()) {
            case TYPE -> kind.keyword() + "(i8)";
            case RANGE -> "range(i8 0, 4)";
            case RANGE_LIST -> "initializes((0, 4))";
            default -> kind.spell(1, false);
        };
    }

    @Test
    void integerPayloadsAreSpelledAsLlvmPrintsThem() {
        List<String> lines = new ArrayList<>();
        IntStream.range(1, 1024).forEach(mask -> lines.add(parameter("float", AttributeKind.NOFPCLASS, mask)));
        int[] components = {0, 1, 3, 4, 5, 7, 12, 13, 15};
        for (int other : components) {
            for (int returned : components) {
                long encoded = new CaptureInfo(other, returned).encoded();
                lines.add(parameter("ptr", AttributeKind.CAPTURES, encoded));
            }
        }
        lines.add(parameter("ptr", AttributeKind.ALIGN, 1L << 32));
        lines.add(parameter("ptr", AttributeKind.DEREFERENCEABLE, -1));
        String module = IntStream.range(0, lines.size())
                .mapToObj(i -> "declare void @f" + i + lines.get(i) + "\n\n")
                .collect(joining());
        assertThat(LlvmHeaders.reprint(module) + "\n").endsWith(module);
    }

    private static String parameter(String type, AttributeKind kind, long value) {
        return "(" + type + " " + kind.spell(value, false) + ")";
    }

    @Test
    void functionPayloadsAreSpelledAsLlvmPrintsThem() {
        List<String> groups = new ArrayList<>();
        IntStream.range(0, 4096).forEach(bits -> groups.add(AttributeKind.MEMORY.spell(bits, true)));
        IntStream.range(1, 64).forEach(mask -> groups.add(AttributeKind.ALLOCKIND.spell(mask, true)));
        groups.add(AttributeKind.ALIGNSTACK.spell(16, true));
        groups.add(AttributeKind.ALLOCSIZE.spell(new AllocSize(1, AllocSize.NO_COUNT).encoded(), true));
        groups.add(AttributeKind.ALLOCSIZE.spell(new AllocSize(1, 2).encoded(), true));
        groups.add(AttributeKind.VSCALE_RANGE.spell(new VscaleRange(2, 0).encoded(), true));
        Arrays.stream(UnwindTable.values()).forEach(u -> groups.add(AttributeKind.UWTABLE.spell(u.encoded(), true)));
        var functions = new StringBuilder();
        var definitions = new StringBuilder();
        for (int i = 0; i < groups.size(); i++) {
            functions.append("declare void @f" + i + "() #" + i + "\n");
            definitions.append("attributes #" + i + " = { " + groups.get(i) + " }\n");
        }
        assertThat(LlvmHeaders.reprint(functions.toString() + definitions)).endsWith(definitions);
    }

    @Test
    void payloadsAreEncodedAsInLlvmsBitcode() {
        String module = """
                declare void @f(ptr captures(address_is_null, ret: provenance), float nofpclass(snan psub)) #0
                attributes #0 = { memory(errnomem: write, target_mem1: read) allockind("realloc,zeroed")
                    allocsize(1) vscale_range(2,4) uwtable(sync) }
                """;
        byte[] bitcode =
                LlvmTools.pipe(module, "llvm-as", "-disable-verify").orFail().stdoutBytes();
        String dump =
                LlvmTools.pipe(bitcode, "llvm-bcanalyzer", "-dump").stdout().replaceAll(" op\\d+=", " ");
        MemoryEffects memory = MemoryEffects.of(Location.ERRNO, ModRef.WRITE).with(Location.TARGET_1, ModRef.READ);
        Map.of(
                        AttributeKind.CAPTURES,
                                new CaptureInfo(CaptureInfo.ADDRESS_IS_NULL, CaptureInfo.PROVENANCE).encoded(),
                        AttributeKind.NOFPCLASS,
                                (long) FloatClass.SIGNALING_NAN
                                        .union(FloatClass.POSITIVE_SUBNORMAL)
                                        .mask(),
                        AttributeKind.ALLOCKIND,
                                AllocKind.REALLOC.union(AllocKind.ZEROED).mask(),
                        AttributeKind.ALLOCSIZE, new AllocSize(1, AllocSize.NO_COUNT).encoded(),
                        AttributeKind.VSCALE_RANGE, new VscaleRange(2, 4).encoded(),
                        AttributeKind.UWTABLE, UnwindTable.SYNC.encoded(),
                        // Bitcode puts the version of the encoding in the top byte.
                        AttributeKind.MEMORY, memory.encoded() | 1L << 56)
                .forEach((kind, value) -> assertThat(dump).contains(" 1 " + kind.bitcode() + " " + value));
    }
}
