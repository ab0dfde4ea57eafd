package io.llvmkit.ir.type;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A sequence of fields. A <em>packed</em> struct has no padding, and an <em>opaque</em> one has no body.
 *
 * <ul>
 *   <li>A <em>literal</em> struct, <code>{ i32, ptr }</code>, equals any other with the same body.
 *   <li>A <em>named</em> struct, {@code %pair}, equals any other with the same name and body.
 *   <li>An <em>unnamed</em> struct, which a module numbers as {@code %0}, equals only itself.
 * </ul>
 */
public final class StructType extends CompositeType implements IrType {
    /** Null for a literal struct, the name of a named one, and a unique object for an unnamed one. */
    private final @Nullable Object identity;

    private final Body body;
    private final boolean sized;
    private final boolean scalable;

    private enum Body {
        PADDED,
        PACKED,
        OPAQUE;

        static Body of(boolean isPacked) {
            return isPacked ? PACKED : PADDED;
        }
    }

    private StructType(@Nullable Object identity, List<? extends IrType> fields, Body body) {
        super(TypeKind.STRUCT, fields, identity == null ? body : List.of(identity, body));
        this.identity = identity;
        this.body = body;
        boolean allSized = body != Body.OPAQUE;
        boolean anyScalable = false;
        for (IrType field : fields()) {
            TypeChecks.requireRole(field.kind().isValidStructField(), field, "a field of a struct");
            allSized &= field.isSized();
            anyScalable |= field.isScalable();
        }
        this.scalable = anyScalable;
        this.sized = allSized && (!anyScalable || repeatsOneScalableVector(fields()));
    }

    /** Returns the literal struct of these fields, not packed. */
    public static StructType of(IrType... fields) {
        return literal(List.of(fields), false);
    }

    /** Returns the literal struct of these fields. */
    public static StructType literal(List<? extends IrType> fields, boolean isPacked) {
        return new StructType(null, fields, Body.of(isPacked));
    }

    /** Returns the struct with this name, given without {@code %}, and these fields, not packed. */
    public static StructType named(String name, IrType... fields) {
        return named(name, List.of(fields), false);
    }

    /** Returns the struct with this name, given without {@code %}, and these fields. */
    public static StructType named(String name, List<? extends IrType> fields, boolean isPacked) {
        return new StructType(checkName(name), fields, Body.of(isPacked));
    }

    /** Returns the struct with this name, given without {@code %}, and no body. */
    public static StructType opaque(String name) {
        return new StructType(checkName(name), List.of(), Body.OPAQUE);
    }

    /** Returns a new unnamed struct, which differs from every other type. */
    public static StructType unnamed(List<? extends IrType> fields, boolean isPacked) {
        return new StructType(new Object(), fields, Body.of(isPacked));
    }

    /** Returns a new unnamed struct without a body, which differs from every other type. */
    public static StructType unnamedOpaque() {
        return new StructType(new Object(), List.of(), Body.OPAQUE);
    }

    /** Returns the name of a named struct, without {@code %}. */
    public Optional<String> name() {
        return identity instanceof String name ? Optional.of(name) : Optional.empty();
    }

    /** Returns the types of the fields; an opaque struct has none. */
    public List<IrType> fields() {
        return children();
    }

    /** Returns whether this struct is known by its body alone. */
    public boolean isLiteral() {
        return identity == null;
    }

    /** Returns whether the fields follow each other without padding. */
    public boolean isPacked() {
        return body == Body.PACKED;
    }

    /** Returns whether this struct has no body. */
    public boolean isOpaque() {
        return body == Body.OPAQUE;
    }

    @Override
    public boolean isFirstClass() {
        return !isOpaque();
    }

    @Override
    public boolean isSized() {
        return sized;
    }

    @Override
    public boolean isScalable() {
        return scalable;
    }

    @Override
    int lengthAsChild() {
        return isLiteral()
                ? super.lengthAsChild()
                : PART_LENGTH + (identity instanceof String name ? name.length() : 0);
    }

    private static String checkName(String name) {
        if (name.isEmpty() || name.indexOf(0) >= 0) {
            throw TypeChecks.invalid("the name of a struct cannot be empty or hold a zero byte");
        }
        return name;
    }

    /** Only in such a struct is every offset a multiple of {@code vscale}. */
    private static boolean repeatsOneScalableVector(List<IrType> fields) {
        IrType first = fields.get(0);
        for (IrType field : fields) {
            if (!field.equals(first)) {
                return false;
            }
        }
        return first.kind() == TypeKind.SCALABLE_VECTOR;
    }
}
