package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.TypeTable.I32;
import static io.llvmkit.ir.internal.store.TypeTable.I64;
import static io.llvmkit.ir.internal.store.TypeTable.VOID;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.ir.internal.cfg.Sketch;
import io.llvmkit.ir.internal.store.AliasData;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.InlineAsmData;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.DllStorage;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Parallelism;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** What the fixtures cannot show, since no text parses to it. */
class VerifierTest {
    /** By rule, how to break it in a function whose only block gets its terminator afterwards. */
    private static Map<String, Consumer<Sketch>> damages() {
        Map<String, Consumer<Sketch>> all = new LinkedHashMap<>();
        all.put("empty-body", s -> s.body.layout().detachBlock(0));
        all.put(
                "missing-terminator",
                s -> s.body.layout().placeBlock(s.body.layout().newBlock(), -1));
        all.put("misplaced-terminator", s -> s.jump(0));
        all.put("dangling-operand", s -> s.add(0, Opcode.FREEZE, I32, Ref.instruction(s.body.reserve(I32))));
        all.put("void-operand", s -> s.add(0, Opcode.FREEZE, VOID, call(s, s.function.ref(), s.function.valueType)));
        all.put(
                "named-void",
                s -> s.body.names()
                        .set(
                                call(s, s.function.ref(), s.function.valueType),
                                s.store.strings().intern("x")));
        all.put(
                "operand-types-differ",
                s -> s.add(0, Opcode.ADD, I32, s.one, s.store.constants().zero(I64)));
        all.put(
                "dangling-constant",
                s -> s.add(0, Opcode.FREEZE, I32, s.store.constants().placeholder(I32)));
        all.put("constant-type", s -> {
            int array = s.store.types().array(1, I64);
            variable(s, array).initializer = s.store.constants().aggregate(array, new int[] {s.one});
        });
        all.put("inline-asm-address", s -> s.add(0, Opcode.FREEZE, TypeTable.PTR, assembly(s, "")));
        all.put("asm-call-type", s -> call(s, assembly(s, ""), signature(s, I32)));
        all.put("asm-constraint", s -> call(s, assembly(s, "~memory"), s.function.valueType));
        all.put("asm-type", s -> call(s, assembly(s, "r"), s.function.valueType));
        // LLVM's verdict on this depends on where the call lies in memory, so no answer can be recorded.
        all.put(
                "jumptable-call",
                s -> s.body.setAttributes(
                        Ref.index(call(s, s.function.ref(), s.function.valueType)),
                        listOf(s, AttributeTable.FUNCTION, AttributeKind.JUMPTABLE)));
        all.put("huge-alignment", s -> s.function.alignment = 33);
        all.put("declaration-linkage", s -> variable(s, I32).linkage = Linkage.INTERNAL);
        all.put("dllimport-local", s -> {
            VariableData variable = variable(s, I32);
            variable.dllStorage = DllStorage.IMPORT;
            variable.dsoLocal = true;
        });
        all.put("initializer-type", s -> variable(s, I64).initializer = s.one);
        all.put("alias-type", s -> declare(s, "a", 1, new AliasData(I32, false)).target = s.function.ref());
        all.put(
                "attribute-without-parameter",
                s -> s.function.attributes = listOf(s, AttributeTable.FIRST_PARAMETER, AttributeKind.INREG));
        all.put(
                "attribute-payload",
                s -> declare(s, "g", 0, new FunctionData(signature(s, VOID, TypeTable.FLOAT))).attributes =
                        listOf(s, AttributeTable.FIRST_PARAMETER, AttributeKind.NOFPCLASS));
        all.put(
                "signature-type",
                s -> declare(
                        s,
                        "g",
                        0,
                        new FunctionData(signature(s, VOID, s.store.types().newStruct(0)))));
        all.put("intrinsic-name", s -> {
            int type = signature(s, TypeTable.PTR);
            call(s, declare(s, "llvm.stacksave.p1", 0, new FunctionData(type)).ref(), type);
        });
        all.put("metadata-undefined", s -> name(s, s.store.nodes().reserve()));
        all.put("metadata-local-value", s -> name(s, s.store.nodes().tuple(Ref.wrap(Ref.argument(0)))));
        all.put("debug-not-distinct", s -> name(s, s.store.nodes().make(NodeKind.DI_ASSIGN_ID, false, new int[1], 1)));
        return all;
    }

    private static void name(Sketch sketch, int node) {
        sketch.store.namedMetadata().put("named", IntArrayList.of(node));
    }

    private static <G extends GlobalData> G declare(Sketch sketch, String name, int addressSpace, G global) {
        sketch.store.globals().add(sketch.store.strings().intern(name), addressSpace, global);
        return global;
    }

    private static VariableData variable(Sketch sketch, int type) {
        return declare(sketch, "g", 0, new VariableData(type));
    }

    private static int signature(Sketch sketch, int... resultAndParameters) {
        return sketch.store.types().function(resultAndParameters, false);
    }

    private static int assembly(Sketch sketch, String constraints) {
        return sketch.store
                .constants()
                .inlineAsm(new InlineAsmData(
                        sketch.function.valueType, 0, sketch.store.strings().intern(constraints), 0));
    }

    private static int call(Sketch sketch, int callee, int type) {
        int call = sketch.add(0, Opcode.CALL, sketch.store.types().result(type), callee);
        sketch.body.setDetail(Ref.index(call), type);
        return call;
    }

    private static int listOf(Sketch sketch, int position, AttributeKind kind) {
        AttributeTable table = sketch.store.attributes();
        return table.withSet(
                AttributeTable.EMPTY, position, table.builder().add(kind).build());
    }

    @Test
    void eachGroupNamesIntrinsicsThatExist() {
        for (IntrinsicGroup group : IntrinsicGroup.values()) {
            for (String name : group.names()) {
                assertThat(IntrinsicGroup.of(Intrinsic.named("llvm." + name))).isEqualTo(group);
            }
        }
    }

    @TestFactory
    Stream<DynamicTest> eachDamageBreaksJustItsRule() {
        return damages().entrySet().stream()
                .map(damage -> DynamicTest.dynamicTest(damage.getKey(), () -> {
                    var sketch = new Sketch(1);
                    damage.getValue().accept(sketch);
                    sketch.jump(0);
                    assertThat(Verifier.check(sketch.module))
                            .extracting(Diagnostic::rule)
                            .containsExactly(damage.getKey());
                }));
    }

    @Test
    void everyRuleIsBrokenByAFixtureOrADamage() throws IOException {
        Set<String> broken = new HashSet<>(damages().keySet());
        Pattern stated = Pattern.compile("; (?:error|warning): ([-\\w, ]+)");
        try (Stream<Path> files = Files.walk(Path.of("../upstream-fixtures/fixtures"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".ll")).toList()) {
                stated.matcher(new String(Files.readAllBytes(file), ISO_8859_1))
                        .results()
                        .forEach(match ->
                                broken.addAll(List.of(match.group(1).trim().split(", *", -1))));
            }
        }
        assertThat(Verifier.rules())
                .doesNotHaveDuplicates()
                .filteredOn(rule -> !broken.contains(rule))
                .isEmpty();
    }

    @Test
    void aFaultInBuiltCodeNamesItsPlaceAndThePathThatSkipsTheDefinition() {
        var sketch = new Sketch(4);
        sketch.jump(0, 1, 2);
        int value = sketch.add(1, Opcode.FREEZE, I32, sketch.one);
        sketch.jump(1, 3);
        sketch.jump(2, 3);
        sketch.add(3, Opcode.FREEZE, I32, value);
        sketch.jump(3);
        assertThatThrownBy(() -> Verifier.verify(sketch.module))
                .isInstanceOf(VerificationException.class)
                .hasMessageContainingAll(
                        "'%2' is not defined on every path",
                        "in function '@f', block '%4': %5 = freeze i32 %2", "'%0' -> '%3' -> '%4'");
    }

    @Test
    void aProofEndsWithTheNextEdit() {
        Sketch sketch = Sketch.ofEdges(new int[0]);
        VerifiedModule proof = Verifier.verify(sketch.module);
        assertThat(proof.module()).isSameAs(sketch.module);
        assertThat(proof.warnings()).isEmpty();
        sketch.jump(0);
        assertThatThrownBy(proof::module).isInstanceOf(LlvmkitException.class).hasMessageContaining("verify it again");
    }

    @Test
    void errorsStopAtTheLimit() {
        List<Diagnostic> diagnostics = Verifier.check(new Sketch(1000).module);
        assertThat(diagnostics).hasSize(100);
        assertThat(diagnostics.get(99).toString()).contains("stops here");
    }

    @Test
    void threadsFindTheSameFaultsInTheSameOrder() {
        Sketch sketch = Sketch.ofEdges(new int[0]);
        List<FunctionData> functions = new ArrayList<>();
        for (int i = 0; i < 20_000; i++) {
            functions.add(declare(sketch, "g" + i, 0, new FunctionData(sketch.function.valueType)));
        }
        assertThat(Verifier.check(sketch.module, Parallelism.of(4))).isEmpty();
        for (int i = 0; i < functions.size(); i += 1000) {
            functions.get(i).linkage = Linkage.INTERNAL;
        }
        List<Diagnostic> expected = Verifier.check(sketch.module, Parallelism.NONE);
        assertThat(Verifier.check(sketch.module, Parallelism.of(4))).hasSize(20).isEqualTo(expected);
        assertThat(Verifier.check(sketch.module, Parallelism.of(neverRun -> {}, 2)))
                .isEqualTo(expected);
    }

    @Property(seed = "1", tries = 500)
    void nonsenseGetsDiagnosticsAndNoException(@ForAll long seed) {
        var random = new Random(seed);
        var sketch = new Sketch(3);
        for (int i = 0; i < 6; i++) {
            int[] operands = random.ints(random.nextInt(4), 0, 64).toArray();
            Opcode opcode = Opcode.values()[random.nextInt(Opcode.values().length)];
            sketch.add(i % 3, opcode, 1 + random.nextInt(TypeTable.PTR), operands);
        }
        for (int block = 0; block < 3; block++) {
            sketch.jump(block, 0);
        }
        assertThat(Verifier.check(sketch.module)).anyMatch(Diagnostic::isError);
    }
}
