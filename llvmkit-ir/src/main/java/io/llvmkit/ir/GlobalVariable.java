package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.spec.CodeModel;
import java.util.Optional;

/** Memory that lives as long as the program, or as a thread. */
public final class GlobalVariable extends GlobalObject {
    /** What sanitizers are told about a variable, in the order of their bits in the store. */
    public enum Sanitizer {
        /** {@code no_sanitize_address}. */
        NO_SANITIZE_ADDRESS,
        /** {@code no_sanitize_hwaddress}. */
        NO_SANITIZE_HWADDRESS,
        /** {@code sanitize_memtag}. */
        SANITIZE_MEMTAG,
        /** {@code sanitize_address_dyninit}. */
        SANITIZE_ADDRESS_DYNINIT;

        int mask() {
            return 1 << ordinal();
        }
    }

    GlobalVariable(ModuleStore store, VariableData data) {
        super(store, data);
    }

    /** Returns the initial content, unless the variable is only declared. */
    public Optional<Constant> initializer() {
        return Handles.optionalConstant(store, data().initializer);
    }

    /** Returns whether the variable is sure to start with its initialiser: neither the linker nor a loader can change it. */
    public boolean hasDefinitiveInitializer() {
        return !isDeclaration() && !linkage().isInterposable() && !isExternallyInitialized();
    }

    /** Returns whether the variable is never written. */
    public boolean isConstant() {
        return data().constant;
    }

    /** Returns whether something outside the program may write the variable before it starts. */
    public boolean isExternallyInitialized() {
        return data().externallyInitialized;
    }

    /** Returns the code model, if one is stated. */
    public Optional<CodeModel> codeModel() {
        return Optional.ofNullable(data().codeModel);
    }

    /** Returns whether the variable has a sanitizer property. */
    public boolean has(Sanitizer property) {
        return (data().sanitizers & property.mask()) != 0;
    }

    /** Returns the attributes. */
    public AttributeSet attributes() {
        return ReadOnlyModule.of(store).attributes.set(data().attributes);
    }

    @Override
    VariableData data() {
        return (VariableData) super.data();
    }
}
