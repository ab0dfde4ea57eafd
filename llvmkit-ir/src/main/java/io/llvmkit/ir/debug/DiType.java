package io.llvmkit.ir.debug;

import io.llvmkit.ir.MetadataNode;
import java.util.List;
import java.util.Optional;

/**
 * A type, or a member of one.
 *
 * @param node the node; one of another kind is refused
 */
public record DiType(MetadataNode node) implements DiScope {
    /** Checks the kind. */
    public DiType {
        Nodes.require(node, node.kind().isType(), "DiType");
    }

    /** Returns the tag as text has it, such as {@code DW_TAG_pointer_type}, or the empty string if the kind has none. */
    public String tag() {
        return Nodes.constant(node, "tag");
    }

    /** Returns the size in bits, looking through typedefs and qualifiers, or 0 if none is stated. */
    public long sizeInBits() {
        return Nodes.size(this);
    }

    /** Returns where a member starts, in bits. */
    public long offsetInBits() {
        return Nodes.number(node, "offset");
    }

    /** Returns the type of a member, or the one that this points to, names, qualifies or is an array of. */
    public Optional<DiType> baseType() {
        return Nodes.child(node, "baseType").map(DiType::new);
    }

    /** Returns the members of a struct or a union. */
    public List<DiType> members() {
        return Nodes.list(node, "elements")
                .filter(each -> each.kind().isType())
                .map(DiType::new)
                .toList();
    }
}
