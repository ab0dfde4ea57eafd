package io.llvmkit.bitcode.write;

import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;

/** Takes apart a {@code !dbg} node that is written as a record after its instruction, which gives it no id. */
final class InlineLocation {
    /** How many fields every record of a location has. */
    static final int USUAL_FIELDS = 4;

    private static final int LINE = indexOf("line");
    private static final int COLUMN = indexOf("column");
    private static final int SCOPE = indexOf("scope");
    private static final int INLINED_AT = indexOf("inlinedAt");
    private static final int USUAL = 1 << LINE | 1 << COLUMN | 1 << SCOPE | 1 << INLINED_AT;

    int line;
    int column;
    int scope;
    int inlinedAt;
    boolean hasMore;

    private final NodePool nodes;

    InlineLocation(NodePool nodes) {
        this.nodes = nodes;
    }

    /** Returns whether a {@code !DILocation} with these present fields needs more than the usual ones. */
    static boolean hasMore(int present) {
        return (present & ~USUAL) != 0;
    }

    /** Fills the fields from a node, or returns false if it has to be written as an attachment. */
    boolean read(int node) {
        if (!nodes.is(node, NodeKind.DI_LOCATION) || nodes.isDistinct(node)) {
            return false;
        }
        int present = nodes.presentFields(node);
        line = NodeWriter.field(nodes, node, present, LINE);
        column = NodeWriter.field(nodes, node, present, COLUMN);
        scope = NodeWriter.field(nodes, node, present, SCOPE);
        inlinedAt = NodeWriter.field(nodes, node, present, INLINED_AT);
        hasMore = hasMore(present);
        return Ref.isNode(scope) && (inlinedAt == Ref.NONE || Ref.isNode(inlinedAt));
    }

    private static int indexOf(String name) {
        return NodeField.of(NodeKind.DI_LOCATION, name).index();
    }
}
