package io.llvmkit.ir.typed;

import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.typed.Kinds.Data;
import io.llvmkit.ir.typed.Types.Spread;
import io.llvmkit.ir.typed.Types.Struct;
import io.llvmkit.support.LlvmkitException;
import java.util.ArrayList;
import java.util.List;

/**
 * The type of a named struct, whose {@link Field}s are tied to the record or marker {@code S}. {@link IrStruct} writes one from
 * a record. By hand:
 *
 * <pre>{@code
 * interface Point {}
 * StructToken.Builder<Point> fields = StructToken.named("Point");
 * Field<Point, I32> x = fields.add("x", I32);
 * Field<Point, I32> y = fields.add("y", I32);
 * StructToken<Point> point = fields.build();
 * }</pre>
 */
public final class StructToken<S> extends TypeToken<Struct<S>> {
    private final List<Field<S, ?>> fields;

    private StructToken(StructType type, List<Field<S, ?>> fields) {
        super(type, null);
        this.fields = fields;
    }

    /** Starts a struct. */
    public static <S> Builder<S> named(String name) {
        return new Builder<>(name, false);
    }

    /** Starts a struct without padding. */
    public static <S> Builder<S> packed(String name) {
        return new Builder<>(name, true);
    }

    @Override
    public StructType type() {
        return (StructType) super.type();
    }

    /** Returns the fields, in order. */
    public List<Field<S, ?>> fields() {
        return fields;
    }

    /** Returns a parameter that stands for one IR parameter for each field. A call passes {@link Types#spread}. */
    public TypeToken<Spread<S>> spread() {
        return new SpreadToken<>(this);
    }

    /** Returns a struct of these values. Their types are checked now; the method that {@link IrStruct} writes lets javac do it. */
    public Operand<Struct<S>> of(Operand<?>... values) {
        var struct = new Composite<>(this, List.of(values));
        for (Field<S, ?> field : fields) {
            Mistakes.requireType(
                    values[field.index()].token().type(), field.token().type(), "the field '" + field.name() + "'");
        }
        return struct;
    }

    /** Returns the index of a field, and refuses one of another struct that has the same marker. */
    int indexOf(Field<?, ?> field) {
        if (field.index() >= fields.size() || !fields.get(field.index()).equals(field)) {
            throw new LlvmkitException("foreign-field", "'" + field.name() + "' is not a field of '" + type() + "'");
        }
        return field.index();
    }

    List<Value> membersOf(Operand<?> struct, FunctionBuilder builder) {
        if (struct instanceof Composite<?> composite) {
            return Operand.valuesOf(composite.members, builder);
        }
        Value whole = struct.valueIn(builder);
        return fields.stream()
                .map(field -> builder.extractValue(whole, field.index()))
                .toList();
    }

    /** Collects the fields of a struct, in order. */
    public static final class Builder<S> {
        private final String name;
        private final boolean packed;
        private final List<Field<S, ?>> fields = new ArrayList<>();

        private Builder(String name, boolean packed) {
            this.name = name;
            this.packed = packed;
        }

        /** Adds a field. Its name is given to the instructions that reach it. */
        public <F extends Data> Field<S, F> add(String fieldName, TypeToken<F> type) {
            var field = new Field<S, F>(fieldName, fields.size(), type);
            fields.add(field);
            return field;
        }

        /** Returns the struct of the fields so far. */
        public StructToken<S> build() {
            List<IrType> types =
                    fields.stream().map(field -> field.token().type()).toList();
            return new StructToken<>(StructType.named(name, types, packed), List.copyOf(fields));
        }
    }
}
