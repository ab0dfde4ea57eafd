package io.llvmkit.ir.intrinsic;

import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The types that a result or parameter may have. In each method, {@code overloads} holds the types that the signature
 * leaves open, with null for one that is not known.
 */
sealed interface TypePattern {
    /** Returns the type that the overloads call for, or null if there is none. */
    @Nullable
    IrType instantiate(@Nullable IrType[] overloads);

    /** Says what is allowed, to follow "must be". */
    String describe(@Nullable IrType[] overloads);

    default boolean accepts(IrType type, @Nullable IrType[] overloads) {
        return type.equals(instantiate(overloads));
    }

    /** Records the overloads that this position declares. */
    default void bind(IrType type, @Nullable IrType[] overloads) {}

    record Fixed(IrType type) implements TypePattern {
        @Override
        public IrType instantiate(@Nullable IrType[] overloads) {
            return type;
        }

        @Override
        public String describe(@Nullable IrType[] overloads) {
            return "'" + type + "'";
        }
    }

    /** The types that an overload may be. */
    enum Family {
        ANY("any type"),
        INTEGER("an integer or a vector of integers"),
        FLOAT("a floating-point type or a vector of one"),
        VECTOR("a vector"),
        POINTER("a pointer"),
        POINTER_VECTOR("a vector of pointers");

        private final String description;

        Family(String description) {
            this.description = description;
        }

        boolean contains(IrType type) {
            return switch (this) {
                case ANY -> true;
                case INTEGER -> type.scalarType() instanceof IntegerType;
                case FLOAT -> type.scalarType() instanceof FloatType;
                case VECTOR -> type instanceof VectorType;
                case POINTER -> type instanceof PointerType;
                case POINTER_VECTOR -> type instanceof VectorType && type.scalarType() instanceof PointerType;
            };
        }
    }

    /** Declares an overload. Unless {@code lanesOf} is -1, it is a vector as long as that other overload. */
    record Open(int overload, Family family, int lanesOf) implements TypePattern {
        @Override
        public @Nullable IrType instantiate(@Nullable IrType[] overloads) {
            return overloads[overload];
        }

        @Override
        public void bind(IrType type, @Nullable IrType[] overloads) {
            overloads[overload] = type;
        }

        @Override
        public boolean accepts(IrType type, @Nullable IrType[] overloads) {
            return family.contains(type)
                    && (lanesOf < 0
                            || (overloads[lanesOf] instanceof VectorType other
                                    && type.equals(other.withElement(type.scalarType()))));
        }

        @Override
        public String describe(@Nullable IrType[] overloads) {
            return family.description + (lanesOf < 0 ? "" : " with as many elements as " + name(lanesOf, overloads));
        }
    }

    /** A type that follows from an overload. */
    record Derived(int overload, Derivation derivation, int factor) implements TypePattern {
        @Override
        public @Nullable IrType instantiate(@Nullable IrType[] overloads) {
            IrType source = overloads[overload];
            return source == null ? null : derivation.apply(source, factor);
        }

        @Override
        public String describe(@Nullable IrType[] overloads) {
            IrType type = instantiate(overloads);
            if (type != null) return "'" + type + "'";
            String missing = overloads[overload] == null ? "" : ", and there is no such type";
            return derivation.describe(name(overload, overloads), factor) + missing;
        }
    }

    /** The element type, in a vector of the same length as the overload if that is a vector. */
    record Lanes(int overload, TypePattern element) implements TypePattern {
        @Override
        public @Nullable IrType instantiate(@Nullable IrType[] overloads) {
            IrType scalar = element.instantiate(overloads);
            if (scalar == null || overloads[overload] == null) return null;
            return overloads[overload] instanceof VectorType vector ? vector.withElement(scalar) : scalar;
        }

        @Override
        public String describe(@Nullable IrType[] overloads) {
            IrType type = instantiate(overloads);
            if (type != null) return "'" + type + "'";
            return "as long as " + name(overload, overloads) + ", with each element " + element.describe(overloads);
        }
    }

    /** Several results, as a literal struct that is not packed. */
    record Struct(List<TypePattern> fields) implements TypePattern {
        @Override
        public @Nullable IrType instantiate(@Nullable IrType[] overloads) {
            var types = new ArrayList<IrType>();
            for (TypePattern field : fields) {
                IrType type = field.instantiate(overloads);
                if (type == null || !type.kind().isValidStructField()) return null;
                types.add(type);
            }
            return StructType.literal(types, false);
        }

        @Override
        public void bind(IrType type, @Nullable IrType[] overloads) {
            if (!hasShape(type)) return;
            for (int i = 0; i < fields.size(); i++)
                fields.get(i).bind(type.children().get(i), overloads);
        }

        @Override
        public boolean accepts(IrType type, @Nullable IrType[] overloads) {
            if (!hasShape(type)) return false;
            for (int i = 0; i < fields.size(); i++)
                if (!fields.get(i).accepts(type.children().get(i), overloads)) return false;
            return true;
        }

        private boolean hasShape(IrType type) {
            return type instanceof StructType struct
                    && struct.isLiteral()
                    && !struct.isPacked()
                    && struct.fields().size() == fields.size();
        }

        @Override
        public String describe(@Nullable IrType[] overloads) {
            var text = new StringJoiner("; ", "a literal struct of these fields: ", "");
            for (TypePattern field : fields) text.add(field.describe(overloads));
            return text.toString();
        }
    }

    private static String name(int overload, @Nullable IrType[] overloads) {
        IrType type = overloads[overload];
        return type != null ? "'" + type + "'" : "overload type " + (overload + 1);
    }
}
