package io.llvmkit.ir.debug;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.spec.NodeKind;
import java.util.List;
import java.util.Optional;

/**
 * A function.
 *
 * @param node the node; one of another kind is refused
 */
public record DiSubprogram(MetadataNode node) implements DiLocalScope {
    /** Checks the kind. */
    public DiSubprogram {
        Nodes.require(node, node.kind() == NodeKind.DI_SUBPROGRAM, "DiSubprogram");
    }

    /** Returns the name of the symbol, or the empty string if that is the name. */
    public String linkageName() {
        return node.string("linkageName");
    }

    /** Returns the type. */
    public Optional<DiType> type() {
        return Nodes.child(node, "type").map(DiType::new);
    }

    /** Returns the compile unit, which only a definition has. */
    public Optional<DiCompileUnit> unit() {
        return Nodes.child(node, "unit").map(DiCompileUnit::new);
    }

    /** Returns the variables that are described even if no code is left for them. */
    public List<DiLocalVariable> variables() {
        return Nodes.list(node, "retainedNodes")
                .filter(each -> each.kind() == NodeKind.DI_LOCAL_VARIABLE)
                .map(DiLocalVariable::new)
                .toList();
    }

    /** Returns the description of a function. */
    public static Optional<DiSubprogram> of(IrFunction function) {
        return function.subprogram().map(DiSubprogram::new);
    }
}
