package io.llvmkit.ir.analysis.value;

import static io.llvmkit.ir.analysis.value.Questions.bool;
import static io.llvmkit.ir.analysis.value.Questions.floating;
import static io.llvmkit.ir.analysis.value.Questions.integer;
import static io.llvmkit.ir.analysis.value.Questions.like;
import static io.llvmkit.ir.analysis.value.Questions.withBits;
import static io.llvmkit.ir.analysis.value.Questions.wrongType;

import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.FloatCompareInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.Analysis;
import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.analysis.lattice.RangeOverflow;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.FloatClass;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.number.ApInt;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about the values of one function. An answer holds in every lane of a vector, and says nothing of a
 * value that is poison. Where in doubt it is "unknown": {@code false}, an empty result, or the full range.
 *
 * <p>{@link #at} gives the answers for one place, which also use the branches and assumptions that hold there.
 *
 * <p><b>Edits.</b> Keep one of these while you edit its function, and tell it nothing. It notices each edit by the
 * function's revision and drops what it had cached, in constant time. It then answers by a search of bounded size, and
 * fills its cache again only once enough questions have paid for that. So an answer is never stale and costs constant time
 * on average, but soon after an edit it may be less precise. It is for one thread.
 *
 * <p>A value of another function, or an erased one, is refused with an {@link LlvmkitException}, and so is one of a type
 * that the question does not apply to.
 */
public final class ValueTracking {
    /** The analysis, so that passes that change nothing share one cache. */
    public static final Analysis<ValueTracking> ANALYSIS =
            Analysis.ofBody("value-tracking", ValueTracking::of).perThread();

    private final BitFacts facts;
    private final @Nullable IrInstruction place;

    private ValueTracking(BitFacts facts, @Nullable IrInstruction place) {
        this.facts = facts;
        this.place = place;
    }

    /** Returns the answers that hold wherever a value is available. Nothing is computed until it is asked. */
    public static ValueTracking of(IrFunction function) {
        return new ValueTracking(new BitFacts(new Code(function)), null);
    }

    /** Returns the answers that hold when an instruction is about to run. They share this cache, and cost nothing to make. */
    public ValueTracking at(IrInstruction instruction) {
        return new ValueTracking(facts, instruction);
    }

    /** Returns the known bits of an integer or a pointer. Without a data layout, a pointer has 64 unknown bits. */
    public KnownBits knownBits(Value value) {
        return search().bits(withBits(value));
    }

    /** Returns the known bits of one lane of a vector of integers. */
    public KnownBits knownBits(Value vector, int lane) {
        if (!(integer(vector).type() instanceof VectorType type)) {
            throw wrongType(vector, "a vector");
        }
        Objects.checkIndex(lane, type.count());
        long lanes = type.isScalable() || type.count() > Long.SIZE ? BitFacts.ALL_LANES : 1L << lane;
        return facts.query(
                facts.code.refOf(vector), lanes, place == null ? Body.NONE : Ref.index(facts.code.refOf(place)));
    }

    /** Visits each scalar integer instruction in order, with the bits known wherever it is available. The visitor must not edit. */
    public void forEachKnownBits(BiConsumer<IrInstruction, KnownBits> visitor) {
        facts.forEach(visitor);
    }

    /** Returns whether every bit of a mask is zero in an integer. */
    public boolean isMaskedZero(Value value, ApInt mask) {
        return mask.isSubsetOf(knownBits(value).zeros());
    }

    /** Returns whether no bit is set in both of two integers, so that their sum is their {@code or}. */
    public boolean haveNoCommonBits(Value first, Value second) {
        return knownBits(integer(first)).isDisjointFrom(knownBits(like(first, second)))
                || Idioms.haveOppositeMasks(first, second);
    }

    /** Returns how many leading bits of an integer equal its sign bit; at least 1. */
    public int signBits(Value value) {
        return SignBits.of(integer(value), search());
    }

    /** Returns how many bits hold an integer as a signed number. */
    public int significantBits(Value value) {
        return search().width(value) - signBits(value) + 1;
    }

    /** Returns whether an integer is at least zero. */
    public boolean isNonNegative(Value value) {
        return knownBits(value).isNonNegative();
    }

    /** Returns whether an integer is below zero. */
    public boolean isNegative(Value value) {
        return knownBits(value).isNegative();
    }

    /** Returns whether an integer is above zero. */
    public boolean isPositive(Value value) {
        return isNonNegative(value) && isNonZero(value);
    }

    /** Returns whether an integer is not zero, or a pointer not null. */
    public boolean isNonZero(Value value) {
        return NonZero.holds(withBits(value), search());
    }

    /** Returns whether two integers or two pointers differ. */
    public boolean areNonEqual(Value first, Value second) {
        return NonEqual.holds(withBits(first), like(first, second), search());
    }

    /** Returns whether an integer has exactly one bit set. */
    public boolean isPowerOfTwo(Value value) {
        return PowerOfTwo.holds(integer(value), false, search());
    }

    /** Returns whether an integer has at most one bit set. */
    public boolean isPowerOfTwoOrZero(Value value) {
        return PowerOfTwo.holds(integer(value), true, search());
    }

    /** Returns a range that holds an integer, chosen not to wrap as unsigned where there is a choice. */
    public ConstantRange unsignedRange(Value value) {
        return Ranges.of(integer(value), false, search());
    }

    /** Returns a range that holds an integer, chosen not to wrap as signed where there is a choice. */
    public ConstantRange signedRange(Value value) {
        return Ranges.of(integer(value), true, search());
    }

    /**
     * Returns whether an operation on two integers would overflow.
     *
     * @param opcode {@code ADD}, {@code SUB} or {@code MUL}
     */
    public RangeOverflow overflow(Opcode opcode, Value left, Value right, boolean signed) {
        return Overflows.of(opcode, integer(left), like(left, right), signed, search());
    }

    /**
     * Returns whether the number that an intrinsic such as {@code llvm.sadd.with.overflow} gives is only used where its
     * overflow bit is known to be clear, so that it is as if the operation did not wrap.
     */
    public boolean isGuardedAgainstOverflow(CallInst call) {
        facts.code.refOf(call);
        if (!Code.intrinsicOf(call).endsWith(".with.overflow")) {
            throw wrongType(call, "a call of an intrinsic with an overflow bit");
        }
        return Overflows.isGuarded(call, facts);
    }

    /** Returns whether a value is neither poison nor has poison in any part. */
    public boolean isNeverPoison(Value value) {
        return isDefined(Definedness.Kind.POISON, value);
    }

    /** Returns whether no bit of a value is {@code undef}, so that all its uses see the same. It may be poison. */
    public boolean isNeverUndef(Value value) {
        return isDefined(Definedness.Kind.UNDEF, value);
    }

    /** Returns whether a value is fully defined, so that {@code freeze} would not change it. */
    public boolean isNeverUndefOrPoison(Value value) {
        return isDefined(Definedness.Kind.EITHER, value);
    }

    /** Returns the value of {@code goal}, if it follows from {@code premise} being {@code holds}. Both are booleans. */
    public Optional<Boolean> implied(Value premise, boolean holds, Value goal) {
        like(bool(premise), goal);
        return decided(wanted -> Implications.implies(premise, holds, goal, wanted, 0));
    }

    /** Returns the value of a boolean, if its operands or the conditions at this place decide it. */
    public Optional<Boolean> evaluate(Value condition) {
        KnownBits known = knownBits(bool(condition));
        if (known.isConstant()) {
            return Optional.of(known.isAllOnes());
        }
        if (condition instanceof IntCompareInst compare) {
            return compare(compare.predicate(), compare.left(), compare.right());
        }
        List<Conditions.Fact> given =
                search().conditions(condition instanceof FloatCompareInst compare ? compare.left() : condition);
        return decided(wanted -> given.stream()
                .anyMatch(fact -> Implications.implies(fact.condition(), fact.holds(), condition, wanted, 0)));
    }

    /** Returns the result of comparing two integers or pointers, if their ranges or the conditions at this place decide it. */
    public Optional<Boolean> compare(IntPredicate predicate, Value left, Value right) {
        var goal = new Comparison(predicate, withBits(left), like(left, right));
        return decided(wanted -> Implications.isProved(wanted ? goal : goal.inverse(), search()));
    }

    /** Returns the classes that a floating-point value can be in. */
    public FloatClass floatClasses(Value value) {
        facts.code.refOf(value);
        return new FloatClass(FloatClasses.of(floating(value), search()));
    }

    /** Returns whether a floating-point value is in none of some classes, such as {@link FloatClass#NAN}. */
    public boolean isNever(FloatClass classes, Value value) {
        return (floatClasses(value).mask() & classes.mask()) == 0;
    }

    /** Returns whether a floating-point value is not less than zero. It may be a NaN, or minus zero. */
    public boolean isNeverBelowZero(Value value) {
        return isNever(new FloatClass(ClassSets.BELOW_ZERO), value);
    }

    /** Returns whether the sign bit of a floating-point value is set, if that is known even of a NaN. */
    public Optional<Boolean> floatSignBit(Value value) {
        int classes = floatClasses(value).mask();
        return decided(negative -> FloatClasses.hasSign(value, classes, negative, search()));
    }

    private boolean isDefined(Definedness.Kind kind, Value value) {
        facts.code.refOf(value);
        return Definedness.isNever(kind, value);
    }

    private static Optional<Boolean> decided(Predicate<Boolean> proves) {
        if (proves.test(true)) {
            return Optional.of(true);
        }
        return proves.test(false) ? Optional.of(false) : Optional.empty();
    }

    private Search search() {
        if (place != null) {
            facts.code.refOf(place);
        }
        return new Search(facts, place);
    }
}
