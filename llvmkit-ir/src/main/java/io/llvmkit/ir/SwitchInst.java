package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import java.util.List;
import java.util.Objects;

/** {@code switch}. Its operands are the condition and then the value of each case; successor 0 is the default. */
public final class SwitchInst extends Terminator {
    /**
     * One case.
     *
     * @param value the integer that chooses it
     * @param target where it goes
     */
    public record Case(IntConstant value, BasicBlock target) {}

    SwitchInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the integer that is switched on. */
    public Value condition() {
        return stored(0);
    }

    /** Returns where the switch goes if no case applies. */
    public BasicBlock defaultTarget() {
        return successor(0);
    }

    /** Returns how many cases there are, without the default. */
    public int caseCount() {
        return successorCount() - 1;
    }

    /** Returns the integer of a case. */
    public IntConstant caseValue(int index) {
        return (IntConstant) operand(1 + Objects.checkIndex(index, caseCount()));
    }

    /** Returns where a case goes. */
    public BasicBlock caseTarget(int index) {
        return successor(1 + Objects.checkIndex(index, caseCount()));
    }

    /** Returns a live view of the cases. */
    public List<Case> cases() {
        return Views.list(this::caseCount, index -> new Case(caseValue(index), caseTarget(index)));
    }

    /** Returns the position of the case for an integer, or -1. */
    public int indexOfCase(IntConstant value) {
        int wanted = Handles.ref(value, body);
        for (int i = 0, count = caseCount(); i < count; i++) {
            if (body.operand(slot(), 2 + 2 * i) == wanted) {
                return i;
            }
        }
        return -1;
    }

    /** Returns where the switch goes for an integer. */
    public BasicBlock targetFor(IntConstant value) {
        return successor(1 + indexOfCase(value));
    }
}
