package io.llvmkit.ir.debug;

import io.llvmkit.ir.MetadataNode;

/** What other things can be declared in. They are in its file. */
public sealed interface DiScope extends DiNode permits DiFile, DiCompileUnit, DiNamespace, DiType, DiLocalScope {
    /** Returns the view that fits a node, and refuses one that is no scope. */
    static DiScope of(MetadataNode node) {
        Nodes.require(node, node.kind().isScope(), "DiScope");
        return switch (node.kind()) {
            case DI_FILE -> new DiFile(node);
            case DI_COMPILE_UNIT -> new DiCompileUnit(node);
            case DI_SUBPROGRAM -> new DiSubprogram(node);
            case DI_LEXICAL_BLOCK, DI_LEXICAL_BLOCK_FILE -> new DiBlock(node);
            default -> node.kind().isType() ? new DiType(node) : new DiNamespace(node);
        };
    }
}
