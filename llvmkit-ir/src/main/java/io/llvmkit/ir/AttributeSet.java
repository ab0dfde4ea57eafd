package io.llvmkit.ir;

import io.llvmkit.ir.spec.AttributeKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The attributes of one function, result, parameter or variable, in print order. Immutable; it belongs to no module. */
public final class AttributeSet implements Iterable<Attribute> {
    /** The set without attributes. */
    public static final AttributeSet EMPTY = new AttributeSet(List.of());

    private final List<Attribute> attributes;

    /** A bit for each kind that is present, by its ordinal modulo 64, which answers most searches. */
    private final long kinds;

    /** Takes attributes that are in order already. */
    AttributeSet(List<Attribute> attributes) {
        this.attributes = List.copyOf(attributes);
        long present = 0;
        for (Attribute attribute : this.attributes) {
            present |= attribute.isString()
                    ? 0
                    : 1L << attribute.kind().orElseThrow().ordinal();
        }
        this.kinds = present;
    }

    /** Returns the set of these attributes. Of two with one kind or key, the later stays. */
    public static AttributeSet of(Attribute... attributes) {
        return EMPTY.with(attributes);
    }

    /** Returns the set of these plain keywords. */
    public static AttributeSet of(AttributeKind first, AttributeKind... rest) {
        return EMPTY.with(first).with(Arrays.stream(rest).map(Attribute::of).toArray(Attribute[]::new));
    }

    /** Returns whether there are no attributes. */
    public boolean isEmpty() {
        return attributes.isEmpty();
    }

    /** Returns the attributes. */
    public List<Attribute> toList() {
        return attributes;
    }

    @Override
    public Iterator<Attribute> iterator() {
        return attributes.iterator();
    }

    /** Returns whether there is an attribute of a kind. */
    public boolean has(AttributeKind kind) {
        return get(kind).isPresent();
    }

    /** Returns whether there is a string attribute with a key. */
    public boolean has(String key) {
        return get(key).isPresent();
    }

    /** Returns the attribute of a kind. */
    public Optional<Attribute> get(AttributeKind kind) {
        return (kinds & 1L << kind.ordinal()) == 0 ? Optional.empty() : find(each -> each.is(kind));
    }

    /** Returns the string attribute with a key. */
    public Optional<Attribute> get(String key) {
        return find(each -> each.isString() && each.key().equals(key));
    }

    /** Returns this set with more attributes, each in place of any with its kind or key. */
    public AttributeSet with(Attribute... added) {
        List<Attribute> all = new ArrayList<>(attributes);
        for (Attribute attribute : added) {
            int at = Collections.binarySearch(all, attribute, Attribute.ORDER);
            if (at >= 0) {
                all.set(at, attribute);
            } else {
                all.add(~at, attribute);
            }
        }
        return new AttributeSet(all);
    }

    /** Returns this set with a plain keyword. */
    public AttributeSet with(AttributeKind kind) {
        return with(Attribute.of(kind));
    }

    /** Returns this set without the attribute of a kind. */
    public AttributeSet without(AttributeKind kind) {
        return get(kind).map(this::remove).orElse(this);
    }

    /** Returns this set without the string attribute with a key. */
    public AttributeSet without(String key) {
        return get(key).map(this::remove).orElse(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof AttributeSet that && kinds == that.kinds && attributes.equals(that.attributes));
    }

    @Override
    public int hashCode() {
        return attributes.hashCode();
    }

    /** Returns the attributes in LLVM's syntax. */
    @Override
    public String toString() {
        return Texts.attributes(this);
    }

    /** Refuses an attribute that cannot be written at a position. */
    AttributeSet checkedFor(AttributeKind.Position position) {
        for (Attribute attribute : attributes) {
            if (attribute.kind().filter(kind -> !kind.appliesTo(position)).isPresent()) {
                String place = switch (position) {
                    case FUNCTION -> "function";
                    case PARAMETER -> "parameter";
                    case RETURN -> "result";
                };
                throw Refusals.of("attribute-position", "the attribute '" + attribute + "' cannot be on a " + place);
            }
        }
        return this;
    }

    private Optional<Attribute> find(Predicate<Attribute> test) {
        for (int i = 0; i < attributes.size(); i++) {
            if (test.test(attributes.get(i))) {
                return Optional.of(attributes.get(i));
            }
        }
        return Optional.empty();
    }

    private AttributeSet remove(Attribute attribute) {
        List<Attribute> rest = new ArrayList<>(attributes);
        rest.remove(attribute);
        return new AttributeSet(rest);
    }
}
