package io.llvmkit.ir.typed;

import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.ir.typed.Kinds.Fields;
import io.llvmkit.ir.typed.Kinds.Int;
import io.llvmkit.ir.typed.Kinds.Vec;
import io.llvmkit.ir.typed.Types.Array;
import io.llvmkit.ir.typed.Types.Spread;
import io.llvmkit.ir.typed.Types.Struct;

/** What a {@link TypedBuilder} does with vectors, arrays and structs as values. */
abstract class TypedAggregates extends TypedArithmetic {
    TypedAggregates(FunctionBuilder dynamic) {
        super(dynamic);
    }

    /** Returns a vector with one value in every lane. */
    public <E, V extends Vec<?, E>> Typed<V> splat(TypeToken<V> type, Operand<E> element) {
        return new Typed<>(dynamic.splat((VectorType) type.type(), value(element)), type);
    }

    /** Reads a lane, and refuses one that the vector lacks. */
    public <E> Typed<E> extractElement(Operand<? extends Vec<?, E>> vector, int lane) {
        return extractElement(vector, Types.i64(index(vector, lane)));
    }

    /** Reads a lane that is known only at run time. */
    public <E> Typed<E> extractElement(Operand<? extends Vec<?, E>> vector, Operand<? extends Int<?, ?>> lane) {
        return new Typed<>(
                dynamic.extractElement(value(vector), value(lane)),
                vector.token().inner());
    }

    /** Returns a vector with one lane replaced, and refuses a lane that it lacks. */
    public <E, V extends Vec<?, E>> Typed<V> insertElement(Operand<V> vector, Operand<E> element, int lane) {
        return insertElement(vector, element, Types.i64(index(vector, lane)));
    }

    /** Returns a vector with a lane replaced that is known only at run time. */
    public <E, V extends Vec<?, E>> Typed<V> insertElement(
            Operand<V> vector, Operand<E> element, Operand<? extends Int<?, ?>> lane) {
        return like(vector, dynamic.insertElement(value(vector), value(element), value(lane)));
    }

    /** Picks lanes from two vectors, numbered across both, for each lane of a type. */
    public <E, V extends Vec<?, E>, W extends Vec<?, E>> Typed<W> shuffleVector(
            Operand<V> left, Operand<V> right, TypeToken<W> type, int... mask) {
        Mistakes.requireType(VectorType.fixed(mask.length, type.type().scalarType()), type.type(), "the shuffle");
        return new Typed<>(dynamic.shuffleVector(value(left), value(right), mask), type);
    }

    /** Reads an element of an array, and refuses one that it lacks. */
    public <E> Typed<E> get(Operand<Array<E>> array, int index) {
        return new Typed<>(
                dynamic.extractValue(value(array), index(array, index)),
                array.token().inner());
    }

    /** Returns an array with one element replaced. */
    public <E> Typed<Array<E>> with(Operand<Array<E>> array, int index, Operand<E> element) {
        return like(array, dynamic.insertValue(value(array), value(element), index(array, index)));
    }

    /** Reads a field of a struct, or of a spread parameter. */
    public <S, F> Typed<F> get(Operand<? extends Fields<S>> struct, Field<S, F> field) {
        int index = index(struct.token(), field);
        Value member = struct instanceof Parameters<?> spread
                ? spread.arguments.get(index)
                : dynamic.extractValue(value(struct), index);
        return new Typed<>(dynamic.named(field.name(), member), field.token());
    }

    /** Returns a struct with one field replaced. */
    public <S, F> Typed<Struct<S>> with(Operand<Struct<S>> struct, Field<S, F> field, Operand<F> member) {
        return like(struct, dynamic.insertValue(value(struct), value(member), index(struct.token(), field)));
    }

    /** Puts a spread parameter together again. */
    public <S> Typed<Struct<S>> gather(Operand<Spread<S>> spread) {
        return new Typed<>(value(spread), spread.token().inner());
    }

    static int index(TypeToken<?> struct, Field<?, ?> field) {
        TypeToken<?> whole = struct instanceof SpreadToken ? struct.inner() : struct;
        return ((StructToken<?>) whole).indexOf(field);
    }

    private static int index(Operand<?> sequence, int index) {
        return Mistakes.requireIndex(sequence.token().type(), index);
    }
}
