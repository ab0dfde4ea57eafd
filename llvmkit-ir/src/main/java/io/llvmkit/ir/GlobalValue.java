package io.llvmkit.ir;

import io.llvmkit.ir.internal.print.IrText;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.spec.DllStorage;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.ThreadLocalMode;
import io.llvmkit.ir.spec.UnnamedAddress;
import io.llvmkit.ir.spec.Visibility;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.support.Span;
import java.util.Optional;

/** A variable, function, alias or ifunc. As a value it is the address. A {@link ModuleEditor} changes its properties. */
public abstract sealed class GlobalValue extends Constant permits GlobalObject, GlobalAlias {
    private final GlobalData data;

    GlobalValue(ModuleStore store, GlobalData data) {
        super(store, data.ref());
        this.data = data;
    }

    @Override
    public final String name() {
        return store.strings().text(data().name());
    }

    @Override
    public final PointerType type() {
        return (PointerType) super.type();
    }

    /** Returns the type of the memory or the function at the address. */
    public final IrType valueType() {
        return store.types().value(data().valueType);
    }

    /** Returns whether the module has no body or initialiser for this global. */
    public final boolean isDeclaration() {
        return data().isDeclaration();
    }

    /** Returns the linkage. */
    public final Linkage linkage() {
        return data().linkage;
    }

    /** Returns the visibility. */
    public final Visibility visibility() {
        return data().visibility;
    }

    /** Returns the DLL storage class. */
    public final DllStorage dllStorage() {
        return data().dllStorage;
    }

    /** Returns whether, and how, each thread has a copy of its own. */
    public final ThreadLocalMode threadLocalMode() {
        return data().threadLocal;
    }

    /** Returns how much the address matters. */
    public final UnnamedAddress unnamedAddress() {
        return data().unnamedAddress;
    }

    /** Returns whether the global is {@code dso_local}, be it through its linkage or visibility. */
    public final boolean isDsoLocal() {
        return data().dsoLocal || data.isImplicitlyDsoLocal();
    }

    /** Returns the name of the partition, or the empty string. */
    public final String partition() {
        return store.strings().text(data().partition);
    }

    /** Returns where the global stands in the text that it was parsed from. The line is read again for this. */
    public final Optional<Span> sourcePosition() {
        return Optional.ofNullable(store.spanAt(data().sourceOffset));
    }

    /** Returns the whole declaration or definition in LLVM's syntax. */
    public final String toDefinitionString() {
        return IrText.global(store, data());
    }

    /** Returns the data, and refuses a stale handle. */
    GlobalData data() {
        ref();
        return data;
    }

    @Override
    final int ref() {
        if (!store.globals().contains(original)) {
            throw Refusals.stale("global");
        }
        return original;
    }
}
