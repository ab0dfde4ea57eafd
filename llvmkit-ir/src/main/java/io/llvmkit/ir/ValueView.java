package io.llvmkit.ir;

/**
 * A checked way to see a value as something else, for {@link Value#as}. The type tokens of {@code io.llvmkit.ir.typed} are
 * such views.
 *
 * @param <V> what the value is seen as
 */
public interface ValueView<V> {
    /** Returns the view of a value, and refuses one that does not fit. */
    V view(Value value);
}
