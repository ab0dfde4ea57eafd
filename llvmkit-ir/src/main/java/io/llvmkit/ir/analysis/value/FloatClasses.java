package io.llvmkit.ir.analysis.value;

import static io.llvmkit.ir.analysis.value.ClassSets.ALL;
import static io.llvmkit.ir.analysis.value.ClassSets.INFINITY;
import static io.llvmkit.ir.analysis.value.ClassSets.NAN;
import static io.llvmkit.ir.analysis.value.ClassSets.NEGATIVE;
import static io.llvmkit.ir.analysis.value.ClassSets.NORMAL;
import static io.llvmkit.ir.analysis.value.ClassSets.POSITIVE;
import static io.llvmkit.ir.analysis.value.ClassSets.SUBNORMAL;
import static io.llvmkit.ir.analysis.value.ClassSets.ZERO;
import static io.llvmkit.ir.analysis.value.ClassSets.any;
import static io.llvmkit.ir.analysis.value.ClassSets.negate;
import static io.llvmkit.ir.analysis.value.ClassSets.when;

import io.llvmkit.ir.AggregateConstant;
import io.llvmkit.ir.Argument;
import io.llvmkit.ir.AttributeSet;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.PoisonConstant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.FloatClass;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** The classes that a floating-point value can be in, as a mask of {@link FloatClass}, and its sign bit. */
final class FloatClasses {
    private FloatClasses() {}

    static int of(Value value, Search search) {
        if (value instanceof Constant constant) {
            return ofConstant(constant);
        }
        int set = ALL & ~excluded(value);
        for (Conditions.Fact fact : search.conditions(value)) {
            set &= allowedBy(fact.condition(), fact.holds(), value);
        }
        // A pair of doubles does not round, overflow or underflow as the rules assume.
        if (!(value instanceof IrInstruction instruction)
                || value.type().scalarType() == FloatType.PPC_FP128
                || search.isSpent()) {
            return set;
        }
        int computed = moved(instruction, search.deeper());
        return set & (instruction.has(InstructionFlag.NSZ) && any(computed, ZERO) ? computed | ZERO : computed);
    }

    /** Returns whether the sign bit, which a NaN has too, is known to have a value. */
    static boolean hasSign(Value value, int classes, boolean negative, Search search) {
        ApFloat constant =
                value instanceof Constant known ? known.floatOrSplat().orElse(null) : null;
        if (constant != null) {
            return constant.isNegative() == negative;
        }
        if (!any(classes, NAN | (negative ? POSITIVE : NEGATIVE))) {
            return true;
        }
        if (!(value instanceof IrInstruction instruction) || instruction.has(InstructionFlag.NSZ) || search.isSpent()) {
            return false;
        }
        Search inner = search.deeper();
        return switch (instruction.opcode()) {
            case FNEG -> hasSign(instruction.operand(0), !negative, inner);
            case SELECT ->
                hasSign(instruction.operand(1), negative, inner) && hasSign(instruction.operand(2), negative, inner);
            default ->
                switch (Code.intrinsicOf(value)) {
                    case "llvm.fabs" -> !negative;
                    case "llvm.copysign" -> hasSign(instruction.operand(2), negative, inner);
                    default -> false;
                };
        };
    }

    private static boolean hasSign(Value value, boolean negative, Search search) {
        return hasSign(value, of(value, search), negative, search);
    }

    private static int ofConstant(Constant constant) {
        if (constant instanceof AggregateConstant lanes) {
            return lanes.members().stream().mapToInt(FloatClasses::ofConstant).reduce(0, (a, b) -> a | b);
        }
        return constant instanceof PoisonConstant
                ? 0
                : constant.floatOrSplat().map(ApFloat::classMask).orElse(ALL);
    }

    private static int excluded(Value value) {
        if (value instanceof Argument argument) {
            return excluded(argument.attributes());
        }
        int set = value instanceof IrInstruction instruction
                ? when(instruction.has(InstructionFlag.NNAN), NAN)
                        | when(instruction.has(InstructionFlag.NINF), INFINITY)
                : 0;
        return value instanceof CallSite call
                ? set
                        | excluded(call.attributes().result())
                        | call.calledFunction()
                                .map(callee -> excluded(callee.attributes().result()))
                                .orElse(0)
                : set;
    }

    private static int excluded(AttributeSet attributes) {
        return attributes
                .get(AttributeKind.NOFPCLASS)
                .map(attribute -> (int) attribute.number())
                .orElse(0);
    }

    private static int allowedBy(Value condition, boolean holds, Value value) {
        ClassTest test = ClassTest.of(condition).orElse(null);
        return test == null || !test.value().equals(value) ? ALL : (holds ? test.ifTrue() : test.ifFalse()).mask();
    }

    /** Handles what only moves a value or changes its sign, and so never flushes it. */
    private static int moved(IrInstruction instruction, Search search) {
        return switch (instruction.opcode()) {
            case FNEG -> negate(of(instruction.operand(0), search));
            case SELECT -> arm(instruction, true, search) | arm(instruction, false, search);
            case PHI -> merged((PhiInst) instruction, search);
            case EXTRACTELEMENT -> of(instruction.operand(0), search);
            case INSERTELEMENT, SHUFFLEVECTOR ->
                of(instruction.operand(0), search) | of(instruction.operand(1), search);
            case BITCAST -> ofBits(instruction, search);
            default ->
                switch (Code.intrinsicOf(instruction)) {
                    case "llvm.fabs" -> ClassSets.abs(of(instruction.operand(1), search));
                    case "llvm.copysign" -> {
                        int sign = of(instruction.operand(2), search);
                        yield ClassSets.eitherSign(of(instruction.operand(1), search))
                                & (any(sign, NAN) ? ALL : NAN | ClassSets.signs(sign));
                    }
                    default -> flushed(computed(instruction, search), search);
                };
        };
    }

    private static int computed(IrInstruction instruction, Search search) {
        IntUnaryOperator operand = index -> flushed(of(instruction.operand(index), search), search);
        return switch (instruction.opcode()) {
            case FADD -> ClassSets.add(operand.applyAsInt(0), operand.applyAsInt(1));
            case FSUB -> ClassSets.add(operand.applyAsInt(0), negate(operand.applyAsInt(1)));
            case FMUL -> product(instruction, 0, operand);
            case FDIV -> ClassSets.divide(operand.applyAsInt(0), operand.applyAsInt(1));
            case FREM -> ClassSets.remainder(operand.applyAsInt(0), operand.applyAsInt(1));
            case FPTRUNC -> ClassSets.scaled(operand.applyAsInt(0));
            case FPEXT -> {
                int source = operand.applyAsInt(0);
                yield source | ClassSets.nans(source) | (ClassSets.signs(source & SUBNORMAL) & NORMAL);
            }
            case SITOFP, UITOFP -> converted(instruction, search);
            case CALL -> called(instruction, operand);
            default -> ALL;
        };
    }

    private static int called(IrInstruction call, IntUnaryOperator operand) {
        String name = Code.intrinsicOf(call);
        boolean passesNaN = name.endsWith("imum");
        return switch (name) {
            // The product may or may not be rounded, and one that underflows keeps its sign through a sum with zero.
            case "llvm.fma", "llvm.fmuladd" -> {
                int product = product(call, 1, operand);
                yield ClassSets.scaled(ClassSets.add(product, operand.applyAsInt(3)));
            }
            case "llvm.sqrt" -> ClassSets.squareRoot(operand.applyAsInt(1));
            case "llvm.floor",
                    "llvm.ceil",
                    "llvm.trunc",
                    "llvm.rint",
                    "llvm.nearbyint",
                    "llvm.round",
                    "llvm.roundeven" -> ClassSets.rounded(operand.applyAsInt(1));
            case "llvm.maxnum", "llvm.maximum", "llvm.maximumnum" ->
                ClassSets.maximum(operand.applyAsInt(1), operand.applyAsInt(2), passesNaN);
            case "llvm.minnum", "llvm.minimum", "llvm.minimumnum" ->
                negate(ClassSets.maximum(negate(operand.applyAsInt(1)), negate(operand.applyAsInt(2)), passesNaN));
            case "llvm.exp", "llvm.exp2", "llvm.exp10" -> ClassSets.nans(operand.applyAsInt(1)) | POSITIVE;
            case "llvm.log", "llvm.log2", "llvm.log10" -> ClassSets.logarithm(operand.applyAsInt(1));
            case "llvm.sin", "llvm.cos" -> ALL & ~INFINITY & ~when(!any(operand.applyAsInt(1), NAN | INFINITY), NAN);
            case "llvm.ldexp", "llvm.canonicalize" -> ClassSets.scaled(operand.applyAsInt(1));
            default -> ALL;
        };
    }

    private static int product(IrInstruction instruction, int first, IntUnaryOperator operand) {
        int left = operand.applyAsInt(first);
        Value factor = instruction.operand(first);
        return factor.equals(instruction.operand(first + 1)) && Definedness.isNever(Definedness.Kind.UNDEF, factor)
                ? ClassSets.multiply(left, left) & (POSITIVE | ClassSets.nans(left))
                : ClassSets.multiply(left, operand.applyAsInt(first + 1));
    }

    private static int converted(IrInstruction cast, Search search) {
        KnownBits source = search.bits(cast.operand(0));
        boolean mayBeNegative = cast.is(Opcode.SITOFP) && !source.isNonNegative();
        int magnitude = mayBeNegative ? source.maxSignificantBits() - 1 : source.maxActiveBits();
        int sizes = NORMAL
                | when(
                        magnitude
                                > ((FloatType) cast.type().scalarType())
                                        .format()
                                        .maxExponent(),
                        INFINITY);
        return (sizes & (mayBeNegative ? ALL : POSITIVE)) | when(!source.isNonZero(), ZERO & POSITIVE);
    }

    private static int ofBits(IrInstruction cast, Search search) {
        var type = (FloatType) cast.type().scalarType();
        if (!cast.operand(0).type().scalarType().equals(IntegerType.of(type.width())) || type == FloatType.X86_FP80) {
            return ALL;
        }
        KnownBits bits = search.bits(cast.operand(0));
        ApInt exponent = ApFloat.infinity(type.format(), false).bits();
        return ALL
                & ~when(bits.isNonNegative(), NEGATIVE)
                & ~when(bits.isNegative(), POSITIVE)
                & ~when(bits.zeros().intersects(exponent), NAN | INFINITY)
                & ~when(bits.ones().intersects(exponent), ZERO | SUBNORMAL);
    }

    private static int arm(IrInstruction select, boolean taken, Search search) {
        Value arm = select.operand(taken ? 1 : 2);
        int allowed = allowedBy(select.operand(0), taken, arm);
        return of(arm, search) & (allowed != ALL && Definedness.isNever(Definedness.Kind.UNDEF, arm) ? allowed : ALL);
    }

    private static int merged(PhiInst phi, Search search) {
        int set = 0;
        for (int i = 0; i < phi.incomingCount() && set != ALL; i++) {
            set |= search.isSpent() ? ALL : of(phi.incomingValue(i), search.atEntry(phi, i));
        }
        return set;
    }

    private static int flushed(int set, Search search) {
        return any(set, SUBNORMAL) && mayFlush(search.facts.code.function) ? ClassSets.flushed(set) : set;
    }

    /** Returns whether a function may take subnormal numbers for zero, in any type and either direction. */
    static boolean mayFlush(IrFunction function) {
        AttributeSet attributes = function.attributes().function();
        return Stream.of("denormal-fp-math", "denormal-fp-math-f32")
                .flatMap(key -> attributes.get(key).stream())
                .anyMatch(mode -> !mode.text().equals("ieee") && !mode.text().equals("ieee,ieee"));
    }
}
