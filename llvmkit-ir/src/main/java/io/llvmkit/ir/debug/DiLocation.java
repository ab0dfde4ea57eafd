package io.llvmkit.ir.debug;

import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.spec.NodeKind;
import java.util.Optional;

/**
 * A place in the source.
 *
 * @param node the node; one of another kind is refused
 */
public record DiLocation(MetadataNode node) implements DiNode {
    /** Checks the kind. */
    public DiLocation {
        Nodes.require(node, node.kind() == NodeKind.DI_LOCATION, "DiLocation");
    }

    /** Returns the column, counted from 1, or 0 if none is stated. */
    public int column() {
        return (int) Nodes.number(node, "column");
    }

    /** Returns the call that this code was inlined for. */
    public Optional<DiLocation> inlinedAt() {
        return Nodes.child(node, "inlinedAt").map(DiLocation::new);
    }

    /** Returns the place of an instruction. */
    public static Optional<DiLocation> of(IrInstruction instruction) {
        return instruction.debugLocation().map(DiLocation::new);
    }

    @Override
    public Optional<DiFile> file() {
        return scope().flatMap(DiScope::file);
    }
}
