package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Ref;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A map from the instructions and arguments of one function, as fast as an array. The function may be edited meanwhile: the
 * entry of an erased instruction is gone. Any other value, such as a constant, has no entry and cannot be given one.
 *
 * @param <V> what each key is mapped to
 */
public final class ValueMap<V> {
    private final IrFunction function;
    private final Body body;
    private final DenseTable<V> instructions;
    private final DenseTable<V> arguments = new DenseTable<>(0);

    /** Makes an empty map for a function that has a body. */
    public ValueMap(IrFunction function) {
        this.function = function;
        this.body = function.body();
        this.instructions = new DenseTable<>(body.slotLimit());
    }

    /** Returns what a value is mapped to, or null. */
    public @Nullable V get(Value key) {
        if (key instanceof IrInstruction instruction && instruction.body == body) {
            return instruction.isErased() ? null : instructions.get(instruction.slot(), instruction.generation);
        }
        return key instanceof Argument argument && argument.bodyOrNull() == body
                ? arguments.get(argument.index(), 0)
                : null;
    }

    /** Returns what a value is mapped to, or {@code otherwise}. */
    public V getOrDefault(Value key, V otherwise) {
        V value = get(key);
        return value == null ? otherwise : value;
    }

    /** Returns whether a value has an entry. */
    public boolean containsKey(Value key) {
        return get(key) != null;
    }

    /** Maps a value of the function, and returns what it was mapped to before, or null. */
    public @Nullable V put(LocalValue key, V value) {
        return set(key, Objects.requireNonNull(value));
    }

    /** Returns what a value is mapped to, after mapping it to what {@code maker} gives if it had no entry. */
    public <K extends LocalValue> V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
        V value = get(key);
        if (value == null) {
            value = maker.apply(key);
            put(key, value);
        }
        return value;
    }

    /** Removes the entry of a value, and returns what it was mapped to, or null. */
    public @Nullable V remove(LocalValue key) {
        return containsKey(key) ? set(key, null) : null;
    }

    /** Removes every entry, in time that grows with the function. */
    public void clear() {
        instructions.clear();
        arguments.clear();
    }

    /** Returns a snapshot of the keys, in time that grows with the function: arguments, then instructions by index. */
    public List<LocalValue> keys() {
        List<LocalValue> keys = new ArrayList<>(
                function.arguments().stream().filter(this::containsKey).toList());
        for (int slot = 0; slot < instructions.limit(); slot++) {
            if (instructions.get(slot, body.generation(slot)) != null) {
                keys.add(Handles.instruction(body, slot));
            }
        }
        return keys;
    }

    private @Nullable V set(LocalValue key, @Nullable V value) {
        int index = Ref.index(Handles.ref(key, body));
        if (key instanceof Placeholder) {
            throw Refusals.of("placeholder", "a placeholder cannot be a key");
        }
        return key instanceof Argument
                ? arguments.put(index, 0, value)
                : instructions.put(index, body.generation(index), value);
    }
}
