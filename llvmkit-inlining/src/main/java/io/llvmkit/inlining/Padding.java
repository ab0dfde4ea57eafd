package io.llvmkit.inlining;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Keeps HotSpot from inlining a method, by making it too long. The JVM takes inlining hints from the JDK's own classes
 * alone, but it goes by a method's length, and counts code that cannot be reached. Such code is never run or compiled.
 */
final class Padding {
    private Padding() {}

    static void applyTo(MethodNode method) {
        int length = CodeLength.atLeast(method.instructions);
        if (length > 0 && length <= Policy.LONGEST_INLINED) {
            for (int i = length; i < Policy.LONGEST_INLINED; i++) {
                method.instructions.add(new InsnNode(Opcodes.NOP));
            }
            method.instructions.add(new InsnNode(Opcodes.ATHROW));
        }
    }
}
