package io.llvmkit.ir.debug;

import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.support.LlvmkitException;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads fields that not every kind of node has. */
final class Nodes {
    private Nodes() {}

    static void require(MetadataNode node, boolean fits, String view) {
        if (!fits) {
            throw new LlvmkitException("node-kind", "'" + node + "' cannot be seen as a " + view);
        }
    }

    static boolean has(MetadataNode node, String name) {
        return node.fieldNames().contains(name);
    }

    static Optional<MetadataNode> child(MetadataNode node, String name) {
        return has(node, name) ? node.node(name) : Optional.empty();
    }

    static long number(MetadataNode node, String name) {
        return has(node, name) ? node.number(name) : 0;
    }

    static String constant(MetadataNode node, String name) {
        return has(node, name) ? node.string(name) : "";
    }

    static Stream<MetadataNode> list(MetadataNode node, String name) {
        return child(node, name).stream()
                .flatMap(tuple -> tuple.elements().stream())
                .filter(MetadataNode.class::isInstance)
                .map(MetadataNode.class::cast);
    }

    static long size(DiType type) {
        Set<DiType> seen = new HashSet<>();
        for (DiType at = type; at != null && seen.add(at); at = at.baseType().orElse(null)) {
            long size = number(at.node(), "size");
            boolean standsForBase =
                    at.node().kind() == NodeKind.DI_DERIVED_TYPE && !at.tag().matches(".*(pointer|reference|ptr_to).*");
            if (size != 0 || !standsForBase) {
                return size;
            }
        }
        return 0;
    }
}
