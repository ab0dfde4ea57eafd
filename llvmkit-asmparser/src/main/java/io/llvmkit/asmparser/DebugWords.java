package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.schema.DebugConstants;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.spec.NodeKind;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The words of debug nodes. Each table is built when first needed; threads that race build equal ones. */
final class DebugWords {
    /** What the parser needs to know of a kind of node. */
    record Fields(WordTable<NodeField> byName, int required) {}

    private record Constants(WordTable<Integer> byName) {}

    static final Map<String, NodeKind> KINDS_BY_NAME = kinds();
    static final WordTable<NodeKind> KINDS = new WordTable<>(KINDS_BY_NAME);

    static final NodeField SUBPROGRAM_FLAGS = NodeField.of(NodeKind.DI_SUBPROGRAM, "spFlags");

    private static final @Nullable Fields[] FIELDS = new Fields[NodeKind.values().length];
    private static final @Nullable Constants[] CONSTANTS = new Constants[DebugConstants.values().length];

    private DebugWords() {}

    static Fields fields(NodeKind kind) {
        Fields known = FIELDS[kind.ordinal()];
        if (known == null) {
            Map<String, NodeField> byName = new HashMap<>();
            int required = 0;
            for (NodeField field : NodeSchema.of(kind).textFields()) {
                byName.put(field.name(), field);
                required |= field.isRequired() ? field.bit() : 0;
            }
            known = new Fields(new WordTable<>(byName), required);
            FIELDS[kind.ordinal()] = known;
        }
        return known;
    }

    static WordTable<Integer> constants(DebugConstants family) {
        Constants known = CONSTANTS[family.ordinal()];
        if (known == null) {
            known = new Constants(new WordTable<>(family.numbers()));
            CONSTANTS[family.ordinal()] = known;
        }
        return known.byName;
    }

    private static Map<String, NodeKind> kinds() {
        Map<String, NodeKind> kinds = new HashMap<>();
        for (NodeKind kind : NodeKind.values()) {
            if (kind != NodeKind.TUPLE) {
                kinds.put(kind.keyword(), kind);
            }
        }
        return kinds;
    }
}
