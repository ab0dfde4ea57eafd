package io.llvmkit.transforms.combine;

import static io.llvmkit.transforms.simplify.Patterns.notOf;

import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.transforms.util.DeadCode;

/** Folds the operation on the condition of a branch into its targets. */
final class BranchFolds {
    private BranchFolds() {}

    static void fold(Terminator terminator, CfgEditor editor) {
        if (terminator instanceof BranchInst branch && branch.isConditional()) {
            Value condition = branch.condition();
            Value inverse = notOf(condition);
            if (inverse != null) {
                editor.setOperand(branch, 0, inverse);
                editor.swapSuccessors(branch);
                DeadCode.eraseIfDead(condition, editor);
            }
        }
    }
}
