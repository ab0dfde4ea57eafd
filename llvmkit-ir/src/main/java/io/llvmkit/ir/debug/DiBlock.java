package io.llvmkit.ir.debug;

import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.spec.NodeKind;

/**
 * A lexical block in a function.
 *
 * @param node the node; one of another kind is refused
 */
public record DiBlock(MetadataNode node) implements DiLocalScope {
    /** Checks the kind. */
    public DiBlock {
        Nodes.require(
                node,
                node.kind() == NodeKind.DI_LEXICAL_BLOCK || node.kind() == NodeKind.DI_LEXICAL_BLOCK_FILE,
                "DiBlock");
    }

    /** Returns the column, or 0 if none is stated. */
    public int column() {
        return (int) Nodes.number(node, "column");
    }
}
