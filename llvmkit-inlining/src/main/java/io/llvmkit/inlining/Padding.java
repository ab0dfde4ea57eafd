package io.llvmkit.inlining;

import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Keeps HotSpot from inlining a method, by making it too long. The JVM takes inlining hints from the JDK's own classes
 * alone, but it goes by a method's length, and counts code that cannot be reached. Such code is never run or compiled.
 *
 * <p>A method is padded if it is marked {@code @NotInlined}, or if it is longer than a small one and not marked {@code
 * @Inline}.
 */
final class Padding extends MethodVisitor {
    /** HotSpot's {@code MaxInlineSize}: the bytes up to which it inlines a method wherever it is called. */
    static final int SMALL = 35;

    /** HotSpot's {@code FreqInlineSize}: the bytes up to which it inlines a method at a hot call. */
    static final int LONGEST_INLINED = 325;

    private int longestUnpadded = SMALL;

    private Padding(MethodVisitor writer) {
        super(Opcodes.ASM9, writer);
    }

    static byte[] applyTo(byte[] classFile) {
        var reader = new ClassReader(classFile);
        var writer = new ClassWriter(reader, 0);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        MethodVisitor method = super.visitMethod(access, name, descriptor, signature, exceptions);
                        return name.equals("<clinit>") ? method : new Padding(method);
                    }
                },
                0);
        return writer.toByteArray();
    }

    @Override
    public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
        if (descriptor.endsWith("/Inline;")) {
            longestUnpadded = LONGEST_INLINED;
        } else if (descriptor.endsWith("/NotInlined;")) {
            longestUnpadded = 0;
        }
        return super.visitAnnotation(descriptor, visible);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
        var end = new Label();
        visitLabel(end);
        boolean pads = end.getOffset() > longestUnpadded && end.getOffset() <= LONGEST_INLINED;
        if (pads) {
            // The verifier reads unreachable code too, and accepts it in this form.
            visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
            for (int length = end.getOffset(); length < LONGEST_INLINED; length++) {
                visitInsn(Opcodes.NOP);
            }
            visitInsn(Opcodes.ATHROW);
        }
        super.visitMaxs(pads ? Math.max(maxStack, 1) : maxStack, maxLocals);
    }
}
