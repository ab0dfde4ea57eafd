package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.spec.DllStorage;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.ThreadLocalMode;
import io.llvmkit.ir.spec.UnnamedAddress;
import io.llvmkit.ir.spec.Visibility;
import org.jspecify.annotations.Nullable;

/**
 * What variables, functions, aliases and ifuncs have in common. Texts are string ids, 0 where there is none. Whoever
 * changes a field of a global that is in a module calls {@link ModuleStore#touch}.
 */
public abstract sealed class GlobalData permits VariableData, FunctionData, AliasData {
    /** The four lists that a module keeps, each in its own order. */
    public enum Kind {
        VARIABLE,
        FUNCTION,
        ALIAS,
        IFUNC
    }

    /** The type of the memory or the function that the global points to. */
    public int valueType;

    public Linkage linkage = Linkage.EXTERNAL;
    public Visibility visibility = Visibility.DEFAULT;
    public DllStorage dllStorage = DllStorage.DEFAULT;
    public ThreadLocalMode threadLocal = ThreadLocalMode.NONE;
    public UnnamedAddress unnamedAddress = UnnamedAddress.NONE;
    public boolean dsoLocal;

    /** The base-2 logarithm of the alignment, or {@link Head#NO_ALIGNMENT}. */
    public byte alignment = Head.NO_ALIGNMENT;

    public int section;
    public int partition;
    public @Nullable ComdatData comdat;

    /** A list of the {@link AttachmentTable}, {@code !dbg} included. */
    public int attachments;

    /** The {@link AttributeTable} list of a function, or set of a variable. */
    public int attributes;

    /** Where the text of the global starts, or {@link ModuleStore#NO_OFFSET}. */
    public int sourceOffset = ModuleStore.NO_OFFSET;

    int ref;
    int name;

    @Nullable
    GlobalData next;

    @Nullable
    GlobalData previous;

    GlobalData(int valueType) {
        this.valueType = valueType;
    }

    public abstract Kind kind();

    /** Returns whether the module has no body, initialiser or target for this global. */
    public abstract boolean isDeclaration();

    /** Returns how many places the global has for constants. Each holds one, or {@link Ref#NONE}. */
    public abstract int operandCount();

    public abstract int operand(int index);

    public abstract void setOperand(int index, int constant);

    /** Returns {@link #attachments}. Those of a function lie in its body in bitcode, so this reads a pending body. */
    public int attachments() {
        return attachments;
    }

    public final int ref() {
        return ref;
    }

    public final int name() {
        return name;
    }

    /** Returns the next global of this kind in the module. */
    public final @Nullable GlobalData next() {
        return next;
    }

    /** Returns whether linkage or visibility makes the global {@code dso_local}, which is then not spelled out. */
    public final boolean isImplicitlyDsoLocal() {
        return linkage.isLocal() || (visibility != Visibility.DEFAULT && linkage != Linkage.EXTERN_WEAK);
    }
}
