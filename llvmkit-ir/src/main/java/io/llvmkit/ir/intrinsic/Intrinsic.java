package io.llvmkit.ir.intrinsic;

import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Suggestions;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A function that LLVM defines, such as {@code llvm.memcpy}. There is one instance for each, so they compare with
 * {@code ==}. Instances are immutable and safe to share between threads.
 *
 * <p>An overloaded intrinsic leaves some of its types open. Its <em>overloads</em> are the types chosen for those, in
 * the order that they first occur in the result and the parameters. They decide the function's type and name.
 */
public final class Intrinsic {
    private final String name;
    private final String target;
    private final boolean overloaded;
    private final String description;

    /** Decoded on first use. Threads may race to do so, which is harmless since all its fields are final. */
    private @Nullable Signature signature;

    Intrinsic(String name, String target, boolean overloaded, String description) {
        this.name = name;
        this.target = target;
        this.overloaded = overloaded;
        this.description = description;
    }

    /**
     * Returns the intrinsic that a function of this name is, as LLVM decides it: the one with the longest base name that
     * matches. Only an overloaded intrinsic may have a suffix, and the suffix is not checked.
     */
    public static Optional<Intrinsic> lookup(String functionName) {
        if (!functionName.startsWith(Table.PREFIX)) return Optional.empty();
        return Optional.ofNullable(Table.forName(functionName).find(functionName));
    }

    /**
     * Returns the intrinsic with exactly this base name.
     *
     * @throws LlvmkitException if there is none; the message suggests a similar name
     */
    public static Intrinsic named(String baseName) {
        String prefixed = baseName.startsWith(Table.PREFIX) ? baseName : Table.PREFIX + baseName;
        Table table = Table.forName(prefixed);
        Intrinsic found = table.find(prefixed);
        if (found != null && found.name.equals(baseName)) return found;
        Optional<String> similar =
                found != null ? Optional.of(found.name) : Suggestions.closest(prefixed, table.names());
        String hint = similar.isPresent() ? "; did you mean '" + similar.get() + "'?" : "";
        throw new LlvmkitException("unknown-intrinsic", "no intrinsic is named '" + baseName + "'" + hint);
    }

    /** Returns every intrinsic in LLVM's order: by target, those of no target first, and then by name. */
    public static List<Intrinsic> all() {
        return Table.all();
    }

    /** Returns the base name, without the suffixes of any overloads. */
    public String name() {
        return name;
    }

    /** Returns the part of the name that says which target it is for, such as {@code x86}, if it is for one. */
    public Optional<String> target() {
        return target.isEmpty() ? Optional.empty() : Optional.of(target);
    }

    /** Returns whether the signature leaves any type open. */
    public boolean isOverloaded() {
        return overloaded;
    }

    /** Returns how many types the signature leaves open. */
    public int overloadCount() {
        return signature().overloadCount();
    }

    /** Returns the number of parameters, without any variable arguments. */
    public int parameterCount() {
        return signature().parameters().size();
    }

    /** Returns whether the first two arguments can be swapped. */
    public boolean isCommutative() {
        return signature().isCommutative();
    }

    /** Decides whether a declaration may have this type, and gives its overloads or the reason why not. */
    public SignatureMatch match(FunctionType type) {
        return signature().match(type);
    }

    /**
     * Returns the type of the declaration with these overloads.
     *
     * @throws LlvmkitException if their number is wrong or the signature does not allow one of them
     */
    public FunctionType functionType(List<? extends IrType> overloads) {
        return signature().instantiate(overloads);
    }

    /**
     * Returns the name of the declaration with these overloads.
     *
     * @throws LlvmkitException if their number is wrong
     */
    public MangledName mangledName(List<? extends IrType> overloads) {
        signature().requireOverloadCount(overloads);
        return MangledName.of(name, overloads);
    }

    /**
     * Returns the overloads for a call with arguments of these types, variable arguments included.
     *
     * @throws LlvmkitException if the arguments do not fit, or the result has a type that none of them gives
     */
    public List<IrType> inferOverloads(List<? extends IrType> argumentTypes) {
        return signature().infer(null, argumentTypes);
    }

    /**
     * Returns the overloads for a call with this result and arguments of these types, variable arguments included.
     *
     * @throws LlvmkitException if the types do not fit
     */
    public List<IrType> inferOverloads(IrType resultType, List<? extends IrType> argumentTypes) {
        return signature().infer(resultType, argumentTypes);
    }

    /** Returns the function attributes of every declaration, in no particular order. */
    public List<IntrinsicAttribute> functionAttributes() {
        return signature().attributes();
    }

    /** Returns the attributes of the result of every declaration, in no particular order. */
    public List<IntrinsicAttribute> resultAttributes() {
        return signature().result().attributes();
    }

    /** Returns the attributes of a parameter, counted from 0, in no particular order. A variable argument has none. */
    public List<IntrinsicAttribute> parameterAttributes(int index) {
        return index < parameterCount() ? signature().parameters().get(index).attributes() : List.of();
    }

    /** Returns what a call may do to memory: its {@code memory} attribute, or anything if it has none. */
    public MemoryEffects memoryEffects() {
        for (IntrinsicAttribute attribute : functionAttributes())
            if (attribute.kind() == AttributeKind.MEMORY) return MemoryEffects.decode(attribute.value());
        return MemoryEffects.UNKNOWN;
    }

    /** Returns whether any parameter has an {@link #argumentLabel}. */
    public boolean hasArgumentLabels() {
        for (Signature.Slot parameter : signature().parameters()) if (parameter.label() != null) return true;
        return false;
    }

    /** Returns the label that LLVM prints before a constant argument in this position, counted from 0. */
    public Optional<ArgumentLabel> argumentLabel(int index) {
        return Optional.ofNullable(
                index < parameterCount() ? signature().parameters().get(index).label() : null);
    }

    Signature signature() {
        Signature decoded = signature;
        if (decoded == null) {
            decoded = SignatureReader.read(name, description);
            signature = decoded;
        }
        return decoded;
    }

    /** Returns the base name. */
    @Override
    public String toString() {
        return name;
    }
}
