package io.llvmkit.transforms;

import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ConstantFolding;
import io.llvmkit.ir.FloatConstant;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Metadata;
import io.llvmkit.ir.MetadataFactory;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.transforms.util.Instructions;

/** Replaces the intrinsics by which a program talks to the optimiser, once they have had their effect. */
final class LowerHints {
    private static final int LIKELY_WEIGHT = 2000;

    private LowerHints() {}

    /** Returns the pass {@code lower-expect}: {@code llvm.expect} becomes its value, and weights on the branches that test it. */
    static Transform expectPass() {
        return Pass.patchBody("lower-expect", (function, editor) -> {
                    for (CallSite site : function.calls()) {
                        if (site instanceof CallInst call
                                && Instructions.intrinsicName(call).startsWith("llvm.expect")) {
                            lowerExpect(call, editor);
                        }
                    }
                })
                .parallelSafe();
    }

    /**
     * Returns the pass {@code lower-constant-intrinsics}: {@code llvm.is.constant} says whether its operand is a number by now.
     * {@code llvm.objectsize} is left to the code generator.
     */
    static Transform constantPass() {
        return Pass.patchBody("lower-constant-intrinsics", (function, editor) -> {
                    for (CallSite site : function.calls()) {
                        if (site instanceof CallInst call
                                && Instructions.intrinsicName(call).equals("llvm.is.constant")) {
                            Value operand = call.argument(0);
                            boolean isNumber = operand instanceof IntConstant || operand instanceof FloatConstant;
                            editor.replace(call, editor.constants().bool(isNumber));
                        }
                    }
                })
                .parallelSafe();
    }

    private static void lowerExpect(CallInst call, BodyEditor editor) {
        if (call.argumentCount() == 2 && call.argument(1) instanceof IntConstant expected) {
            weigh(call, expected, editor);
            for (IrInstruction user : call.users()) {
                if (user instanceof IntCompareInst compare && compare.right() instanceof IntConstant other) {
                    ConstantFolding.basic(call.module())
                            .compare(compare.predicate(), expected, other)
                            .ifPresent(outcome -> weigh(compare, outcome, editor));
                }
            }
        }
        // Code that cannot be reached may use its own value.
        if (!call.argument(0).equals(call)) {
            editor.replace(call, call.argument(0));
        }
    }

    private static void weigh(IrInstruction condition, Constant expected, BodyEditor editor) {
        MetadataFactory metadata = editor.metadata();
        Metadata likely = metadata.value(editor.constants().i32(LIKELY_WEIGHT));
        Metadata rare = metadata.value(editor.constants().i32(1));
        for (IrInstruction user : condition.users()) {
            if (user instanceof BranchInst) {
                MetadataNode weights = metadata.tuple(
                        metadata.string("branch_weights"),
                        metadata.string("expected"),
                        expected.isZero() ? rare : likely,
                        expected.isZero() ? likely : rare);
                editor.setAttachment(user, AttachmentKind.PROF, weights);
            }
        }
    }
}
