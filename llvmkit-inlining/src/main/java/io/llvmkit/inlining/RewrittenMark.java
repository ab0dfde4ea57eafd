package io.llvmkit.inlining;

import org.objectweb.asm.Attribute;
import org.objectweb.asm.ByteVector;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** An empty attribute that tells a rewritten class from one that javac has just written. The JVM ignores it. */
final class RewrittenMark extends Attribute {
    private static final String NAME = "Inlined";

    RewrittenMark() {
        super(NAME);
    }

    static boolean isOn(ClassNode type) {
        return type.attrs != null && type.attrs.stream().anyMatch(attribute -> attribute.type.equals(NAME));
    }

    @Override
    protected ByteVector write(ClassWriter writer, byte[] code, int codeLength, int maxStack, int maxLocals) {
        return new ByteVector(0);
    }
}
