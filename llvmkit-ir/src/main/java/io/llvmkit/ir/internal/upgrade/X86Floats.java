package io.llvmkit.ir.internal.upgrade;

import static io.llvmkit.ir.internal.upgrade.X86Masks.merge;
import static io.llvmkit.ir.internal.upgrade.X86Masks.unmasked;

import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** The retired x86 intrinsics for floating-point arithmetic and conversions. */
final class X86Floats {
    /** The rounding argument that stands for the mode in force. */
    private static final int CURRENT_ROUNDING = 4;

    private X86Floats() {}

    static void addTo(NamePatterns table) {
        addArithmetic(table, "add", Opcode.FADD);
        addArithmetic(table, "sub", Opcode.FSUB);
        addArithmetic(table, "mul", Opcode.FMUL);
        addArithmetic(table, "div", Opcode.FDIV);
        table.add("avx512.mask.{add,sub,mul,div,max,min}.p{s,d}.512", call -> {
            return merge(call, 2, call.intrinsic(unmasked(call), call.arg(0), call.arg(1), call.arg(4)));
        });
        table.add(
                "sse.sqrt.ss sse2.sqrt.sd",
                call -> call.withFirstLane(call.arg(0), call.intrinsic("sqrt", call.firstLane(call.arg(0)))));
        table.add("{sse,sse2,avx,avx512.mask}.sqrt.p*", X86Floats::squareRoot);
        table.add("avx512.mask.move.s*", X86Floats::moveScalar);
        addConversions(table);
        table.add("fma.vf{,n}m{add,sub}.p*", call -> call.intrinsic("fma", negated(call, call.firstArgs(3), 0)));
        table.add(
                "fma.vf{,n}m{add,sub}.s*",
                call -> call.withFirstLane(call.arg(0), fusedScalar(call, negated(call, firstLanes(call), 1))));
        table.add(
                "fma4.vfmadd.s*",
                call -> call.withFirstLane(call.constants.zero(call.type()), fusedScalar(call, firstLanes(call))));
        table.add("fma.vfmsubadd.p*", call -> {
            String name = call.name.replace("subadd", "addsub");
            return call.intrinsic(name, call.arg(0), call.arg(1), call.fneg(call.arg(2)));
        });
        table.add("avx512.mask{,z,3}.vfmadd.s* avx512.mask3.vf{,n}msub.s*", X86Floats::maskedFusedScalar);
        table.add(
                "avx512.mask{,z,3}.vfmadd.p* avx512.mask.vfnm{add,sub}.p* avx512.mask3.vf{,n}msub.p*",
                X86Floats::maskedFused);
        table.add("avx512.mask{,z,3}.vfmaddsub.p* avx512.mask3.vfmsubadd.p*", X86Floats::maskedAlternating);
    }

    private static void addArithmetic(NamePatterns table, String name, Opcode opcode) {
        table.add("sse." + name + ".ss sse2." + name + ".sd", call -> {
            int first = call.i32(0);
            int left = call.extractElement(call.arg(0), first);
            int computed = call.binary(opcode, left, call.extractElement(call.arg(1), first));
            return call.insertElement(call.arg(0), computed, first);
        });
        table.add("avx512.mask." + name + ".p*", call -> merge(call, 2, call.binary(opcode, call.arg(0), call.arg(1))));
    }

    private static void addConversions(NamePatterns table) {
        table.add("sse.cvtsi{,64}2ss sse2.cvtsi{,64}2sd", call -> intoFirstLane(call, Opcode.SITOFP, call.arg(1)));
        table.add("avx512.cvtusi2sd", call -> intoFirstLane(call, Opcode.UITOFP, call.arg(1)));
        table.add("sse2.cvtss2sd", call -> intoFirstLane(call, Opcode.FPEXT, call.firstLane(call.arg(1))));
        table.add(
                "sse2.cvtdq2p{s,d} avx.cvtdq2.p{s,d}.256 avx512.mask.cvt{,u}{dq2pd,dq2ps,qq2pd}.*"
                        + " avx512.mask.cvt{,u}qq2ps.{256,512}",
                X86Floats::fromIntegers);
        table.add(
                "sse2.cvtps2pd avx.cvt.ps2.pd.256 avx512.mask.cvtps2pd.{128,256}",
                call -> merge(call, 1, call.cast(Opcode.FPEXT, lowLanes(call), call.type(), "cvtps2pd")));
        table.add("vcvtph2ps.* avx512.mask.vcvtph2ps.{128,256}", call -> {
            int halves = call.bitcast(lowLanes(call), call.types.withScalar(call.type(), TypeTable.HALF));
            return merge(call, 1, call.cast(Opcode.FPEXT, halves, call.type(), "cvtph2ps"));
        });
    }

    /** Returns whether there is a rounding argument in this position, and it may not be the mode in force. */
    private static boolean rounds(OldCall call, int index) {
        return index < call.count() && !(call.isImmediate(index) && call.immediate(index) == CURRENT_ROUNDING);
    }

    private static int squareRoot(OldCall call) {
        int root = rounds(call, 3)
                ? call.intrinsic(unmasked(call), call.arg(0), call.arg(3))
                : call.intrinsic("sqrt", call.arg(0));
        return merge(call, 1, root);
    }

    private static int moveScalar(OldCall call) {
        int bit = call.binary(Opcode.AND, call.arg(3), call.integer(TypeTable.I8, 1));
        int isSet = call.icmp(IntPredicate.NE, bit, call.integer(TypeTable.I8, 0));
        int chosen = call.select(isSet, call.firstLane(call.arg(1)), call.firstLane(call.arg(2)));
        return call.withFirstLane(call.arg(0), chosen);
    }

    private static int intoFirstLane(OldCall call, Opcode conversion, int value) {
        return call.withFirstLane(call.arg(0), call.cast(conversion, value, call.types.scalar(call.type())));
    }

    /** Returns as many lanes of the first argument as the result has. */
    private static int lowLanes(OldCall call) {
        int lanes = call.lanes(call.type());
        return lanes < call.lanes(call.argType(0))
                ? call.shuffle(call.arg(0), call.arg(0), lanes, i -> i)
                : call.arg(0);
    }

    private static int fromIntegers(OldCall call) {
        Opcode conversion = call.name.contains("cvtu") ? Opcode.UITOFP : Opcode.SITOFP;
        int integers = lowLanes(call);
        int floats = rounds(call, 3)
                ? call.intrinsic(call.type(), "x86.avx512." + conversion.keyword() + ".round", integers, call.arg(3))
                : call.cast(conversion, integers, call.type(), "cvt");
        return merge(call, 1, floats);
    }

    private static int[] firstLanes(OldCall call) {
        return firstLanes(call, call.firstArgs(3));
    }

    private static int[] firstLanes(OldCall call, int[] vectors) {
        Arrays.setAll(vectors, i -> call.firstLane(vectors[i]));
        return vectors;
    }

    /** Negates one factor of a fused multiplication and addition, or the addend, or both, as its name says. */
    private static int[] negated(OldCall call, int[] operands, int factor) {
        if (call.name.contains(".vfnm")) {
            operands[factor] = call.fneg(operands[factor]);
        }
        if (subtracts(call)) {
            operands[2] = call.fneg(operands[2]);
        }
        return operands;
    }

    private static int[] negatedUnderMask(OldCall call) {
        return negated(call, call.firstArgs(3), call.name.contains(".mask.") ? 1 : 0);
    }

    private static boolean subtracts(OldCall call) {
        return call.name.contains("msub");
    }

    /** Returns which operand supplies the lanes that a mask turns off. */
    private static int keptOperand(OldCall call) {
        return call.name.contains(".mask3.") ? 2 : 0;
    }

    private static int fusedScalar(OldCall call, int[] operands) {
        return fused(call, operands, "x86.avx512.vfmadd.f" + call.laneBits(call.type()));
    }

    private static int fused(OldCall call, int[] operands, String roundingName) {
        return rounds(call, 4)
                ? call.intrinsic(roundingName, operands[0], operands[1], operands[2], call.arg(4))
                : call.intrinsic("fma", operands);
    }

    private static String widestSuffix(OldCall call) {
        return call.laneBits(call.type()) == Float.SIZE ? ".ps.512" : ".pd.512";
    }

    private static int maskedFusedScalar(OldCall call) {
        int[] operands = firstLanes(call, negatedUnderMask(call));
        int computed = fusedScalar(call, operands);
        int kept = subtracts(call) ? call.firstLane(call.arg(2)) : operands[keptOperand(call)];
        kept = X86Masks.isZeroing(call) ? call.constants.zero(call.typeOf(computed)) : kept;
        return call.withFirstLane(
                call.arg(keptOperand(call)), X86Masks.selectScalar(call, call.arg(3), computed, kept));
    }

    private static int maskedFused(OldCall call) {
        int computed = fused(call, negatedUnderMask(call), "x86.avx512.vfmadd" + widestSuffix(call));
        return X86Masks.mergeOrZero(call, call.arg(3), computed, call.arg(keptOperand(call)));
    }

    /** Adds in every other lane, and subtracts in the rest. */
    private static int maskedAlternating(OldCall call) {
        int computed;
        if (call.count() == 5) {
            int[] operands = negatedUnderMask(call);
            String name = "x86.avx512.vfmaddsub" + widestSuffix(call);
            computed = call.intrinsic(name, operands[0], operands[1], operands[2], call.arg(4));
        } else {
            int sums = call.intrinsic("fma", call.firstArgs(3));
            int differences = call.intrinsic("fma", call.arg(0), call.arg(1), call.fneg(call.arg(2)));
            int lanes = call.lanes(call.type());
            IntUnaryOperator alternate = i -> i + i % 2 * lanes;
            computed = subtracts(call)
                    ? call.shuffle(sums, differences, lanes, alternate)
                    : call.shuffle(differences, sums, lanes, alternate);
        }
        return X86Masks.mergeOrZero(call, call.arg(3), computed, call.arg(keptOperand(call)));
    }
}
