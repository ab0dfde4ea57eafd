package io.llvmkit.ir.intrinsic;

import io.llvmkit.ir.intrinsic.Signature.Slot;
import io.llvmkit.ir.intrinsic.TypePattern.Family;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.CaptureInfo;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.spec.ModRef;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.SpecialType;
import io.llvmkit.ir.type.TargetExtensionType;
import io.llvmkit.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decodes the description of an intrinsic in its table. {@code docs/intrinsics.md} defines the words. */
final class SignatureReader {
    private static final String LABEL = "label=";

    private int overloadCount;

    private SignatureReader() {}

    static Signature read(String name, String description) {
        String[] parts = description.split(",", -1);
        var attributes = new ArrayList<IntrinsicAttribute>();
        boolean commutative = false;
        for (String word : parts[0].split(" ", -1)) {
            if (word.equals("commutative")) commutative = true;
            else if (!word.isEmpty()) attributes.add(attribute(word));
        }
        var reader = new SignatureReader();
        Slot result = reader.slot(parts[1]);
        boolean varArgs = parts[parts.length - 1].equals("...");
        var parameters = new ArrayList<Slot>();
        for (int i = 2; i < parts.length - (varArgs ? 1 : 0); i++) parameters.add(reader.slot(parts[i]));
        return new Signature(
                name,
                List.copyOf(attributes),
                commutative,
                result,
                List.copyOf(parameters),
                varArgs,
                reader.overloadCount);
    }

    private Slot slot(String text) {
        String[] words = text.split(" ", -1);
        var attributes = new ArrayList<IntrinsicAttribute>();
        ArgumentLabel label = null;
        for (int i = 1; i < words.length; i++) {
            if (words[i].startsWith(LABEL)) {
                String[] parts = words[i].substring(LABEL.length()).split(":", -1);
                label = new ArgumentLabel(parts[0], parts[1]);
            } else {
                attributes.add(attribute(words[i]));
            }
        }
        return new Slot(pattern(words[0]), List.copyOf(attributes), label);
    }

    private static IntrinsicAttribute attribute(String word) {
        String[] parts = word.split("=", 2);
        AttributeKind kind = known(AttributeKind.ofKeyword(parts[0]), word);
        if (parts.length == 1) return new IntrinsicAttribute(kind, 0, 0);
        if (kind == AttributeKind.MEMORY)
            return new IntrinsicAttribute(kind, memory(parts[1]).encoded(), 0);
        if (word.equals("captures=none")) return new IntrinsicAttribute(kind, CaptureInfo.NONE.encoded(), 0);
        String[] numbers = parts[1].split(":", -1);
        return new IntrinsicAttribute(
                kind, Long.parseLong(numbers[0]), numbers.length > 1 ? Long.parseLong(numbers[1]) : 0);
    }

    private static MemoryEffects memory(String text) {
        String[] parts = text.split(";", -1);
        MemoryEffects effects = MemoryEffects.of(known(ModRef.ofKeyword(parts[0]), text));
        for (int i = 1; i < parts.length; i++) {
            String[] pair = parts[i].split(":", -1);
            effects = effects.with(
                    known(MemoryEffects.Location.ofKeyword(pair[0]), text), known(ModRef.ofKeyword(pair[1]), text));
        }
        return effects;
    }

    private static <T> T known(@Nullable T meaning, String word) {
        return Objects.requireNonNull(meaning, word);
    }

    private TypePattern pattern(String word) {
        if (word.startsWith("{")) {
            var fields = new ArrayList<TypePattern>();
            for (String field : word.substring(1, word.length() - 1).split(";", -1))
                if (!field.isEmpty()) fields.add(pattern(field));
            return new TypePattern.Struct(List.copyOf(fields));
        }
        String[] parts = word.split(":", 3);
        return switch (parts[0]) {
            case "any" -> open(Family.ANY, -1);
            case "anyint" -> open(Family.INTEGER, -1);
            case "anyfloat" -> open(Family.FLOAT, -1);
            case "anyvector" -> open(Family.VECTOR, -1);
            case "anyptr" -> open(Family.POINTER, -1);
            case "anyptrs" -> open(Family.POINTER_VECTOR, Integer.parseInt(parts[1]));
            case "same" -> derived(Derivation.SAME, parts);
            case "wider" -> derived(Derivation.WIDER, parts);
            case "narrower" -> derived(Derivation.NARROWER, parts);
            case "element" -> derived(Derivation.ELEMENT, parts);
            case "asint" -> derived(Derivation.AS_INTEGER, parts);
            case "split" -> derived(Derivation.SPLIT, parts);
            case "fraction" -> derived(Derivation.FRACTION, parts);
            case "lanes" -> new TypePattern.Lanes(Integer.parseInt(parts[1]), pattern(parts[2]));
            case "target" -> new TypePattern.Fixed(TargetExtensionType.of(parts[1]));
            default -> new TypePattern.Fixed(type(word));
        };
    }

    private TypePattern open(Family family, int lanesOf) {
        return new TypePattern.Open(overloadCount++, family, lanesOf);
    }

    private static TypePattern derived(Derivation derivation, String[] parts) {
        return new TypePattern.Derived(
                Integer.parseInt(parts[1]), derivation, parts.length > 2 ? Integer.parseInt(parts[2]) : 1);
    }

    private static IrType type(String word) {
        return switch (word) {
            case "void" -> SpecialType.VOID;
            case "token" -> SpecialType.TOKEN;
            case "metadata" -> SpecialType.METADATA;
            case "x86amx" -> SpecialType.X86_AMX;
            case "f16" -> FloatType.HALF;
            case "bf16" -> FloatType.BFLOAT;
            case "f32" -> FloatType.FLOAT;
            case "f64" -> FloatType.DOUBLE;
            case "f128" -> FloatType.FP128;
            case "ppcf128" -> FloatType.PPC_FP128;
            default -> numberedType(word);
        };
    }

    /** Reads {@code i32}, {@code p1}, {@code v4f32} or {@code nxv4f32}. */
    private static IrType numberedType(String word) {
        boolean scalable = word.startsWith("nxv");
        int start = scalable ? "nxv".length() : 1;
        int end = start;
        while (end < word.length() && Character.isDigit(word.charAt(end))) end++;
        int number = Integer.parseInt(word, start, end, 10);
        if (word.startsWith("i")) return IntegerType.of(number);
        if (word.startsWith("p")) return PointerType.of(number);
        IrType element = type(word.substring(end));
        return scalable ? VectorType.scalable(number, element) : VectorType.fixed(number, element);
    }
}
