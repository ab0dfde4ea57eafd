package io.llvmkit.transforms;

import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.transforms.util.DeadCode;
import io.llvmkit.transforms.util.DebugSalvage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/**
 * Erases every instruction that no effect and no terminator depends on, cycles of phis included. Branches stay; those that
 * are left with nothing to choose between fall to {@code simplifycfg}.
 */
final class Adce {
    private Adce() {}

    /** Returns the pass {@code adce}. */
    static Transform pass() {
        return Pass.patchBody("adce", Adce::run).parallelSafe();
    }

    private static void run(IrFunction function, BodyEditor editor) {
        var live = new BitSet(function.instructionIndexLimit());
        Deque<IrInstruction> pending = new ArrayDeque<>();
        List<NonTerminator> doubtful = new ArrayList<>();
        for (IrInstruction instruction : function.instructions()) {
            if (DeadCode.isRemovable(instruction)) {
                doubtful.add((NonTerminator) instruction);
            } else {
                live.set(instruction.index());
                pending.add(instruction);
            }
        }
        while (!pending.isEmpty()) {
            IrInstruction user = pending.remove();
            for (int i = user.operandCount() - 1; i >= 0; i--) {
                if (user.operand(i) instanceof IrInstruction operand && !live.get(operand.index())) {
                    live.set(operand.index());
                    pending.add(operand);
                }
            }
        }
        doubtful.removeIf(instruction -> live.get(instruction.index()));
        // Users first, so that a record is salvaged through a whole chain.
        Collections.reverse(doubtful);
        doubtful.forEach(dead -> DebugSalvage.salvage(dead, editor));
        editor.eraseAll(doubtful);
    }
}
