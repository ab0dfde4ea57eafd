package io.llvmkit.ir.spec;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.ir.internal.schema.DebugConstants;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeField.ValueKind;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.testing.LlvmTools;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NodeKindTest {
    /** Fields that LLVM refuses or drops beside the others of their kind. */
    private static final Set<String> EXCLUSIVE =
            Set.of("language", "ptrAuthKey", "ptrAuthExtraDiscriminator", "operands");

    @Test
    void kindsAreThoseOfLlvm() {
        assertThat(Arrays.stream(NodeKind.values()).skip(1).map(NodeKind::keyword))
                .containsExactlyInAnyOrderElementsOf(
                        LlvmHeaders.words("IR/Metadata.def", "^HANDLE_SPECIALIZED_MDNODE_LEAF\\w*\\((\\w+)\\)"));
    }

    /** LLVM numbers the nodes that a node refers to in operand order, and prints its fields in print order. */
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"TUPLE", "DI_EXPRESSION"})
    void fieldsAndOperandsAreInLlvmsOrder(NodeKind kind) {
        Predicate<NodeField> given = field -> !EXCLUSIVE.contains(field.name());
        String printed = LlvmHeaders.reprint(module(kind, given));

        int[] stored = NodeSchema.of(kind).fields().stream()
                .mapToInt(field -> given.test(field) ? 1 : 0)
                .toArray();
        assertThat(labels(printed)).isEqualTo(printedFields(kind, stored));
        assertThat(Pattern.compile("= !\\{!\"(\\w+)\"}")
                        .matcher(printed)
                        .results()
                        .map(m -> m.group(1)))
                .containsExactlyElementsOf(NodeSchema.of(kind).operands().stream()
                        .filter(field -> given.test(field) && field.valueKind() != ValueKind.STRING)
                        .map(NodeField::name)
                        .toList());
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"TUPLE", "DI_EXPRESSION"})
    void requiredFieldsSufficeAndDefaultsPrintAsInLlvm(NodeKind kind) {
        Predicate<NodeField> given = field -> field.isRequired() || field.name().equals("language");
        int[] stored = NodeSchema.of(kind).fields().stream()
                .mapToInt(field -> given.test(field) ? 1 : 0)
                .toArray();
        assertThat(labels(LlvmHeaders.reprint(module(kind, given)))).isEqualTo(printedFields(kind, stored));
    }

    @Test
    void llvmRequiresEachRequiredField() {
        for (NodeKind kind : NodeKind.values()) {
            for (NodeField left : NodeSchema.of(kind).fields()) {
                if (left.isRequired()) {
                    String module = module(kind, field -> field.isRequired() && !field.equals(left));
                    assertThat(LlvmTools.pipe(module, "llvm-as", "-disable-output")
                                    .stderr())
                            .contains("required field '" + left.name() + "'");
                }
            }
        }
    }

    @Test
    void aliasesFoldIntoSubprogramFlags() {
        NodeKind kind = NodeKind.DI_SUBPROGRAM;
        int[] stored = new int[NodeSchema.MAX_FIELDS];
        stored[NodeField.of(kind, "isLocal").index()] = 1;
        stored[NodeField.of(kind, "virtuality").index()] = 2;
        NodeSchema.of(kind).normalize(stored, 0);
        assertThat(LlvmHeaders.reprint("!n = !{!0}\n!0 = distinct !DISubprogram(isLocal: true, virtuality: 2)"))
                .contains("spFlags: "
                        + DebugConstants.SUBPROGRAM_FLAG.spell(
                                stored[NodeField.of(kind, "spFlags").index()]) + ")");
    }

    @Test
    void anUnknownFieldIsNamed() {
        assertThatThrownBy(() -> NodeField.of(NodeKind.DI_FILE, "line")).hasMessage("!DIFile has no field 'line'");
    }

    private static String module(NodeKind kind, Predicate<NodeField> given) {
        return NodeSchema.of(kind).fields().stream()
                .filter(given)
                .map(field -> field.name() + ": " + example(field))
                .collect(joining(", ", "!n = !{!0}\n!0 = distinct !" + kind.keyword() + "(", ")\n"));
    }

    private static String example(NodeField field) {
        return switch (field.valueKind()) {
            case METADATA, UNSIGNED_OR_METADATA, SIGNED_OR_METADATA, SIGNED_AS_METADATA, SIGNED_AS_EXPRESSION ->
                "!{!\"" + field.name() + "\"}";
            case STRING -> "\"s\"";
            case BOOLEAN -> Boolean.toString(field.defaultValue() == 0);
            default -> field.constants() == DebugConstants.CHECKSUM_KIND ? "CSK_MD5" : "1";
        };
    }

    private static List<String> printedFields(NodeKind kind, int[] stored) {
        List<NodeField> fields = new ArrayList<>(NodeSchema.of(kind).fields());
        fields.removeIf(field -> !field.isPrinted(stored));
        return fields.stream().map(NodeField::name).toList();
    }

    private static List<String> labels(String printed) {
        return Pattern.compile("[( ](\\w+): ")
                .matcher(printed)
                .results()
                .map(m -> m.group(1))
                .toList();
    }
}
