package io.llvmkit.ir.debug;

import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.NodeKind;
import java.util.Optional;

/**
 * A global variable.
 *
 * @param node the node; one of another kind is refused
 */
public record DiGlobalVariable(MetadataNode node) implements DiNode {
    /** Checks the kind. */
    public DiGlobalVariable {
        Nodes.require(node, node.kind() == NodeKind.DI_GLOBAL_VARIABLE, "DiGlobalVariable");
    }

    /** Returns the type. */
    public Optional<DiType> type() {
        return Nodes.child(node, "type").map(DiType::new);
    }

    /** Returns the name of the symbol, or the empty string if that is the name. */
    public String linkageName() {
        return node.string("linkageName");
    }

    /** Returns the first description of a variable. */
    public static Optional<DiGlobalVariable> of(GlobalVariable variable) {
        return variable.attachment(AttachmentKind.DBG)
                .flatMap(pair -> pair.node("var"))
                .map(DiGlobalVariable::new);
    }
}
