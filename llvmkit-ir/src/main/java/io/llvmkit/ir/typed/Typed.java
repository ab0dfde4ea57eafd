package io.llvmkit.ir.typed;

import io.llvmkit.ir.Constant;
import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.typed.Kinds.Data;
import io.llvmkit.ir.typed.Types.Ptr;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Value} whose type javac knows. It wraps a value and is not one, so that a mistake cannot slip into a method of the
 * dynamic tier. Cross over with {@link Value#as} and {@link #value()}.
 */
public sealed class Typed<T> extends Operand<T> permits TypedFunction, Parameters, Unaligned {
    private final Value value;

    Typed(Value value, TypeToken<T> token) {
        super(token);
        this.value = value;
    }

    /** Returns the address of a global in address space 0, wherever the target keeps it. */
    static <T> Typed<Ptr<T>> address(GlobalVariable global, TypeToken<T> pointee) {
        Constant address = global.type().addressSpace() == 0
                ? global
                : global.module().constants().cast(Opcode.ADDRSPACECAST, global, PointerType.PTR);
        return new Typed<>(address, Types.ptr(pointee));
    }

    /** Returns the value. */
    public Value value() {
        return value;
    }

    /** Returns the same value under another token of the same IR type, such as a pointer to something else. */
    public final <U extends Data> Typed<U> as(TypeToken<U> other) {
        return other.view(value());
    }

    @Override
    public final Constant toConstant(ModuleView module) {
        return value() instanceof Constant constant ? constant : super.toConstant(module);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Typed<?> that && identity().equals(that.identity());
    }

    @Override
    public final int hashCode() {
        return identity().hashCode();
    }

    @Override
    public String toString() {
        return value.toString();
    }

    Object identity() {
        return value;
    }

    @Override
    Value valueIn(FunctionBuilder builder) {
        return value();
    }
}
