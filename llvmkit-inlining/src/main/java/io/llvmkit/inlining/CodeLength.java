package io.llvmkit.inlining;

import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/** Bounds the bytes of code that is not written yet, when the size of some instructions is still open. */
final class CodeLength {
    /** The evaluator would allow for a jump over more than 32 KiB. */
    private static final int JUMP_BYTES = 3;

    private CodeLength() {}

    static int atLeast(Iterable<AbstractInsnNode> instructions) {
        var evaluator = new CodeSizeEvaluator(null);
        instructions.forEach(instruction -> instruction.accept(evaluator));
        return evaluator.getMinSize();
    }

    static int atMost(Iterable<AbstractInsnNode> instructions) {
        var others = new CodeSizeEvaluator(null);
        int jumps = 0;
        for (AbstractInsnNode instruction : instructions) {
            if (instruction instanceof JumpInsnNode) {
                jumps++;
            } else {
                instruction.accept(others);
            }
        }
        return JUMP_BYTES * jumps + others.getMaxSize();
    }
}
