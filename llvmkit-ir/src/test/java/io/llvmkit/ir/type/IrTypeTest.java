package io.llvmkit.ir.type;

import static io.llvmkit.ir.type.IntegerType.I32;
import static io.llvmkit.ir.type.IntegerType.I8;
import static io.llvmkit.ir.type.PointerType.PTR;
import static io.llvmkit.ir.type.SpecialType.VOID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.support.LlvmkitException;
import io.llvmkit.testing.LlvmTools;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class IrTypeTest {
    private static final VectorType SCALABLE = VectorType.scalable(2, I32);
    private static final String PRELUDE = "%opaque = type opaque\n%\"1 \\22odd\\\\\\C3\\A9\" = type { i8 }\n";

    static List<IrType> samples() {
        return List.of(
                VOID,
                SpecialType.LABEL,
                SpecialType.METADATA,
                SpecialType.TOKEN,
                SpecialType.X86_AMX,
                FloatType.PPC_FP128,
                IntegerType.of(7),
                PointerType.of(3),
                VectorType.fixed(2, I32),
                SCALABLE,
                ArrayType.of(-1, I8),
                StructType.of(),
                StructType.literal(List.of(I8, PTR), true),
                StructType.of(SCALABLE, SCALABLE),
                StructType.of(SCALABLE, I8),
                StructType.opaque("opaque"),
                StructType.named("1 \"odd\\é", I8),
                FunctionType.of(VOID, List.of(I8), true),
                TargetExtensionType.of("unknown", List.of(VOID), List.of(-1)),
                TargetExtensionType.of("llvm.test.vectorelement"));
    }

    private static boolean llvmReads(String text) {
        return LlvmTools.pipe(PRELUDE + text, "llvm-as", "-disable-output", "-disable-verify")
                .succeeded();
    }

    private static boolean builds(UnaryOperator<IrType> factory, IrType part) {
        try {
            return factory.apply(part).children().contains(part);
        } catch (LlvmkitException refused) {
            return false;
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void factoriesRefuseWhatLlvmRefuses(IrType part) {
        Map<String, UnaryOperator<IrType>> roles = Map.of(
                "[1 x ?]", type -> ArrayType.of(1, type),
                "<1 x ?>", type -> VectorType.fixed(1, type),
                "{ ? }", StructType::of,
                "? ()", FunctionType::of,
                "void (?)", type -> FunctionType.of(VOID, type));
        roles.forEach((shape, factory) -> {
            String text = shape.replace("?", part.toString());
            assertThat(builds(factory, part))
                    .as(text)
                    .isEqualTo(llvmReads("%t = type { target(\"t\", " + text + ") }"));
        });
    }

    @Test
    void typesPrintAsLlvmPrintsThem() {
        String declaration = "declare void @f(" + TargetExtensionType.of("all", samples(), List.of(7)) + ")";
        assertThat(LlvmTools.pipe(PRELUDE + declaration, "opt", "-S").orFail().stdout())
                .contains(declaration);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aTypeIsSizedIfLlvmCanLoadIt(IrType type) {
        assertThat(type.isSized()).isEqualTo(llvmReads("define void @f() { load " + type + ", ptr null ret void }"));
    }

    static Stream<TargetExtensionType> targetTypes() {
        return Stream.of(
                TargetExtensionType.of("aarch64.svcount"),
                TargetExtensionType.of("riscv.vector.tuple", List.of(VectorType.scalable(4, I8)), List.of(3)),
                TargetExtensionType.of("amdgcn.named.barrier", List.of(), List.of(0)),
                TargetExtensionType.of("spirv.Type", List.of(), List.of(1, 8, 32)),
                TargetExtensionType.of("spirv.Padding", List.of(), List.of(4)),
                TargetExtensionType.of("dx.Padding", List.of(), List.of(4)),
                TargetExtensionType.of("spirv.Image"),
                TargetExtensionType.of("spirv.SignedImage"),
                TargetExtensionType.of("spirv.Literal"),
                TargetExtensionType.of("spirv.Event"),
                TargetExtensionType.of("dx.RawBuffer"),
                TargetExtensionType.of("llvm.test.vectorelement"),
                TargetExtensionType.of("unknown"));
    }

    @ParameterizedTest
    @MethodSource("targetTypes")
    void targetTypesHaveLlvmsProperties(TargetExtensionType type) {
        Map<TargetExtensionType.Property, String> uses = Map.of(
                TargetExtensionType.Property.HAS_ZERO_INITIALIZER, "!0 = !{? zeroinitializer}",
                TargetExtensionType.Property.CAN_BE_GLOBAL, "@g = external global ?",
                TargetExtensionType.Property.CAN_BE_LOCAL, "define void @f() { alloca ? ret void }",
                TargetExtensionType.Property.IS_TOKEN_LIKE, "declare void @f(?)");
        uses.forEach((property, use) -> {
            boolean allowed = LlvmTools.pipe(use.replace("?", type.toString()), "llvm-as", "-disable-output")
                    .succeeded();
            assertThat(type.has(property))
                    .as(use)
                    .isEqualTo(allowed ^ (property == TargetExtensionType.Property.IS_TOKEN_LIKE));
        });
    }

    @Test
    void typesAreEqualByStructure() {
        List<IrType> again = samples();
        for (IrType type : samples()) {
            assertThat(again).filteredOn(type::equals).singleElement().hasSameHashCodeAs(type);
        }
        assertThat(StructType.named("s", I8))
                .isNotIn(StructType.named("s", I32), StructType.named("t", I8), StructType.of(I8));
        assertThat(StructType.named("s")).isNotEqualTo(StructType.opaque("s"));
        assertThat(StructType.unnamed(List.of(I8), false)).isNotEqualTo(StructType.unnamed(List.of(I8), false));
    }

    private static IrType doubled(IrType leaf, int levels) {
        IrType type = leaf;
        for (int i = 0; i < levels; i++) {
            type = StructType.named("level" + i, type, type);
        }
        return type;
    }

    @Test
    void sharedStructureIsNeverUnfolded() {
        IrType deepest = doubled(I8, IrType.MAX_DEPTH);
        assertThat(deepest.equals(doubled(I8, IrType.MAX_DEPTH))).isTrue();
        assertThat(deepest.isSized()).isTrue();
        // "Aa" and "BB" have one hash, so only the leaves tell these apart.
        assertThat(doubled(StructType.named("Aa"), 200).equals(doubled(StructType.named("BB"), 200)))
                .isFalse();
        assertThatThrownBy(() -> VectorType.fixed(2, doubled(I8, 200)))
                .message()
                .hasSizeLessThan(400);
    }

    @Test
    void limitsAreRefusedWithTheirFigures() {
        assertThatThrownBy(() -> doubled(I8, IrType.MAX_DEPTH + 1)).hasMessageContaining("1000 levels");
        assertThatThrownBy(() -> IntegerType.of(0)).hasMessageContaining("1 to 8388608 bits, not 0");
        assertThatThrownBy(() -> PointerType.of(1 << 24)).hasMessageContaining("16777215, not 16777216");
        assertThatThrownBy(() -> VectorType.fixed(0, I8)).hasMessageContaining("elements, not 0");
        assertThatThrownBy(() -> TargetExtensionType.of("riscv.vector.tuple"))
                .hasMessageContaining("one type and one integer");
    }

    @Test
    void eachPlainKindHasItsType() {
        assertThat(Stream.of(TypeKind.values()).filter(TypeKind::isPlain))
                .hasSize(12)
                .allSatisfy(kind -> assertThat(IrType.of(kind).kind()).isEqualTo(kind));
    }
}
