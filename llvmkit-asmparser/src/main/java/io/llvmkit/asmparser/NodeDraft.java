package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.spec.NodeKind;
import java.util.Arrays;

/** A metadata node that has been parsed but not yet stored. It is reused. */
final class NodeDraft {
    private static final int[] NO_FIELDS = new int[NodeSchema.MAX_FIELDS];

    NodeKind kind = NodeKind.TUPLE;
    int[] content = new int[1 + NodeSchema.MAX_FIELDS];
    int length;

    /** The stored form of each field, by index, while the fields are being parsed; else all 0. */
    final int[] fields = new int[NodeSchema.MAX_FIELDS];

    void start(NodeKind newKind) {
        kind = newKind;
        length = 0;
    }

    /** Moves the first {@code count} of the {@link #fields} into the content. */
    void packFields(int count) {
        length = NodePool.packFields(fields, count, content);
        System.arraycopy(NO_FIELDS, 0, fields, 0, fields.length);
    }

    void add(int word) {
        if (length == content.length) {
            content = Arrays.copyOf(content, 2 * length);
        }
        content[length++] = word;
    }
}
