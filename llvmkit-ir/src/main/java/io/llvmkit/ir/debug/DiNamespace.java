package io.llvmkit.ir.debug;

import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.spec.NodeKind;

/**
 * A namespace, a module or a common block.
 *
 * @param node the node; one of another kind is refused
 */
public record DiNamespace(MetadataNode node) implements DiScope {
    /** Checks the kind. */
    public DiNamespace {
        Nodes.require(
                node,
                node.kind() == NodeKind.DI_NAMESPACE
                        || node.kind() == NodeKind.DI_MODULE
                        || node.kind() == NodeKind.DI_COMMON_BLOCK,
                "DiNamespace");
    }
}
