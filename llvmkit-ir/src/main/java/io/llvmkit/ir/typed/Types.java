package io.llvmkit.ir.typed;

import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.ir.typed.Kinds.Below1;
import io.llvmkit.ir.typed.Kinds.Below128;
import io.llvmkit.ir.typed.Kinds.Below16;
import io.llvmkit.ir.typed.Kinds.Below32;
import io.llvmkit.ir.typed.Kinds.Below64;
import io.llvmkit.ir.typed.Kinds.Below8;
import io.llvmkit.ir.typed.Kinds.Data;
import io.llvmkit.ir.typed.Kinds.Fields;
import io.llvmkit.ir.typed.Kinds.Floats;
import io.llvmkit.ir.typed.Kinds.Int;
import io.llvmkit.ir.typed.Kinds.Ints;
import io.llvmkit.ir.typed.Kinds.Ordered;
import io.llvmkit.ir.typed.Kinds.Real;
import io.llvmkit.ir.typed.Kinds.Vec;
import java.util.List;
import java.util.function.Supplier;

/**
 * The types and literals of the typed tier, for {@code import static io.llvmkit.ir.typed.Types.*}.
 *
 * <p>A name such as {@code I32} is two things: a marker interface, which javac checks and nothing implements, and the
 * {@link TypeToken} that carries the same type at run time. So {@code value.as(I32)} is a {@code Typed<I32>}.
 */
public final class Types {
    /** {@code i1}. */
    public interface I1 extends Int<I1, Below1>, Below8 {}

    /** {@code i8}. */
    public interface I8 extends Int<I8, Below8>, Below16 {}

    /** {@code i16}. */
    public interface I16 extends Int<I16, Below16>, Below32 {}

    /** {@code i32}. */
    public interface I32 extends Int<I32, Below32>, Below64 {}

    /** {@code i64}. */
    public interface I64 extends Int<I64, Below64>, Below128 {}

    /** {@code i128}. */
    public interface I128 extends Int<I128, Below128> {}

    /** {@code half}. */
    public interface F16 extends Real<F16, Below16>, Below32 {}

    /** {@code bfloat}. */
    public interface BF16 extends Real<BF16, Below16>, Below32 {}

    /** {@code float}. */
    public interface F32 extends Real<F32, Below32>, Below64 {}

    /** {@code double}. */
    public interface F64 extends Real<F64, Below64>, Below128 {}

    /** {@code fp128}. */
    public interface F128 extends Real<F128, Below128> {}

    /** A pointer to {@code T} in the address space {@code S}. */
    public interface PtrIn<T, S> extends Ordered<I1> {}

    /** A pointer to {@code T} in address space 0. */
    public interface Ptr<T> extends PtrIn<T, N0> {}

    /** A vector of {@code N} integers. */
    public interface IntVec<N, E> extends Vec<N, E>, Ints<IntVec<N, I1>, E> {}

    /** A vector of {@code N} floating-point numbers. */
    public interface FloatVec<N, E> extends Vec<N, E>, Floats<IntVec<N, I1>, E> {}

    /** An array of {@code E}. Its length is checked at run time. */
    public interface Array<E> extends Data {}

    /** The struct that the record or marker {@code S} stands for. */
    public interface Struct<S> extends Fields<S>, Data {}

    /** The fields of a struct as parameters of their own. */
    public interface Spread<S> extends Fields<S> {}

    /** The {@code ...} of a signature. */
    public interface Varargs {}

    /** The result of a function that gives none. */
    public interface Nothing {}

    /** The number 0. */
    public interface N0 {}

    /** The number 1. */
    public interface N1 {}

    /** The number 2. */
    public interface N2 {}

    /** The number 3. */
    public interface N3 {}

    /** The number 4. */
    public interface N4 {}

    /** The number 5. */
    public interface N5 {}

    /** The number 8. */
    public interface N8 {}

    /** The number 16. */
    public interface N16 {}

    /** The number 32. */
    public interface N32 {}

    /** The number 64. */
    public interface N64 {}

    /** The number 0. */
    public static final Count<N0> N0 = new Count<>(0);

    /** The number 1. */
    public static final Count<N1> N1 = new Count<>(1);

    /** The number 2. */
    public static final Count<N2> N2 = new Count<>(2);

    /** The number 3. */
    public static final Count<N3> N3 = new Count<>(3);

    /** The number 4. */
    public static final Count<N4> N4 = new Count<>(4);

    /** The number 5. */
    public static final Count<N5> N5 = new Count<>(5);

    /** The number 8. */
    public static final Count<N8> N8 = new Count<>(8);

    /** The number 16. */
    public static final Count<N16> N16 = new Count<>(16);

    /** The number 32. */
    public static final Count<N32> N32 = new Count<>(32);

    /** The number 64. */
    public static final Count<N64> N64 = new Count<>(64);

    /** {@code i1}. */
    public static final TypeToken<I1> I1 = TypeToken.unchecked(IntegerType.I1);

    /** {@code i8}. */
    public static final TypeToken<I8> I8 = TypeToken.unchecked(IntegerType.I8);

    /** {@code i16}. */
    public static final TypeToken<I16> I16 = TypeToken.unchecked(IntegerType.I16);

    /** {@code i32}. */
    public static final TypeToken<I32> I32 = TypeToken.unchecked(IntegerType.I32);

    /** {@code i64}. */
    public static final TypeToken<I64> I64 = TypeToken.unchecked(IntegerType.I64);

    /** {@code i128}. */
    public static final TypeToken<I128> I128 = TypeToken.unchecked(IntegerType.I128);

    /** {@code half}. */
    public static final TypeToken<F16> F16 = TypeToken.unchecked(FloatType.HALF);

    /** {@code bfloat}. */
    public static final TypeToken<BF16> BF16 = TypeToken.unchecked(FloatType.BFLOAT);

    /** {@code float}. */
    public static final TypeToken<F32> F32 = TypeToken.unchecked(FloatType.FLOAT);

    /** {@code double}. */
    public static final TypeToken<F64> F64 = TypeToken.unchecked(FloatType.DOUBLE);

    /** {@code fp128}. */
    public static final TypeToken<F128> F128 = TypeToken.unchecked(FloatType.FP128);

    /** {@code void}, for {@code returning(VOID)} and {@code b.ret(VOID)}. */
    public static final VoidToken<Nothing> VOID = new VoidToken<>();

    /** The {@code ...} that ends a signature, as in {@code taking(ptr(I8), VARARGS)}. A call passes {@link #varargs}. */
    public static final TypeToken<Varargs> VARARGS = TypeToken.unchecked(StructType.of());

    private Types() {}

    /** Returns the type of a pointer. */
    public static <T> TypeToken<Ptr<T>> ptr(TypeToken<T> pointee) {
        return lazyPtr(() -> pointee);
    }

    /** Returns the type of a pointer in an address space. */
    public static <T, S> TypeToken<PtrIn<T, S>> ptr(TypeToken<T> pointee, Count<S> addressSpace) {
        return lazyPtr(() -> pointee, addressSpace);
    }

    /** Returns the type of a pointer to what is not complete yet, such as the struct that the pointer is a field of. */
    public static <T> TypeToken<Ptr<T>> lazyPtr(Supplier<? extends TypeToken<T>> pointee) {
        return new TypeToken<>(PointerType.PTR, pointee);
    }

    /** Returns the type of a pointer in an address space to what is not complete yet. */
    public static <T, S> TypeToken<PtrIn<T, S>> lazyPtr(
            Supplier<? extends TypeToken<T>> pointee, Count<S> addressSpace) {
        return new TypeToken<>(PointerType.of(addressSpace.value()), pointee);
    }

    /** Returns the type of a vector of integers. */
    public static <N, E extends Int<E, ?>> TypeToken<IntVec<N, E>> intVector(Count<N> lanes, TypeToken<E> element) {
        return TypeToken.unchecked(VectorType.fixed(lanes.value(), element.type()));
    }

    /** Returns the type of a vector of floating-point numbers. */
    public static <N, E extends Real<E, ?>> TypeToken<FloatVec<N, E>> floatVector(
            Count<N> lanes, TypeToken<E> element) {
        return TypeToken.unchecked(VectorType.fixed(lanes.value(), element.type()));
    }

    /** Returns the type of an array. */
    public static <E extends Data> TypeToken<Array<E>> array(long length, TypeToken<E> element) {
        return new TypeToken<>(ArrayType.of(length, element.type()), () -> element);
    }

    /** Starts a signature: {@code returning(I32).taking(I32, ptr(I8))}. */
    public static <R extends Data> Returning<R> returning(TypeToken<R> result) {
        return new Returning<>(result);
    }

    /** Starts the signature of a function without a result. */
    public static Returning<Nothing> returning(VoidToken<Nothing> result) {
        return new Returning<>(result);
    }

    /** Returns {@code true} or {@code false}. */
    public static Operand<I1> bool(boolean value) {
        return new Literal<>(I1, constants -> constants.bool(value));
    }

    /** Returns an {@code i8}, from -128 to 255. */
    public static Operand<I8> i8(int value) {
        return integer(I8, value);
    }

    /** Returns an {@code i16}, from -32768 to 65535. */
    public static Operand<I16> i16(int value) {
        return integer(I16, value);
    }

    /** Returns an {@code i32}. */
    public static Operand<I32> i32(int value) {
        return integer(I32, value);
    }

    /** Returns an {@code i64}. */
    public static Operand<I64> i64(long value) {
        return integer(I64, value);
    }

    /** Returns an integer, or a vector with it in each lane. One that does not fit is refused where it is used. */
    public static <T extends Ints<?, ?>> Operand<T> integer(TypeToken<T> type, long value) {
        return new Literal<>(type, constants -> constants.intOrSplat(type.type(), value));
    }

    /** Returns a {@code float}. */
    public static Operand<F32> f32(float value) {
        return new Literal<>(F32, constants -> constants.f32(value));
    }

    /** Returns a {@code double}. */
    public static Operand<F64> f64(double value) {
        return new Literal<>(F64, constants -> constants.f64(value));
    }

    /** Returns a floating-point number of any format. */
    public static <T extends Real<T, ?>> Operand<T> floating(TypeToken<T> type, double value) {
        return new Literal<>(type, constants -> constants.floating((FloatType) type.type(), value));
    }

    /** Returns zero, {@code null} or {@code zeroinitializer}. */
    public static <T extends Data> Operand<T> zero(TypeToken<T> type) {
        return new Literal<>(type, constants -> constants.zero(type.type()));
    }

    /** Returns {@code poison}. */
    public static <T extends Data> Operand<T> poison(TypeToken<T> type) {
        return new Literal<>(type, constants -> constants.poison(type.type()));
    }

    /** Returns an array of these elements. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public static <E extends Data> Operand<Array<E>> arrayOf(TypeToken<E> element, Operand<E>... elements) {
        return new Composite<>(array(elements.length, element), List.of(elements));
    }

    /** Returns a vector with one value for each lane. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public static <E, V extends Vec<?, E>> Operand<V> vectorOf(TypeToken<V> type, Operand<E>... lanes) {
        return new Composite<>(type, List.of(lanes));
    }

    /** Returns a struct as the arguments for a {@linkplain StructToken#spread() spread} parameter. */
    public static <S> Operand<Spread<S>> spread(Operand<Struct<S>> struct) {
        StructToken<S> type = (StructToken<S>) struct.token();
        return new Several<>(type.spread(), builder -> type.membersOf(struct, builder));
    }

    /** Returns the arguments for {@link #VARARGS}. They are passed as they are, without C's promotions. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public static Operand<Varargs> varargs(Operand<? extends Data>... arguments) {
        List<Operand<?>> all = List.of(arguments);
        return new Several<>(VARARGS, builder -> Operand.valuesOf(all, builder));
    }

    /** Adds a global variable, and returns its address. The initialiser must be constant. */
    public static <T extends Data> Typed<Ptr<T>> global(
            ModuleEditor module, String name, Linkage linkage, Operand<T> initializer) {
        return Typed.address(module.addVariable(name, linkage, initializer.toConstant(module)), initializer.token());
    }
}
