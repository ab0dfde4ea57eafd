package io.llvmkit.ir.debug;

import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.spec.NodeKind;
import java.util.Optional;

/**
 * A local variable or a parameter.
 *
 * @param node the node; one of another kind is refused
 */
public record DiLocalVariable(MetadataNode node) implements DiNode {
    /** Checks the kind. */
    public DiLocalVariable {
        Nodes.require(node, node.kind() == NodeKind.DI_LOCAL_VARIABLE, "DiLocalVariable");
    }

    /** Returns the type. */
    public Optional<DiType> type() {
        return Nodes.child(node, "type").map(DiType::new);
    }

    /** Returns the position of a parameter, counted from 1, or 0 for another variable. */
    public int parameterNumber() {
        return (int) Nodes.number(node, "arg");
    }
}
