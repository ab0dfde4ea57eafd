package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.type.IrType;
import org.jspecify.annotations.Nullable;

/**
 * Anything that an instruction can have as an operand. A {@link BasicBlock} is not a value.
 *
 * <p>A value is a <em>handle</em>: small, immutable and read-only. Two handles of one thing are {@code equals}, but need
 * not be the same object. Once the thing is erased its handles throw, except from {@code equals}, {@code hashCode},
 * {@code toString} and {@link #isErased}. Editors, such as {@link IrModule}, make every change.
 */
public abstract sealed class Value permits LocalValue, Constant, InlineAsm, LabelValue, MetadataValue {
    Value() {}

    abstract ModuleStore store();

    /** Returns the reference in the store, and refuses a stale handle. */
    abstract int ref();

    /** Returns the reference for use in a body, or outside any if that is null, and refuses a foreign handle. */
    abstract int refIn(ModuleStore target, @Nullable Body body);

    abstract int typeId();

    /** Returns the type of this value. */
    public IrType type() {
        return store().types().value(typeId());
    }

    /** Crosses to the typed tier, as {@code value.as(I32)} does, and refuses a value of another type. */
    public final <V> V as(ValueView<V> type) {
        return type.view(this);
    }

    /** Returns the module that this value belongs to. */
    public final ModuleView module() {
        return ReadOnlyModule.of(store());
    }

    /** Returns the name, without {@code %} or {@code @}, or the empty string if there is none. */
    public String name() {
        return "";
    }

    /** Returns whether this handle is stale, because what it stood for is gone. */
    public abstract boolean isErased();

    /** Returns how this value is written as an operand, with its type: {@code i32 %sum}. */
    public final String toOperandString() {
        return isErased() ? Texts.ERASED : Texts.operand(this);
    }

    /** Returns this value as an operand without its type: {@code %x}, {@code %3}, {@code @main} or {@code 7}. */
    public final String toNameString() {
        return isErased() ? Texts.ERASED : Texts.untyped(this);
    }

    /** Returns this value in LLVM's syntax: the whole of an instruction, and anything else as an operand. */
    @Override
    public String toString() {
        return toOperandString();
    }
}
