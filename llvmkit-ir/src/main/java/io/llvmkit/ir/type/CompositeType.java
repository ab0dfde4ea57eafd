package io.llvmkit.ir.type;

import io.llvmkit.support.LlvmkitException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the types that are made of other types share.
 *
 * <p>Thirty structs that each hold the last one twice unfold to a billion nodes, so nothing here walks a type as a
 * tree: the hash and the depth come from the children's, and equality visits each pair of nodes once.
 */
abstract class CompositeType {
    /** Up to this depth, comparing shared children again is cheaper than remembering them. */
    private static final int SHALLOW = 2;

    /** A type that shares its parts can be exponentially longer as text than it is in memory. */
    private static final int MAX_TEXT_LENGTH = 1 << 24;

    /** What one type counts for in the text, apart from its name and its children. */
    static final int PART_LENGTH = 4;

    private final TypeKind kind;
    private final List<IrType> children;
    private final Object shape;
    private final int depth;
    private final int hash;
    private final int textLength;

    /** {@code shape} is a value that holds whatever, beside kind and children, tells two types apart. */
    CompositeType(TypeKind kind, List<? extends IrType> children, Object shape) {
        this(kind, children, shape, 0);
    }

    /** Makes a type whose text has this many characters of its own, beyond the usual few. */
    CompositeType(TypeKind kind, List<? extends IrType> children, Object shape, int extraLength) {
        this.kind = kind;
        this.children = List.copyOf(children);
        this.shape = shape;
        int deepest = 0;
        long length = (long) PART_LENGTH + extraLength;
        int mixed = kind.ordinal() + 31 * shape.hashCode();
        for (IrType child : this.children) {
            deepest = Math.max(deepest, child.depth() + 1);
            length += child instanceof CompositeType composite ? composite.lengthAsChild() : PART_LENGTH;
            mixed = Integer.rotateLeft(mixed * 0x9E3779B9, 13) + child.hashCode();
        }
        if (deepest > IrType.MAX_DEPTH) {
            throw TypeChecks.invalid("types may nest at most " + IrType.MAX_DEPTH + " levels deep");
        }
        if (length > MAX_TEXT_LENGTH) {
            throw new LlvmkitException(
                    "size-limit",
                    "this type is too large: written out, it would have more than " + MAX_TEXT_LENGTH
                            + " characters; use named structs for the parts that repeat");
        }
        this.depth = deepest;
        this.hash = mixed;
        this.textLength = (int) length;
    }

    /** Returns about how long the type is in the text of another. */
    int lengthAsChild() {
        return textLength;
    }

    /** Returns the family of this type. */
    public final TypeKind kind() {
        return kind;
    }

    /** Returns the types that this one is made of, in the order in which they are written. */
    public final List<IrType> children() {
        return children;
    }

    /** Returns how many levels of types lie below this one. */
    public final int depth() {
        return depth;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other || (other instanceof CompositeType that && matches(that, null));
    }

    @Override
    public final int hashCode() {
        return hash;
    }

    @Override
    public final String toString() {
        return TypeText.of((IrType) this);
    }

    /** {@code proven} links the nodes found equal so far into sets, each named by the node that ends its chain. */
    private boolean matches(CompositeType that, @Nullable Map<Object, Object> proven) {
        if (hash != that.hash
                || kind != that.kind
                || children.size() != that.children.size()
                || !shape.equals(that.shape)) {
            return false;
        }
        Map<Object, Object> links = proven == null && depth > SHALLOW ? new IdentityHashMap<>() : proven;
        for (int i = 0; i < children.size(); i++) {
            Object mine = representative(children.get(i), links);
            Object theirs = representative(that.children.get(i), links);
            if (mine != theirs && mine instanceof CompositeType a && theirs instanceof CompositeType b) {
                if (!a.matches(b, links)) {
                    return false;
                }
                if (links != null) {
                    links.put(a, b);
                }
            } else if (!mine.equals(theirs)) {
                return false;
            }
        }
        return true;
    }

    private static Object representative(Object type, @Nullable Map<Object, Object> links) {
        Object last = type;
        if (links != null) {
            for (Object next = links.get(last); next != null; next = links.get(last)) {
                last = next;
            }
            if (last != type) {
                links.put(type, last);
            }
        }
        return last;
    }
}
