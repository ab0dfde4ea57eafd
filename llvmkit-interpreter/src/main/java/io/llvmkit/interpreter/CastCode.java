package io.llvmkit.interpreter;

import io.llvmkit.ir.semantics.Casts;
import io.llvmkit.ir.semantics.Result;
import io.llvmkit.ir.semantics.WordOperations;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.support.number.ApInt;
import java.util.List;

/** Decodes conversions. */
final class CastCode {
    /** Integers of less magnitude are exact in a {@code double}. */
    private static final long EXACT_LIMIT = 1L << 53;

    private CastCode() {}

    static void cast(Assembler code, Opcode opcode, int flags, Operand result, Operand value) {
        if (opcode == Opcode.BITCAST && result.lanes() != value.lanes()) {
            regroup(code, result, value);
        } else if (opcode == Opcode.BITCAST) {
            code.move(result, value);
        } else {
            for (int lane = 0; lane < result.lanes(); lane++) {
                code.emit(scalar(code, opcode, flags, result.lane(lane), value.lane(lane)));
            }
        }
    }

    private static Action scalar(Assembler code, Opcode opcode, int flags, Operand result, Operand value) {
        int from = code.memory.widthOf(value.type());
        int to = code.memory.widthOf(result.type());
        boolean floats = value.type() instanceof FloatType || result.type() instanceof FloatType;
        boolean narrow = from <= Long.SIZE && to <= Long.SIZE;
        if (narrow && !floats) {
            return resize(opcode, flags, from, to, result.register(), value.register());
        }
        boolean pointers = value.type() instanceof PointerType || result.type() instanceof PointerType;
        Action general = code.general(
                result,
                List.of(value),
                values -> pointers
                        ? Result.of(values[0].zextOrTrunc(to))
                        : Casts.apply(opcode, flags, value.type(), result.type(), values[0]));
        if (narrow && (opcode == Opcode.SITOFP || opcode == Opcode.UITOFP) && FloatCode.isNative(result.type())) {
            return fromInteger(opcode == Opcode.SITOFP, from, result, value.register(), general);
        }
        if (narrow && (opcode == Opcode.FPTOSI || opcode == Opcode.FPTOUI) && FloatCode.isNative(value.type())) {
            return toInteger(opcode == Opcode.FPTOSI, to, result.register(), value, general);
        }
        return FloatCode.quick(result, List.of(value), (a, b, c) -> a, general);
    }

    private static Action resize(Opcode opcode, int flags, int from, int to, int d, int a) {
        if (opcode == Opcode.SEXT) {
            return (w, p) -> {
                w[d] = WordOperations.truncate(to, WordOperations.signed(from, w[a]));
                p[d] = p[a];
            };
        }
        long mustBeClear = (flags & InstructionFlag.NNEG.mask()) != 0 ? 1L << (from - 1) : 0;
        return (w, p) -> {
            w[d] = WordOperations.truncate(to, w[a]);
            p[d] = p[a] || (w[a] & mustBeClear) != 0 || WordOperations.truncWraps(flags, from, to, w[a]);
        };
    }

    private static Action fromInteger(boolean signed, int width, Operand result, int a, Action general) {
        int d = result.register();
        boolean single = result.type() == FloatType.FLOAT;
        long least = signed ? -EXACT_LIMIT : 0;
        return (w, p) -> {
            long number = WordOperations.signed(width, w[a]);
            if (number >= least && number <= EXACT_LIMIT) {
                w[d] = FloatCode.toWord(single, (double) number);
                p[d] = p[a];
            } else {
                general.run(w, p);
            }
        };
    }

    private static Action toInteger(boolean signed, int width, int d, Operand value, Action general) {
        int a = value.register();
        boolean single = value.type() == FloatType.FLOAT;
        double limit = Math.scalb(1.0, width - 1);
        double least = signed ? -limit : 0;
        return (w, p) -> {
            double number = FloatCode.toDouble(single, w[a]);
            if (number >= least && number < limit) {
                w[d] = WordOperations.truncate(width, (long) number);
                p[d] = p[a];
            } else {
                general.run(w, p);
            }
        };
    }

    /** A {@code bitcast} that changes the number of lanes. A lane is poison if it has a bit of one that is. */
    private static void regroup(Assembler code, Operand result, Operand value) {
        Transfers transfers = code.machine.transfers;
        int from = Words.width(value.type());
        int to = Words.width(result.type());
        code.emit((w, p) -> {
            ApInt bits = transfers.pack(value.type(), w, value.register());
            for (int lane = 0; lane < result.lanes(); lane++) {
                boolean isPoison = false;
                for (int source = lane * to / from; source * from < (lane + 1) * to; source++) {
                    isPoison |= p[value.lane(source).register()];
                }
                ApInt part = bits.extractBits(to, transfers.positionOf(lane, result.lanes()) * to);
                Words.write(w, p, result.lane(lane).register(), part, isPoison);
            }
        });
    }
}
