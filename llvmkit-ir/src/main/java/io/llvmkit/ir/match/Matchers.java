package io.llvmkit.ir.match;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ExtractValueInst;
import io.llvmkit.ir.FloatCompareInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import java.util.List;

/**
 * Factories of matchers, meant for static import. A matcher of several operands takes a matcher for each, and a function
 * that combines their bindings:
 *
 * <pre>{@code
 * ValueMatcher<Value> plusZero = add(any(), zero(), (x, z) -> x).commutative();
 * }</pre>
 *
 * <p>Operations match instructions, not constant expressions. A constant matches as a scalar or as a vector whose lanes are
 * all the same, none of them poison.
 */
public final class Matchers {
    private Matchers() {}

    /** Matches any value. */
    public static ValueMatcher<Value> any() {
        return value -> value;
    }

    /** Matches one given value. */
    public static ValueMatcher<Value> specific(Value wanted) {
        return value -> value.equals(wanted) ? value : null;
    }

    /** Matches any value of a class, such as {@code PhiInst}. */
    public static <V> ValueMatcher<V> instanceOf(Class<V> kind) {
        return value -> kind.isInstance(value) ? kind.cast(value) : null;
    }

    /** Matches any constant, including globals and constant expressions. */
    public static ValueMatcher<Constant> constant() {
        return value -> value instanceof Constant constant ? constant : null;
    }

    /** Matches the constant whose bits are all zero, of any type. */
    public static ValueMatcher<Constant> zero() {
        return constant().where(Constant::isZero);
    }

    /** Matches the constant 1. */
    public static ValueMatcher<Constant> one() {
        return constant().where(Constant::isOne);
    }

    /** Matches the constant whose bits are all one. */
    public static ValueMatcher<Constant> allOnes() {
        return constant().where(Constant::isAllOnes);
    }

    /** Matches {@code undef} and {@code poison}. */
    public static ValueMatcher<Constant> undefOrPoison() {
        return constant().where(Constant::isUndefOrPoison);
    }

    /** Matches an integer constant. */
    public static ValueMatcher<ApInt> integer() {
        return value ->
                value instanceof Constant constant ? constant.intOrSplat().orElse(null) : null;
    }

    /** Matches an integer constant that equals a number, read as signed or as unsigned. */
    public static ValueMatcher<ApInt> integer(long wanted) {
        return integer()
                .where(number -> wanted < 0
                        ? number.significantBits() <= Long.SIZE && number.sextLong() == wanted
                        : number.activeBits() < Long.SIZE && number.zextLong() == wanted);
    }

    /** Matches an integer constant with exactly one bit set. */
    public static ValueMatcher<ApInt> powerOfTwo() {
        return integer().where(ApInt::isPowerOfTwo);
    }

    /** Matches a floating-point constant. */
    public static ValueMatcher<ApFloat> floating() {
        return value ->
                value instanceof Constant constant ? constant.floatOrSplat().orElse(null) : null;
    }

    /** Matches a vector whose lanes all hold one scalar: a constant, or a shuffle of an {@code insertelement}. */
    public static <A> ValueMatcher<A> splat(ValueMatcher<A> scalar) {
        return value -> {
            Value lane = Shapes.splatOf(value);
            return lane == null ? null : scalar.bind(lane);
        };
    }

    /** Matches a binary operation. */
    public static <A, B, R> PairMatcher<R> binary(
            Opcode opcode, ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return new PairMatcher<>((value, swapped) -> value instanceof BinaryInst binary && binary.is(opcode)
                ? Shapes.bindPair(binary.left(), binary.right(), swapped, left, right, binder)
                : null);
    }

    /** Matches {@code add}. */
    public static <A, B, R> PairMatcher<R> add(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.ADD, left, right, binder);
    }

    /** Matches {@code sub}. */
    public static <A, B, R> PairMatcher<R> sub(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.SUB, left, right, binder);
    }

    /** Matches {@code mul}. */
    public static <A, B, R> PairMatcher<R> mul(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.MUL, left, right, binder);
    }

    /** Matches {@code udiv}. */
    public static <A, B, R> PairMatcher<R> udiv(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.UDIV, left, right, binder);
    }

    /** Matches {@code sdiv}. */
    public static <A, B, R> PairMatcher<R> sdiv(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.SDIV, left, right, binder);
    }

    /** Matches {@code urem}. */
    public static <A, B, R> PairMatcher<R> urem(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.UREM, left, right, binder);
    }

    /** Matches {@code srem}. */
    public static <A, B, R> PairMatcher<R> srem(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.SREM, left, right, binder);
    }

    /** Matches {@code shl}. */
    public static <A, B, R> PairMatcher<R> shl(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.SHL, left, right, binder);
    }

    /** Matches {@code lshr}. */
    public static <A, B, R> PairMatcher<R> lshr(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.LSHR, left, right, binder);
    }

    /** Matches {@code ashr}. */
    public static <A, B, R> PairMatcher<R> ashr(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.ASHR, left, right, binder);
    }

    /** Matches {@code and}. */
    public static <A, B, R> PairMatcher<R> and(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.AND, left, right, binder);
    }

    /** Matches {@code or}. */
    public static <A, B, R> PairMatcher<R> or(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.OR, left, right, binder);
    }

    /** Matches {@code xor}. */
    public static <A, B, R> PairMatcher<R> xor(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.XOR, left, right, binder);
    }

    /** Matches {@code fadd}. */
    public static <A, B, R> PairMatcher<R> fadd(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.FADD, left, right, binder);
    }

    /** Matches {@code fsub}. */
    public static <A, B, R> PairMatcher<R> fsub(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.FSUB, left, right, binder);
    }

    /** Matches {@code fmul}. */
    public static <A, B, R> PairMatcher<R> fmul(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.FMUL, left, right, binder);
    }

    /** Matches {@code fdiv}. */
    public static <A, B, R> PairMatcher<R> fdiv(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return binary(Opcode.FDIV, left, right, binder);
    }

    /** Matches {@code xor} with all ones, on either side. */
    public static <A> ValueMatcher<A> not(ValueMatcher<A> operand) {
        return xor(operand, allOnes(), (bound, ones) -> bound).commutative();
    }

    /** Matches {@code sub 0, x}. */
    public static <A> ValueMatcher<A> neg(ValueMatcher<A> operand) {
        return sub(zero(), operand, (zero, bound) -> bound);
    }

    /** Matches a cast, {@code fneg} or {@code freeze}. */
    public static <A> ValueMatcher<A> unary(Opcode opcode, ValueMatcher<A> operand) {
        return value ->
                value instanceof IrInstruction instruction && instruction.is(opcode) && instruction.operandCount() == 1
                        ? operand.bind(instruction.operand(0))
                        : null;
    }

    /** Matches {@code trunc}. */
    public static <A> ValueMatcher<A> trunc(ValueMatcher<A> operand) {
        return unary(Opcode.TRUNC, operand);
    }

    /** Matches {@code zext}. */
    public static <A> ValueMatcher<A> zext(ValueMatcher<A> operand) {
        return unary(Opcode.ZEXT, operand);
    }

    /** Matches {@code sext}. */
    public static <A> ValueMatcher<A> sext(ValueMatcher<A> operand) {
        return unary(Opcode.SEXT, operand);
    }

    /** Matches {@code bitcast}. */
    public static <A> ValueMatcher<A> bitCast(ValueMatcher<A> operand) {
        return unary(Opcode.BITCAST, operand);
    }

    /** Matches {@code ptrtoint}. */
    public static <A> ValueMatcher<A> ptrToInt(ValueMatcher<A> operand) {
        return unary(Opcode.PTRTOINT, operand);
    }

    /** Matches {@code inttoptr}. */
    public static <A> ValueMatcher<A> intToPtr(ValueMatcher<A> operand) {
        return unary(Opcode.INTTOPTR, operand);
    }

    /** Matches {@code fneg}. */
    public static <A> ValueMatcher<A> fneg(ValueMatcher<A> operand) {
        return unary(Opcode.FNEG, operand);
    }

    /** Matches {@code freeze}. */
    public static <A> ValueMatcher<A> freeze(ValueMatcher<A> operand) {
        return unary(Opcode.FREEZE, operand);
    }

    /** Matches any {@code icmp}, and binds its predicate too. */
    public static <A, B, R> PairMatcher<R> icmp(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Three<IntPredicate, A, B, R> binder) {
        return new PairMatcher<>((value, swapped) -> value instanceof IntCompareInst compare
                ? Shapes.<A, B, R>bindPair(
                        compare.left(),
                        compare.right(),
                        swapped,
                        left,
                        right,
                        (a, b) -> binder.bind(swapped ? compare.predicate().swapped() : compare.predicate(), a, b))
                : null);
    }

    /** Matches an {@code icmp} with a given predicate. */
    public static <A, B, R> PairMatcher<R> icmp(
            IntPredicate wanted, ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return Matchers.<A, B, R>icmp(left, right, (predicate, a, b) -> predicate == wanted ? binder.bind(a, b) : null);
    }

    /** Matches any {@code fcmp}, and binds its predicate too. */
    public static <A, B, R> PairMatcher<R> fcmp(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Three<FloatPredicate, A, B, R> binder) {
        return new PairMatcher<>((value, swapped) -> value instanceof FloatCompareInst compare
                ? Shapes.<A, B, R>bindPair(
                        compare.left(),
                        compare.right(),
                        swapped,
                        left,
                        right,
                        (a, b) -> binder.bind(swapped ? compare.predicate().swapped() : compare.predicate(), a, b))
                : null);
    }

    /** Matches an {@code fcmp} with a given predicate. */
    public static <A, B, R> PairMatcher<R> fcmp(
            FloatPredicate wanted, ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return Matchers.<A, B, R>fcmp(left, right, (predicate, a, b) -> predicate == wanted ? binder.bind(a, b) : null);
    }

    /** Matches {@code and} of booleans and {@code select a, b, false}, in which {@code b} may be poison where {@code a} decides. */
    public static <A, B, R> PairMatcher<R> logicalAnd(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return Shapes.logical(Opcode.AND, left, right, binder);
    }

    /** Matches {@code or} of booleans and {@code select a, true, b}, in which {@code b} may be poison where {@code a} decides. */
    public static <A, B, R> PairMatcher<R> logicalOr(
            ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return Shapes.logical(Opcode.OR, left, right, binder);
    }

    /** Matches {@code select}. */
    public static <A, B, C, R> ValueMatcher<R> select(
            ValueMatcher<A> condition,
            ValueMatcher<B> ifTrue,
            ValueMatcher<C> ifFalse,
            Binders.Three<A, B, C, R> binder) {
        return value -> value instanceof SelectInst select
                ? Shapes.bindThree(select, 0, condition, ifTrue, ifFalse, binder)
                : null;
    }

    /** Matches a {@code load} by its address, whether or not it is volatile or atomic. */
    public static <A> ValueMatcher<A> load(ValueMatcher<A> pointer) {
        return unary(Opcode.LOAD, pointer);
    }

    /** Matches an {@code extractvalue} with one index. */
    public static <A> ValueMatcher<A> extractValue(ValueMatcher<A> aggregate, int index) {
        List<Integer> indices = List.of(index);
        return value ->
                value instanceof ExtractValueInst extract && extract.indices().equals(indices)
                        ? aggregate.bind(extract.aggregate())
                        : null;
    }

    /**
     * Matches any call of an intrinsic.
     *
     * @param name the name without types, such as {@code llvm.umax}
     * @throws LlvmkitException if there is no such intrinsic
     */
    public static ValueMatcher<CallInst> intrinsic(String name) {
        Intrinsic wanted = Intrinsic.named(name);
        return value ->
                value instanceof CallInst call && wanted.equals(call.intrinsic().orElse(null)) ? call : null;
    }

    /** Matches a call of an intrinsic by its first argument. */
    public static <A> ValueMatcher<A> intrinsic(String name, ValueMatcher<A> first) {
        return callWith(name, 1).map(call -> first.bind(call.argument(0)));
    }

    /** Matches a call of an intrinsic by its first two arguments. */
    public static <A, B, R> PairMatcher<R> intrinsic(
            String name, ValueMatcher<A> first, ValueMatcher<B> second, Binders.Two<A, B, R> binder) {
        ValueMatcher<CallInst> calls = callWith(name, 2);
        return new PairMatcher<>((value, swapped) -> {
            CallInst call = calls.bind(value);
            return call == null
                    ? null
                    : Shapes.bindPair(call.argument(0), call.argument(1), swapped, first, second, binder);
        });
    }

    /** Matches a call of an intrinsic by its first three arguments. */
    public static <A, B, C, R> ValueMatcher<R> intrinsic(
            String name,
            ValueMatcher<A> first,
            ValueMatcher<B> second,
            ValueMatcher<C> third,
            Binders.Three<A, B, C, R> binder) {
        return callWith(name, 3).map(call -> Shapes.bindThree(call, 1, first, second, third, binder));
    }

    private static ValueMatcher<CallInst> callWith(String name, int arguments) {
        return intrinsic(name).where(call -> call.argumentCount() >= arguments);
    }
}
