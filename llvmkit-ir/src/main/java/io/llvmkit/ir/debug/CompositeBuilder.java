package io.llvmkit.ir.debug;

import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.NodeBuilder;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.support.LlvmkitException;
import java.util.ArrayList;
import java.util.List;

/** Collects the members of a struct or a union. They may refer to its {@link #type()}, and so may other types. */
public final class CompositeBuilder {
    private final DebugTypes types;
    private final DiType type;
    private final List<Long> offsets;
    private final List<MetadataNode> members = new ArrayList<>();

    CompositeBuilder(DebugTypes types, DiType type, List<Long> offsets) {
        this.types = types;
        this.type = type;
        this.offsets = offsets;
    }

    /** Returns the type, which has no members until {@link #build}. */
    public DiType type() {
        return type;
    }

    /** Adds a member for the next field of the IR struct, or to a union. */
    public CompositeBuilder member(String name, int line, DiType memberType) {
        if (members.size() >= offsets.size()) {
            throw new LlvmkitException(
                    "member-place",
                    "'" + type.name() + "' has no IR field left for '" + name + "'; give the offset with memberAt");
        }
        return memberAt(name, line, memberType, offsets.get(members.size()));
    }

    /** Adds a member at an offset in bits. */
    public CompositeBuilder memberAt(String name, int line, DiType memberType, long offset) {
        members.add(
                start(name, line, memberType, offset, memberType.sizeInBits()).build());
        return this;
    }

    /** Adds a member of some bits, at an offset in bits. */
    public CompositeBuilder bitField(String name, int line, DiType memberType, long offset, long bits) {
        long storage = offset - offset % Math.max(memberType.sizeInBits(), 1);
        members.add(start(name, line, memberType, offset, bits)
                .set("flags", "DIFlagBitField")
                .set("extraData", types.metadata.value(types.module.constants().i64(storage)))
                .build());
        return this;
    }

    /** Gives the type its members, and returns it. */
    public DiType build() {
        types.module.redefine(type.node(), type.node().toBuilder().set("elements", types.metadata.tuple(members)));
        return type;
    }

    private NodeBuilder start(String name, int line, DiType memberType, long offset, long bits) {
        if (offset < 0 || bits < 0 || bits > type.sizeInBits() - offset) {
            throw new LlvmkitException(
                    "member-place",
                    "'" + name + "' has " + bits + " bits at offset " + offset + ", but '" + type.name() + "' has only "
                            + type.sizeInBits());
        }
        return DebugTypes.derived(
                        types.declared(NodeKind.DI_DERIVED_TYPE, type, name, line), "DW_TAG_member", memberType)
                .set("size", bits)
                .set("offset", offset);
    }
}
