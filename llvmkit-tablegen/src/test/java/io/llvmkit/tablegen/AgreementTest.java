package io.llvmkit.tablegen;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.testing.LlvmTools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compares every field of every named record with {@code llvm-tblgen --dump-json}. Anonymous records are numbered in
 * another order, so they are compared by content where they are used.
 */
class AgreementTest {
    private final Map<String, Object> llvmAnonymous = new HashMap<>();
    private Map<?, ?> dump = Map.of();

    @ParameterizedTest
    @ValueSource(strings = {"classes.td", "multiclasses.td", "operators.td"})
    void ourPrograms(String name) throws IOException {
        assertAgreement(Path.of("src/test/resources/programs", name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"IR/Attributes.td", "Frontend/OpenMP/OMP.td"})
    void llvmsOtherFiles(String name) throws IOException {
        assertAgreement(LlvmTools.includeFolder().resolve("llvm").resolve(name));
    }

    @Test
    void llvmsIntrinsics() throws IOException {
        Records records = assertAgreement(LlvmTools.includeFolder().resolve("llvm/IR/Intrinsics.td"));
        assertThat(records.instancesOf("Intrinsic")).hasSize(16_123);
    }

    private Records assertAgreement(Path file) throws IOException {
        Path include = LlvmTools.includeFolder();
        String json = LlvmTools.run("llvm-tblgen", "--dump-json", "-I", include.toString(), file.toString())
                .orFail()
                .stdout();
        dump = (Map<?, ?>) new JsonReader(json).read();
        Records records = TableGen.including(include).evaluate(file);

        List<String> names = dump.keySet().stream()
                .map(String.class::cast)
                .filter(name -> !name.startsWith("!") && !isAnonymous(name))
                .toList();
        assertThat(records.all().stream()
                        .filter(def -> !def.isAnonymous())
                        .map(Def::name)
                        .sorted()
                        .toList())
                .isNotEmpty()
                .isEqualTo(names);
        for (String name : names)
            assertThat(content(records.find(name).orElseThrow())).as(name).isEqualTo(content(name));
        return records;
    }

    private boolean isAnonymous(String name) {
        return ((Map<?, ?>) dump.get(name)).get("!anonymous").toString().equals("true");
    }

    private Map<Object, Object> content(String name) {
        Map<Object, Object> fields = new TreeMap<>();
        ((Map<?, ?>) dump.get(name)).forEach((key, value) -> {
            if (key.equals("!superclasses") || !key.toString().startsWith("!")) fields.put(key, plain(value));
        });
        if (isAnonymous(name)) fields.values().removeIf(name::equals);
        return fields;
    }

    private static Map<Object, Object> content(Def def) {
        Map<Object, Object> fields = new TreeMap<>(Map.of("!superclasses", def.superclasses()));
        for (String field : def.fieldNames()) fields.put(field, plain(def.get(field)));
        if (def.isAnonymous()) fields.values().removeIf(def.name()::equals);
        return fields;
    }

    private Object plain(Object json) {
        if (json instanceof List<?> list) return list.stream().map(this::plain).toList();
        if (!(json instanceof Map<?, ?> object)) return json;
        String printed = (String) object.get("printable");
        if (!object.get("kind").equals("def") || !isAnonymous(printed)) return new JsonReader.Word(printed);
        if (!llvmAnonymous.containsKey(printed)) llvmAnonymous.put(printed, content(printed));
        return llvmAnonymous.get(printed);
    }

    private static Object plain(Value value) {
        if (value instanceof Value.Text text) return text.value();
        if (value instanceof Value.Items list)
            return list.items().stream().map(AgreementTest::plain).toList();
        if (value instanceof Value.Bits bits)
            return bits.bits().stream().map(AgreementTest::plain).toList();
        if (value instanceof Def def && def.isAnonymous()) return content(def);
        return new JsonReader.Word(value == Value.Unset.UNSET ? "null" : value.toString());
    }
}
