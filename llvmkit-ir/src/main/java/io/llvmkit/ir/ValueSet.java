package io.llvmkit.ir;

import java.util.List;

/** A set of instructions and arguments of one function, with the speed and the rules of a {@link ValueMap}. */
public final class ValueSet {
    private final ValueMap<Boolean> members;

    /** Makes an empty set for a function that has a body. */
    public ValueSet(IrFunction function) {
        members = new ValueMap<>(function);
    }

    /** Adds a value, and returns whether it was new. */
    public boolean add(LocalValue value) {
        return members.put(value, true) == null;
    }

    /** Removes a value, and returns whether it was there. */
    public boolean remove(LocalValue value) {
        return members.remove(value) != null;
    }

    /** Returns whether a value is in the set. */
    public boolean contains(Value value) {
        return members.containsKey(value);
    }

    /** Removes every value. */
    public void clear() {
        members.clear();
    }

    /** Returns a snapshot, in the order of {@link ValueMap#keys()}. */
    public List<LocalValue> toList() {
        return members.keys();
    }
}
