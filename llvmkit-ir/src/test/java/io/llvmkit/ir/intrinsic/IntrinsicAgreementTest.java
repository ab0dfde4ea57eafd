package io.llvmkit.ir.intrinsic;

import static io.llvmkit.ir.type.IntegerType.I32;
import static io.llvmkit.ir.type.IntegerType.I64;
import static io.llvmkit.ir.type.IntegerType.I8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.SpecialType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.TargetExtensionType;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.testing.LlvmTools;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Has LLVM read declarations. Where it takes one for an intrinsic with a valid type, it corrects the name's suffixes and
 * replaces the attributes; otherwise our marker attribute stays.
 */
class IntrinsicAgreementTest {
    private static final String MARKER = "\"unrecognised\"";
    private static final Pattern GROUP = Pattern.compile("attributes (#\\d+) = \\{ (.*) }");

    private static final List<String> UPGRADED = List.of(
            "llvm.dbg.", "llvm.arm.mve.vrintn", "llvm.experimental.vector.extract.", "llvm.x86.avx512.broadcastm");

    /** Divisible by every factor that a signature divides a vector by. */
    private static final int LANES = 840;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyIntrinsicHasTheTypeNameAndAttributesThatLlvmGivesIt(boolean scalable) {
        var input = new StringBuilder();
        var expected = new ArrayList<String>();
        for (Intrinsic intrinsic : Intrinsic.all()) {
            if (isUpgraded(intrinsic) || (scalable && !intrinsic.isOverloaded())) continue;
            List<IrType> overloads = sampleOverloads(intrinsic, scalable);
            FunctionType type = intrinsic.functionType(overloads);
            assertThat(intrinsic.match(type)).isEqualTo(new SignatureMatch.Matched(overloads));
            input.append(bare(intrinsic.name(), type));
            expected.add(declaration(intrinsic, overloads));
        }
        assertSameLines(declarationsAfterLlvm(input.toString()), expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aTypeWithOnePartChangedMatchesJustWhenItDoesForLlvm(int seed) {
        var random = new Random(seed);
        var input = new StringBuilder();
        var expected = new ArrayList<String>();
        for (Intrinsic intrinsic : Intrinsic.all()) {
            if (!intrinsic.isOverloaded() || mayBeUpgraded(intrinsic)) continue;
            FunctionType type =
                    mutate(intrinsic.functionType(sampleOverloads(intrinsic, random.nextBoolean())), random);
            input.append(bare(intrinsic.name(), type));
            expected.add(
                    intrinsic.match(type) instanceof SignatureMatch.Matched matched
                            ? declaration(intrinsic, matched.overloads())
                            : bare(intrinsic.name(), type).strip());
        }
        assertThat(expected).anyMatch(line -> line.endsWith(MARKER)).anyMatch(line -> !line.endsWith(MARKER));
        assertSameLines(declarationsAfterLlvm(input.toString()), expected);
    }

    @Test
    void everyKindOfTypeIsMangledAsLlvmDoes() {
        var types = new ArrayList<IrType>(List.of(FloatType.values()));
        types.addAll(List.of(
                IntegerType.of(7),
                SpecialType.X86_AMX,
                VectorType.scalable(2, PointerType.of(3)),
                ArrayType.of(5_000_000_000L, ArrayType.of(0, I8)),
                StructType.of(),
                StructType.literal(List.of(I8, StructType.of(I32)), true),
                StructType.named("list.node", I8),
                TargetExtensionType.of(
                        "x.y", List.of(SpecialType.VOID, FunctionType.of(I8, List.of(I32), true)), List.of(1, -1))));
        Intrinsic intrinsic = Intrinsic.named("llvm.is.constant");
        var input = new StringBuilder("%list.node = type { i8 }\n");
        var expected = new ArrayList<String>();
        for (IrType type : types) {
            input.append(bare(intrinsic.name() + ".n" + expected.size(), intrinsic.functionType(List.of(type))));
            expected.add(declaration(intrinsic, List.of(type)));
        }
        assertSameLines(declarationsAfterLlvm(input.toString()), expected);
    }

    @Test
    void namesAreLookedUpAsLlvmDoes() {
        var names = new ArrayList<String>();
        for (String suffix : List.of("", ".", ".x", "x", ".i", ".in", ".inline", ".inlinex", ".element", "..p0"))
            names.add("llvm.memcpy" + suffix);
        FunctionType type = Intrinsic.named("llvm.memcpy").functionType(List.of(PointerType.PTR, PointerType.PTR, I64));
        for (String name : names) {
            String printed = declarationsAfterLlvm(bare(name, type)).get(0);
            assertThat(printed)
                    .as(name)
                    .contains(Intrinsic.lookup(name)
                            .map(found -> "@" + found + ".p0.p0.i64(")
                            .orElse(MARKER));
        }
    }

    @Test
    void argumentsAreLabelledAsLlvmDoes() {
        var input = new StringBuilder("define void @f() {\n");
        var expected = new ArrayList<String>();
        for (Intrinsic intrinsic : Intrinsic.all()) {
            if (!intrinsic.hasArgumentLabels()) continue;
            List<IrType> overloads = sampleOverloads(intrinsic, false);
            List<IrType> parameters = intrinsic.functionType(overloads).parameters();
            for (int step = 0; step < 16; step++) {
                var arguments = new ArrayList<String>();
                for (int i = 0; i < parameters.size(); i++) {
                    ArgumentLabel label = intrinsic.argumentLabel(i).orElse(null);
                    long value = label == null ? 0 : valueInRange(intrinsic.parameterAttributes(i), step);
                    arguments.add(parameters.get(i) + (label == null ? " poison" : " " + value));
                    if (label != null) expected.add(label.comment(value));
                }
                input.append("call void @" + intrinsic.mangledName(overloads).text())
                        .append("(" + String.join(", ", arguments) + ")\n");
            }
        }
        String printed =
                LlvmTools.pipe(input + "ret void\n}\n", "opt", "-S").orFail().stdout();
        assertThat(Pattern.compile("/\\* (.*?) \\*/").matcher(printed).results().map(comment -> comment.group(1)))
                .isNotEmpty()
                .containsExactlyElementsOf(expected);
    }

    private static long valueInRange(List<IntrinsicAttribute> attributes, int step) {
        IntrinsicAttribute range = attributes.stream()
                .filter(a -> a.kind() == AttributeKind.RANGE)
                .findFirst()
                .orElseThrow();
        return range.value() + step % (range.upperBound() - range.value());
    }

    /** LLVM takes these for older forms whatever their type, and renames or deletes the declarations. */
    private static boolean isUpgraded(Intrinsic intrinsic) {
        return UPGRADED.stream().anyMatch(intrinsic.name()::startsWith);
    }

    /** LLVM does so for these too when the type is not the present one. */
    private static boolean mayBeUpgraded(Intrinsic intrinsic) {
        return isUpgraded(intrinsic)
                || List.of("llvm.thread.pointer", "llvm.aarch64.neon.addp").contains(intrinsic.name());
    }

    private static List<IrType> sampleOverloads(Intrinsic intrinsic, boolean scalable) {
        Signature signature = intrinsic.signature();
        VectorType ints = scalable ? VectorType.scalable(LANES, I64) : VectorType.fixed(LANES, I32);
        return Stream.concat(Stream.of(signature.result()), signature.parameters().stream())
                .map(Signature.Slot::pattern)
                .flatMap(pattern ->
                        pattern instanceof TypePattern.Struct struct ? struct.fields().stream() : Stream.of(pattern))
                .filter(TypePattern.Open.class::isInstance)
                .<IrType>map(pattern -> switch (((TypePattern.Open) pattern).family()) {
                    case ANY, INTEGER, VECTOR -> ints;
                    case FLOAT -> ints.withElement(FloatType.DOUBLE);
                    case POINTER -> PointerType.of(scalable ? 1 : 0);
                    case POINTER_VECTOR -> ints.withElement(PointerType.PTR);
                })
                .toList();
    }

    /** Replaces one type, in one place or in all, or else toggles the variable arguments. */
    private static FunctionType mutate(FunctionType type, Random random) {
        List<IrType> pool = List.of(
                I32,
                I64,
                FloatType.DOUBLE,
                PointerType.of(3),
                VectorType.fixed(LANES, I64),
                VectorType.scalable(LANES, I32),
                VectorType.fixed(LANES, FloatType.DOUBLE),
                VectorType.fixed(2 * LANES + 1, IntegerType.of(37)));
        var parts = new ArrayList<>(type.parameters());
        parts.add(0, type.result());
        int position = random.nextInt(parts.size() + 1);
        if (position == parts.size()) return FunctionType.of(type.result(), type.parameters(), !type.isVarArgs());
        IrType old = parts.get(position);
        IrType replacement = pool.get(random.nextInt(pool.size()));
        if (random.nextBoolean()) parts.replaceAll(part -> part.equals(old) ? replacement : part);
        else parts.set(position, replacement);
        return FunctionType.of(parts.get(0), parts.subList(1, parts.size()), type.isVarArgs());
    }

    private static String bare(String name, FunctionType type) {
        return "declare " + type.result() + " @" + name
                + parameterList(type.parameters().stream().map(IrType::toString), type) + " " + MARKER + "\n";
    }

    private static String declaration(Intrinsic intrinsic, List<IrType> overloads) {
        FunctionType type = intrinsic.functionType(overloads);
        Stream<String> parameters = IntStream.range(0, type.parameters().size()).mapToObj(i -> {
            IrType parameter = type.parameters().get(i);
            return parameter + spell(intrinsic.parameterAttributes(i), parameter);
        });
        return "declare" + spell(intrinsic.resultAttributes(), type.result()) + " " + type.result() + " @"
                + intrinsic.mangledName(overloads).text() + parameterList(parameters, type)
                + spell(intrinsic.functionAttributes(), type);
    }

    private static String parameterList(Stream<String> parameters, FunctionType type) {
        return Stream.concat(parameters, type.isVarArgs() ? Stream.of("...") : Stream.empty())
                .collect(joining(", ", "(", ")"));
    }

    private static String spell(List<IntrinsicAttribute> attributes, IrType type) {
        return attributes.stream()
                .sorted(Comparator.comparing(IntrinsicAttribute::kind))
                .map(a -> a.kind() == AttributeKind.RANGE
                        ? " range(" + type.scalarType() + " " + signed(a.value(), type) + ", "
                                + signed(a.upperBound(), type) + ")"
                        : " " + a.kind().spell(a.value(), false))
                .collect(joining());
    }

    private static long signed(long bound, IrType type) {
        int unused = Long.SIZE - ((IntegerType) type.scalarType()).width();
        return bound << unused >> unused;
    }

    /** Returns the declarations that LLVM prints, each with its attribute group written out. */
    private static List<String> declarationsAfterLlvm(String module) {
        String printed =
                LlvmTools.pipe(module, "opt", "-S", "-disable-verify").orFail().stdout();
        Map<String, String> groups = new HashMap<>();
        for (Matcher group = GROUP.matcher(printed); group.find(); ) groups.put(group.group(1), group.group(2));
        return printed.lines()
                .filter(line -> line.startsWith("declare "))
                .map(line -> {
                    int group = line.lastIndexOf('#');
                    return group < 0 ? line : line.substring(0, group) + groups.get(line.substring(group));
                })
                .toList();
    }

    /** Compares in any order, and shows only the first few differences. */
    private static void assertSameLines(List<String> fromLlvm, List<String> ours) {
        Map<String, String> odd = new LinkedHashMap<>();
        for (String line : ours) odd.put(line, "ours: ");
        for (String line : fromLlvm) if (odd.remove(line) == null) odd.put(line, "LLVM: ");
        assertThat(odd.entrySet().stream()
                        .sorted(Comparator.comparing(
                                line -> line.getKey().substring(line.getKey().indexOf('@'))))
                        .map(line -> line.getValue() + line.getKey() + "\n")
                        .limit(20))
                .isEmpty();
    }
}
