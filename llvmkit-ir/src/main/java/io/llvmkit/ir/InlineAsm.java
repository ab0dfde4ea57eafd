package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.InlineAsmData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.type.FunctionType;
import org.jspecify.annotations.Nullable;

/** Assembly code as the callee of a call. */
public final class InlineAsm extends Value {
    /** The words that may follow {@code asm}, in the order of their bits in the store. */
    public enum Flag {
        /** The code has effects that its constraints do not show. */
        SIDE_EFFECT,
        /** The stack must be aligned first. */
        ALIGN_STACK,
        /** The code is in Intel's syntax. */
        INTEL_DIALECT,
        /** The code may throw. */
        UNWIND;

        int mask() {
            return 1 << ordinal();
        }
    }

    private final ModuleStore store;
    private final int ref;

    InlineAsm(ModuleStore store, int ref) {
        this.store = store;
        this.ref = ref;
    }

    /** Returns the type with which the code is called. */
    public FunctionType functionType() {
        return (FunctionType) store.types().value(data().functionType());
    }

    /** Returns the code. */
    public String assembly() {
        return store.strings().text(data().assembly());
    }

    /** Returns the constraints, as they are written. */
    public String constraints() {
        return store.strings().text(data().constraints());
    }

    /** Returns whether the code has a flag. */
    public boolean has(Flag flag) {
        return data().has(flag.mask());
    }

    @Override
    public boolean isErased() {
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof InlineAsm that && store == that.store && ref == that.ref;
    }

    @Override
    public int hashCode() {
        return ref;
    }

    @Override
    ModuleStore store() {
        return store;
    }

    @Override
    int ref() {
        return ref;
    }

    @Override
    int refIn(ModuleStore target, @Nullable Body body) {
        if (target != store) {
            throw Refusals.foreign(this, store, target);
        }
        return ref;
    }

    @Override
    int typeId() {
        return TypeTable.PTR;
    }

    private InlineAsmData data() {
        return store.constants().inlineAsmOf(ref);
    }
}
