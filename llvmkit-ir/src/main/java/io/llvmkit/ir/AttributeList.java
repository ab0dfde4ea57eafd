package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttributeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of a function or a call: its own, those of its result, and those of each parameter. It is immutable and
 * belongs to no module. An attribute that cannot be at its position is refused.
 */
public final class AttributeList {
    /** The list without attributes. */
    public static final AttributeList EMPTY = new AttributeList(List.of());

    /** By the positions of {@link AttributeTable}, without empty sets at the end. */
    final List<AttributeSet> sets;

    AttributeList(List<AttributeSet> sets) {
        int length = sets.size();
        while (length > 0 && sets.get(length - 1).isEmpty()) {
            length--;
        }
        this.sets = List.copyOf(sets.subList(0, length));
    }

    /** Returns the list of these sets. */
    public static AttributeList of(AttributeSet function, AttributeSet result, List<AttributeSet> parameters) {
        List<AttributeSet> all = new ArrayList<>();
        all.add(function.checkedFor(AttributeKind.Position.FUNCTION));
        all.add(result.checkedFor(AttributeKind.Position.RETURN));
        parameters.forEach(set -> all.add(set.checkedFor(AttributeKind.Position.PARAMETER)));
        return new AttributeList(all);
    }

    /** Returns whether there are no attributes at all. */
    public boolean isEmpty() {
        return sets.isEmpty();
    }

    /** Returns the attributes of the function itself. */
    public AttributeSet function() {
        return at(AttributeTable.FUNCTION);
    }

    /** Returns the attributes of the result. */
    public AttributeSet result() {
        return at(AttributeTable.RESULT);
    }

    /** Returns the attributes of a parameter, counted from 0. */
    public AttributeSet parameter(int index) {
        return at(parameterPosition(index));
    }

    /** Returns one more than the last parameter that has attributes. */
    public int parameterLimit() {
        return Math.max(0, sets.size() - AttributeTable.FIRST_PARAMETER);
    }

    /** Returns this list with other attributes for the function itself. */
    public AttributeList withFunction(AttributeSet set) {
        return with(AttributeTable.FUNCTION, set.checkedFor(AttributeKind.Position.FUNCTION));
    }

    /** Returns this list with other attributes for the result. */
    public AttributeList withResult(AttributeSet set) {
        return with(AttributeTable.RESULT, set.checkedFor(AttributeKind.Position.RETURN));
    }

    /** Returns this list with other attributes for a parameter. */
    public AttributeList withParameter(int index, AttributeSet set) {
        return with(parameterPosition(index), set.checkedFor(AttributeKind.Position.PARAMETER));
    }

    /** Returns this list with more attributes for the function itself. */
    public AttributeList plusFunction(Attribute... added) {
        return withFunction(function().with(added));
    }

    /** Returns this list with more attributes for the result. */
    public AttributeList plusResult(Attribute... added) {
        return withResult(result().with(added));
    }

    /** Returns this list with more attributes for a parameter. */
    public AttributeList plusParameter(int index, Attribute... added) {
        return withParameter(index, parameter(index).with(added));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AttributeList that && sets.equals(that.sets);
    }

    @Override
    public int hashCode() {
        return sets.hashCode();
    }

    @Override
    public String toString() {
        var text = new StringJoiner("; ", "{", "}");
        for (int position = 0; position < sets.size(); position++) {
            String place = switch (position) {
                case AttributeTable.FUNCTION -> "function";
                case AttributeTable.RESULT -> "result";
                default -> "parameter " + (position - AttributeTable.FIRST_PARAMETER);
            };
            if (!at(position).isEmpty()) {
                text.add(place + ": " + at(position));
            }
        }
        return text.toString();
    }

    private static int parameterPosition(int index) {
        return AttributeTable.FIRST_PARAMETER + Objects.checkIndex(index, Ref.INDEX_LIMIT);
    }

    private AttributeSet at(int position) {
        return position < sets.size() ? sets.get(position) : AttributeSet.EMPTY;
    }

    private AttributeList with(int position, AttributeSet set) {
        List<AttributeSet> all = new ArrayList<>(sets);
        while (all.size() <= position) {
            all.add(AttributeSet.EMPTY);
        }
        all.set(position, set);
        return new AttributeList(all);
    }
}
