package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Value;
import java.util.List;
import java.util.Optional;

/**
 * A phi with two entries: a start, and a binary instruction or an intrinsic of two arguments, on the phi itself and a step.
 *
 * @param next the operation, in which the phi is on the left unless it is commutative
 * @param step its other operand, which may change from one iteration to the next
 */
public record Recurrence(PhiInst phi, Value start, IrInstruction next, Value step) {
    /** Returns the recurrence of a phi, if it has that form. */
    public static Optional<Recurrence> of(PhiInst phi) {
        for (int i = 0; i < 2 && phi.incomingCount() == 2; i++) {
            List<Value> operands = List.of();
            boolean isCommutative = false;
            if (phi.incomingValue(i) instanceof BinaryInst binary) {
                operands = binary.operands();
                isCommutative = binary.opcode().isCommutative();
            } else if (phi.incomingValue(i) instanceof CallInst call
                    && call.intrinsic().isPresent()) {
                operands = call.arguments();
                isCommutative = call.intrinsic().orElseThrow().isCommutative();
            }
            int side = operands.size() == 2 ? operands.indexOf(phi) : -1;
            if (side == 0 || (side == 1 && isCommutative)) {
                return Optional.of(new Recurrence(
                        phi, phi.incomingValue(1 - i), (IrInstruction) phi.incomingValue(i), operands.get(1 - side)));
            }
        }
        return Optional.empty();
    }
}
