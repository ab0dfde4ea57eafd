package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A map from the blocks of one function, as fast as an array. The function may be edited meanwhile: the entry of an erased
 * block is gone.
 *
 * @param <V> what each block is mapped to
 */
public final class BlockMap<V> {
    private final Body body;
    private final DenseTable<V> table;

    /** Makes an empty map for a function that has a body. */
    public BlockMap(IrFunction function) {
        this.body = function.body();
        this.table = new DenseTable<>(body.layout().blockLimit());
    }

    /** Returns what a block is mapped to, or null. */
    @Inline
    public @Nullable V get(BasicBlock key) {
        return key.body != body || key.isErased() ? null : table.get(key.index(), key.generation);
    }

    /** Returns what a block is mapped to, or {@code otherwise}. */
    public V getOrDefault(BasicBlock key, V otherwise) {
        return Objects.requireNonNullElse(get(key), otherwise);
    }

    /** Returns whether a block has an entry. */
    public boolean containsKey(BasicBlock key) {
        return get(key) != null;
    }

    /** Maps a block of the function, and returns what it was mapped to before, or null. */
    public @Nullable V put(BasicBlock key, V value) {
        return table.put(key.indexIn(body), key.generation, Objects.requireNonNull(value));
    }

    /** Returns what a block is mapped to, after mapping it to what {@code maker} gives if it had no entry. */
    public V computeIfAbsent(BasicBlock key, Function<BasicBlock, ? extends V> maker) {
        if (!containsKey(key)) {
            put(key, maker.apply(key));
        }
        return Objects.requireNonNull(get(key));
    }

    /** Removes the entry of a block, and returns what it was mapped to, or null. */
    public @Nullable V remove(BasicBlock key) {
        return containsKey(key) ? table.put(key.index(), key.generation, null) : null;
    }

    /** Removes every entry, in time that grows with the function. */
    public void clear() {
        table.clear();
    }

    /** Returns a snapshot of the keys, in the order in which the blocks are written. */
    public List<BasicBlock> keys() {
        return Handles.function(body).blocks().stream()
                .filter(this::containsKey)
                .toList();
    }
}
