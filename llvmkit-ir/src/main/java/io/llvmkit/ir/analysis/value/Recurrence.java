package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Value;
import java.util.Optional;

/**
 * A phi with two entries: a start, and a binary operation on the phi itself and a step.
 *
 * @param next the operation, in which the phi is on the left unless it is commutative
 * @param step its other operand, which may change from one iteration to the next
 */
public record Recurrence(PhiInst phi, Value start, BinaryInst next, Value step) {
    /** Returns the recurrence of a phi, if it has that form. */
    public static Optional<Recurrence> of(PhiInst phi) {
        for (int i = 0; i < 2 && phi.incomingCount() == 2; i++) {
            if (phi.incomingValue(i) instanceof BinaryInst next) {
                boolean isLeft = next.left().equals(phi);
                if (isLeft || (next.right().equals(phi) && next.opcode().isCommutative())) {
                    return Optional.of(
                            new Recurrence(phi, phi.incomingValue(1 - i), next, isLeft ? next.right() : next.left()));
                }
            }
        }
        return Optional.empty();
    }
}
