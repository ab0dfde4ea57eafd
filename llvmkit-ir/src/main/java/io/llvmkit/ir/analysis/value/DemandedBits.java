package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.Analysis;
import io.llvmkit.ir.analysis.Stamp;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.number.ApInt;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Which bits of each integer instruction can reach a side effect or a terminator. For a vector, a bit is demanded if it is in
 * any lane.
 *
 * <p>As in LLVM, flags such as {@code nsw} on an {@code add} demand nothing. Whoever changes bits that are not demanded must
 * drop the flags and the range attributes of the instructions that those bits flow through.
 *
 * <p>The result is of the function as it was: after an edit, every question throws an {@link LlvmkitException}. So collect
 * what to change first. It is for one thread.
 */
public final class DemandedBits {
    /** The analysis, kept until the function changes. */
    public static final Analysis<DemandedBits> ANALYSIS =
            Analysis.ofBody("demanded-bits", DemandedBits::new).perThread();

    private final Code code;
    private final Body body;
    private final Stamp stamp;
    private final DemandTransfer transfer;
    private final @Nullable ApInt[] demanded;
    private final BitSet reached = new BitSet();
    private final BitSet roots = new BitSet();

    private DemandedBits(IrFunction function) {
        code = new Code(function);
        body = code.body;
        stamp = Stamp.ofBody(function);
        transfer = new DemandTransfer(new BitFacts(code));
        demanded = new ApInt[body.slotLimit()];
        propagate();
    }

    /** Returns the demanded bits of an instruction that gives an integer or a vector of them. */
    public ApInt of(IrInstruction instruction) {
        ApInt bits = demanded[slotOf(instruction)];
        return bits == null ? ApInt.zero(widthOf(instruction)) : bits;
    }

    /** Returns the bits of an integer operand that its user needs. */
    public ApInt ofOperand(IrInstruction user, int index) {
        return neededOf(slotOf(user), index, widthOf(user.operand(index)));
    }

    /** Returns whether nothing with an effect depends on an instruction, of any type, so that it could be erased with its users. */
    public boolean isDead(IrInstruction instruction) {
        return !reached.get(slotOf(instruction));
    }

    private void propagate() {
        var pending = new IntArrayList();
        for (IrInstruction instruction : code.function.instructions()) {
            if (instruction instanceof Terminator
                    || instruction.opcode().isExceptionPad()
                    || instruction.hasSideEffects()) {
                roots.set(instruction.index());
                pending.add(instruction.index());
            }
        }
        reached.or(roots);
        var queued = (BitSet) roots.clone();
        while (!pending.isEmpty()) {
            int user = pending.popInt();
            queued.clear(user);
            for (int i = 0; i < body.operandCount(user); i++) {
                int operand = body.operand(user, i);
                if (code.opcodeOf(operand) != null
                        && grow(Ref.index(operand), user, i)
                        && !queued.get(Ref.index(operand))) {
                    queued.set(Ref.index(operand));
                    pending.add(Ref.index(operand));
                }
            }
        }
    }

    /** Adds what one use needs of an instruction, and returns whether that was news. */
    private boolean grow(int slot, int user, int index) {
        boolean isNew = !reached.get(slot);
        reached.set(slot);
        int width = integerWidth(body.type(slot));
        ApInt before = demanded[slot];
        if (width == 0 || (before != null && before.isAllOnes())) {
            return isNew;
        }
        ApInt needed = neededOf(user, index, width);
        demanded[slot] = before == null ? needed : before.or(needed);
        return before == null || !needed.isSubsetOf(before);
    }

    private ApInt neededOf(int user, int index, int width) {
        if (!reached.get(user)) {
            return ApInt.zero(width);
        }
        ApInt result = demanded[user];
        if (result == null || roots.get(user)) {
            return ApInt.allOnes(width);
        }
        return result.isZero() ? ApInt.zero(width) : transfer.of(user, index, result, width);
    }

    private int integerWidth(int type) {
        return code.types.isInteger(code.types.scalar(type)) ? code.width(type) : 0;
    }

    private int widthOf(Value value) {
        return ((IntegerType) Questions.integer(value).type().scalarType()).width();
    }

    private int slotOf(IrInstruction instruction) {
        stamp.requireCurrent("table of demanded bits");
        return Ref.index(code.refOf(instruction));
    }
}
