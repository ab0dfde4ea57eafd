package io.llvmkit.ir.typed;

import io.llvmkit.ir.Value;
import io.llvmkit.ir.ValueView;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.LlvmkitException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An IR type together with the marker {@code T} by which javac knows it. Get one from {@link Types}. It belongs to no module,
 * and can be kept in a static field.
 */
public sealed class TypeToken<T> implements ValueView<Typed<T>> permits Signature, StructToken, SpreadToken, VoidToken {
    private final IrType type;
    private final @Nullable Supplier<? extends TypeToken<?>> inner;

    TypeToken(IrType type, @Nullable Supplier<? extends TypeToken<?>> inner) {
        this.type = type;
        this.inner = inner;
    }

    /**
     * Ties a marker of your own to a number or a vector that {@link Types} lacks, as {@code interface I24 extends Int<I24,
     * Below16>, Below32 {}} to {@code i24}. Javac takes your word; each instruction is still checked when it is made.
     */
    public static <T> TypeToken<T> unchecked(IrType type) {
        return new TypeToken<>(type, type instanceof VectorType vector ? () -> unchecked(vector.element()) : null);
    }

    /** Returns the IR type. */
    public IrType type() {
        return type;
    }

    /** Returns a value with this type, and refuses one of another. What a pointer points to cannot be checked. */
    @Override
    public final Typed<T> view(Value value) {
        Mistakes.requireType(value.type(), type, "'" + value.toOperandString() + "'");
        return new Typed<>(value, this);
    }

    @Override
    public final String toString() {
        return type.toString();
    }

    /** Returns what a pointer points to, or the element of an array or a vector. */
    final <E> TypeToken<E> inner() {
        if (inner == null) {
            throw new LlvmkitException(
                    "unchecked-token", "the token of '" + type + "' does not say what it holds or points to");
        }
        return inner.get().cast();
    }

    /** The one unchecked step of this package: the signature of each caller proves it. */
    @SuppressWarnings("unchecked")
    final <U> TypeToken<U> cast() {
        return (TypeToken<U>) this;
    }
}
