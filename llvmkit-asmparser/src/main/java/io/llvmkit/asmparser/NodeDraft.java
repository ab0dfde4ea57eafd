package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.spec.NodeKind;
import java.util.Arrays;

/** A metadata node that has been parsed but not yet stored. It is reused. */
final class NodeDraft {
    NodeKind kind = NodeKind.TUPLE;
    int[] content = new int[1 + NodeSchema.MAX_FIELDS];
    int length;

    /** The stored form of each field, by index, while the fields are being parsed. */
    final int[] fields = new int[NodeSchema.MAX_FIELDS];

    void start(NodeKind newKind) {
        kind = newKind;
        length = 0;
    }

    void add(int word) {
        if (length == content.length) {
            content = Arrays.copyOf(content, 2 * length);
        }
        content[length++] = word;
    }
}
