package io.llvmkit.inlining;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Keeps HotSpot from inlining a method, by making it too long. The JVM takes inlining hints from the JDK's own classes
 * alone, but it goes by a method's length, and counts code that cannot be reached. Such code is never run or compiled.
 */
final class Padding {
    /** HotSpot's {@code MaxInlineSize}: the bytes up to which it inlines a method wherever it is called. */
    static final int SMALL = 35;

    /** HotSpot's {@code FreqInlineSize}: the bytes up to which it inlines a method at a hot call. */
    static final int LONGEST_INLINED = 325;

    /** The bytes to which copies of its callees may bring a small method. Past that, its own copies cost more than they save. */
    private static final int LONGEST_GROWN = 70;

    private Padding() {}

    /** Returns whether a method as javac wrote it is to be inlined: small and not {@code @NotInlined}, or {@code @Inline}. */
    static boolean spares(MethodNode method) {
        return !isMarked(method, "NotInlined")
                && CodeLength.atMost(method.instructions) <= (isMarked(method, "Inline") ? LONGEST_INLINED : SMALL);
    }

    /** Returns whether a method that was {@linkplain #spares spared} has grown too long to be inlined after all. */
    static boolean hasOutgrown(MethodNode method) {
        return !isMarked(method, "Inline") && CodeLength.atMost(method.instructions) > LONGEST_GROWN;
    }

    static void applyTo(MethodNode method) {
        int length = CodeLength.atLeast(method.instructions);
        if (length > 0 && length <= LONGEST_INLINED) {
            for (int i = length; i < LONGEST_INLINED; i++) {
                method.instructions.add(new InsnNode(Opcodes.NOP));
            }
            method.instructions.add(new InsnNode(Opcodes.ATHROW));
        }
    }

    private static boolean isMarked(MethodNode method, String mark) {
        List<AnnotationNode> marks = method.invisibleAnnotations;
        return marks != null && marks.stream().anyMatch(each -> each.desc.endsWith('/' + mark + ';'));
    }
}
