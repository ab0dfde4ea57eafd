package io.llvmkit.ir.analysis.memory;

import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.MetadataString;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whether the {@code !tbaa} tags of two accesses let them touch the same bytes. Tags whose types state sizes, and types nested
 * more than 32 deep, may alias any. It remembers its answers, and is for one thread.
 */
public final class AccessTags {
    private static final int MAX_DEPTH = 32;

    private final Map<MetadataNode, Tag> tags = new HashMap<>();

    /** A type that encloses an access, and the offset of the access in it. */
    private record Step(MetadataNode type, long offset) {}

    /**
     * @param path the types from the tag's base down to the one accessed, and on up to the root; empty if it is not understood
     * @param accessed where in the path the accessed type is
     */
    private record Tag(List<Step> path, int accessed) {
        static final Tag UNKNOWN = new Tag(List.of(), 0);

        MetadataNode root() {
            return path.get(path.size() - 1).type;
        }
    }

    /** Starts with nothing remembered. */
    public AccessTags() {}

    /** Returns whether accesses with two tags may overlap. */
    public boolean mayAlias(MetadataNode first, MetadataNode second) {
        if (first.equals(second)) {
            return true;
        }
        Tag a = tags.computeIfAbsent(first, AccessTags::read);
        Tag b = tags.computeIfAbsent(second, AccessTags::read);
        return a.path.isEmpty() || b.path.isEmpty() || !a.root().equals(b.root()) || mayLieIn(a, b) || mayLieIn(b, a);
    }

    /** Returns whether an access may be to the object that another goes through, and at the same place in it. */
    private static boolean mayLieIn(Tag inner, Tag outer) {
        Step base = outer.path.get(0);
        for (int i = 0; i < inner.path.size(); i++) {
            Step step = inner.path.get(i);
            if (step.type.equals(base.type)) {
                return step.offset == base.offset || i == inner.accessed || outer.accessed == 0;
            }
        }
        return false;
    }

    private static Tag read(MetadataNode tag) {
        MetadataNode type = node(tag, 0);
        MetadataNode accessedType = node(tag, 1);
        long offset = number(tag, 2);
        List<Step> path = new ArrayList<>();
        int accessed = -1;
        while (type != null) {
            if (offset < 0
                    || path.size() == MAX_DEPTH
                    || type.elementCount() == 0
                    || !(type.element(0) instanceof MetadataString)) {
                return Tag.UNKNOWN;
            }
            if (type.equals(accessedType)) {
                accessed = path.size();
            }
            path.add(new Step(type, offset));
            // A name is followed by pairs of a field and its offset. The one field of a scalar is its parent.
            int field = 1;
            while (field + 3 < type.elementCount() && number(type, field + 3) <= offset) {
                field += 2;
            }
            offset -= Math.max(0, number(type, field + 1));
            type = node(type, field);
        }
        return accessed < 0 ? Tag.UNKNOWN : new Tag(path, accessed);
    }

    private static @Nullable MetadataNode node(MetadataNode tuple, int index) {
        return index < tuple.elementCount() && tuple.element(index) instanceof MetadataNode node ? node : null;
    }

    private static long number(MetadataNode tuple, int index) {
        return index < tuple.elementCount()
                        && tuple.constantElement(index).orElse(null) instanceof IntConstant constant
                        && constant.fitsLong()
                ? constant.longValue()
                : -1;
    }
}
