package io.llvmkit.ir.type;

import java.util.List;

/** A type that only a target understands, such as {@code target("spirv.Image", float, 1)}. */
public final class TargetExtensionType extends CompositeType implements IrType {
    /** What LLVM allows for a target extension type. One whose name it does not know has no property. */
    public enum Property {
        /** {@code zeroinitializer} is a value of the type. */
        HAS_ZERO_INITIALIZER,
        /** A global variable may hold the type. */
        CAN_BE_GLOBAL,
        /** The type may be allocated on the stack. */
        CAN_BE_LOCAL,
        /** A vector may hold the type. */
        CAN_BE_VECTOR_ELEMENT,
        /** As with {@code token}, a value may not pass through a phi or a select. */
        IS_TOKEN_LIKE
    }

    private final String name;
    private final List<Integer> intParameters;
    private final TargetTypeTraits traits;

    private TargetExtensionType(String name, List<? extends IrType> types, List<Integer> ints) {
        super(TypeKind.TARGET_EXTENSION, types, List.of(name, ints), name.length() + PART_LENGTH * ints.size());
        this.name = name;
        this.intParameters = ints;
        this.traits = TargetTypeTraits.of(name, children(), ints);
    }

    /** Returns the type with this name and no parameters. */
    public static TargetExtensionType of(String name) {
        return of(name, List.of(), List.of());
    }

    /** Returns the type with this name and these parameters. The integers are unsigned. */
    public static TargetExtensionType of(String name, List<? extends IrType> types, List<Integer> ints) {
        return new TargetExtensionType(name, types, List.copyOf(ints));
    }

    /** Returns the name, which by custom starts with that of the target. */
    public String name() {
        return name;
    }

    /** Returns the parameters that are types. */
    public List<IrType> typeParameters() {
        return children();
    }

    /** Returns the parameters that are integers, unsigned. */
    public List<Integer> intParameters() {
        return intParameters;
    }

    /** Returns whether LLVM gives this type the property. */
    public boolean has(Property property) {
        return traits.properties().contains(property);
    }

    /** Returns the type whose size and alignment this one has, or {@code void} if it has none. */
    public IrType layoutType() {
        return traits.layout();
    }

    @Override
    public boolean isSized() {
        return layoutType().isSized();
    }

    @Override
    public boolean isScalable() {
        return layoutType().isScalable();
    }
}
