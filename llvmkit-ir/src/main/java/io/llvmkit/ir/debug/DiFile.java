package io.llvmkit.ir.debug;

import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.spec.NodeKind;
import java.util.Optional;

/**
 * A source file.
 *
 * @param node the node; one of another kind is refused
 */
public record DiFile(MetadataNode node) implements DiScope {
    /** Checks the kind. */
    public DiFile {
        Nodes.require(node, node.kind() == NodeKind.DI_FILE, "DiFile");
    }

    /** Returns the name, which may be relative to the directory. */
    public String filename() {
        return node.string("filename");
    }

    /** Returns the directory. */
    public String directory() {
        return node.string("directory");
    }

    @Override
    public Optional<DiFile> file() {
        return Optional.of(this);
    }
}
