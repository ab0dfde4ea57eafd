package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A value that is known without running the program. Constants are made by {@link Constants}, and each has one form, so
 * that {@code equals} compares content. The handle of a constant that holds a replaced global follows the replacement.
 */
public abstract sealed class Constant extends Value
        permits IntConstant,
                FloatConstant,
                ZeroConstant,
                UndefConstant,
                PoisonConstant,
                AggregateConstant,
                BytesConstant,
                SplatConstant,
                ConstantExpression,
                BlockAddress,
                DsoLocalEquivalent,
                NoCfiConstant,
                SignedPointer,
                GlobalValue {
    final ModuleStore store;

    /** The reference when the handle was made. Only numbers and other plain data are sure to keep it. */
    final int original;

    Constant(ModuleStore store, int ref) {
        this.store = store;
        this.original = ref;
    }

    /** Returns whether all bits are zero: {@code 0}, {@code +0.0}, {@code null}, {@code zeroinitializer}. */
    public final boolean isZero() {
        return pool().isZero(ref());
    }

    /** Returns whether this is the integer 1, or a vector of it. */
    public final boolean isOne() {
        int scalar = scalarRef();
        return pool().is(scalar, ConstantKind.INTEGER) && pool().fitsLong(scalar) && pool().unsignedValue(scalar) == 1;
    }

    /** Returns whether this is the integer -1, or a vector of it. */
    public final boolean isAllOnes() {
        int scalar = scalarRef();
        return pool().is(scalar, ConstantKind.INTEGER) && pool().fitsLong(scalar) && pool().longValue(scalar) == -1;
    }

    /** Returns whether the whole of this is {@code undef} or {@code poison}. */
    public final boolean isUndefOrPoison() {
        return pool().isUndefOrPoison(ref());
    }

    /** Returns the integer that this is, or that each of its lanes is. */
    public final Optional<ApInt> intOrSplat() {
        int scalar = scalarRef();
        return pool().is(scalar, ConstantKind.INTEGER) ? Optional.of(pool().intValue(scalar)) : Optional.empty();
    }

    /** Returns the float that this is, or that each of its lanes is. */
    public final Optional<ApFloat> floatOrSplat() {
        int scalar = scalarRef();
        return pool().is(scalar, ConstantKind.FLOAT) ? Optional.of(pool().floatValue(scalar)) : Optional.empty();
    }

    /** Returns a member of an array, struct or vector in any form. It is empty for a scalar and for an expression. */
    public final Optional<Constant> member(int index) {
        TypeKind kind = store.types().kind(typeId());
        if (!kind.isAggregate() && !kind.isVector()) {
            return Optional.empty();
        }
        long count = store.types().memberCount(typeId());
        Objects.checkIndex(index, count < 0 ? Long.MAX_VALUE : count);
        return Handles.optionalConstant(store, pool().member(ref(), index));
    }

    /** Returns the constants that this one is built from. A global, a number and a string have none. */
    public final List<Constant> operands() {
        return Views.list(
                () -> Ref.kind(ref()) == Ref.GLOBAL ? 0 : pool().operandCount(ref()),
                index -> Handles.constant(store, pool().operand(ref(), index)));
    }

    /**
     * Returns a snapshot of the operands of instructions that hold this very constant. The first such query indexes the
     * module, and none may run while another thread edits it. Uses of numbers and other plain data are not kept.
     */
    public final List<Use> uses() {
        return ConstantUsers.uses(store, ref());
    }

    /**
     * Returns a snapshot of the globals that hold this constant, as their initialiser for one, and of the constants that do
     * so and are {@linkplain #isUsed() used} themselves. The limits of {@link #uses()} apply.
     */
    public final List<Constant> constantUsers() {
        return ConstantUsers.constants(store, ref());
    }

    /** Returns whether there are any {@link #uses()} or {@link #constantUsers()}. Metadata does not count. */
    public final boolean isUsed() {
        return ConstantUsers.isUsed(store, ref());
    }

    /** Returns whether just one operand of an instruction holds this constant, and no constant or global does. */
    public final boolean hasOneUse() {
        return ConstantUsers.firstInstructions(store, ref()) < 2
                && uses().size() == 1
                && constantUsers().isEmpty();
    }

    @Override
    public final boolean isErased() {
        return isGone(store.resolve(original));
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Constant that
                && store == that.store
                && store.resolve(original) == store.resolve(that.original);
    }

    @Override
    public final int hashCode() {
        return store.resolve(original);
    }

    final ConstantPool pool() {
        return store.constants();
    }

    /** Returns the reference, and refuses a handle that a replacement has turned into another kind of constant. */
    final int refOfKind(ConstantKind kind) {
        int ref = ref();
        if (!pool().is(ref, kind)) {
            throw Refusals.of("stale-handle", "this constant has become '" + this + "', which is of another class");
        }
        return ref;
    }

    final Constant operandOfKind(ConstantKind kind, int index) {
        return Handles.constant(store, pool().operand(refOfKind(kind), index));
    }

    @Override
    final ModuleStore store() {
        return store;
    }

    @Override
    int ref() {
        int ref = store.resolve(original);
        if (isGone(ref)) {
            throw Refusals.stale(Ref.kind(ref) == Ref.GLOBAL ? "global" : "constant's global or block");
        }
        return ref;
    }

    @Override
    final int refIn(ModuleStore target, @Nullable Body body) {
        if (target != store) {
            throw Refusals.foreign(this, store, target);
        }
        return ref();
    }

    @Override
    final int typeId() {
        return store.typeOf(ref());
    }

    private boolean isGone(int ref) {
        return Ref.kind(ref) == Ref.GLOBAL ? !store.globals().contains(ref) : !pool().isCurrent(ref);
    }

    private int scalarRef() {
        int ref = ref();
        boolean uniform = pool().is(ref, ConstantKind.SPLAT)
                || (pool().is(ref, ConstantKind.ZERO) && store.types().isVector(typeId()));
        return uniform ? pool().member(ref, 0) : ref;
    }
}
