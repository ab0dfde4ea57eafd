package io.llvmkit.inlining;

import java.util.List;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.MethodNode;

/** Which methods are to be inlined, be it by the {@link Inliner} or by HotSpot. */
final class Policy {
    /** HotSpot's {@code FreqInlineSize}: the bytes up to which it inlines a method at a hot call. */
    static final int LONGEST_INLINED = 325;

    /** HotSpot's {@code MaxInlineSize}: the bytes up to which it inlines a method wherever it is called. */
    private static final int SMALL = 35;

    /** The bytes to which copies of its callees may bring a small method. Past that, its own copies cost more than they save. */
    private static final int LONGEST_GROWN = 70;

    private Policy() {}

    /** Judges a method as javac wrote it. */
    static boolean isInlined(MethodNode method) {
        return isWithin(method, SMALL);
    }

    /** Judges it again, once it holds copies of its callees. */
    static boolean isStillInlined(MethodNode method) {
        return isWithin(method, LONGEST_GROWN);
    }

    private static boolean isWithin(MethodNode method, int unmarkedLimit) {
        return !isMarked(method, "NotInlined")
                && CodeLength.atMost(method.instructions)
                        <= (isMarked(method, "Inline") ? LONGEST_INLINED : unmarkedLimit);
    }

    private static boolean isMarked(MethodNode method, String mark) {
        List<AnnotationNode> marks = method.invisibleAnnotations;
        return marks != null && marks.stream().anyMatch(each -> each.desc.endsWith('/' + mark + ';'));
    }
}
