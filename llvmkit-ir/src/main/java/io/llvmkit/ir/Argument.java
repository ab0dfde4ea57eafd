package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttributeKind;
import org.jspecify.annotations.Nullable;

/** A parameter of a function, as a value within it. */
public final class Argument extends LocalValue {
    private final ModuleStore store;
    final FunctionData function;
    final int type;
    private final int index;

    Argument(ModuleStore store, FunctionData function, int index) {
        this.store = store;
        this.function = function;
        this.index = index;
        this.type = store.types().parameter(function.valueType, index);
    }

    /** Returns the position among the parameters, from 0. */
    public int index() {
        return index;
    }

    @Override
    public IrFunction function() {
        return new IrFunction(store, live());
    }

    /** Returns the attributes of this parameter. */
    public AttributeSet attributes() {
        return ReadOnlyModule.of(store).attributes.set(attributeSet());
    }

    /** Returns whether this parameter has an attribute. */
    public boolean hasAttribute(AttributeKind kind) {
        return store.attributes().has(attributeSet(), kind);
    }

    @Override
    public boolean isErased() {
        return !store.globals().contains(function.ref());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Argument that && function == that.function && index == that.index;
    }

    @Override
    public int hashCode() {
        return 31 * function.ref() + index;
    }

    @Override
    ModuleStore store() {
        return store;
    }

    @Override
    int ref() {
        live();
        return Ref.argument(index);
    }

    @Override
    int typeId() {
        live();
        return type;
    }

    @Override
    @Nullable
    Body bodyOrNull() {
        return function.body();
    }

    private int attributeSet() {
        return store.attributes().parameterSet(live().attributes, index);
    }

    private FunctionData live() {
        if (isErased()) {
            throw Refusals.stale("argument's function");
        }
        return function;
    }
}
