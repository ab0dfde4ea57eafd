package io.llvmkit.inlining;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Finds the class that the JVM looks up for an instruction or a type. For an array that is the class of its elements. */
final class NamedClass {
    private NamedClass() {}

    static @Nullable String of(AbstractInsnNode instruction) {
        return of(typeNamedBy(instruction));
    }

    static @Nullable String of(Type type) {
        Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        return element.getSort() == Type.OBJECT ? element.getInternalName() : null;
    }

    private static Type typeNamedBy(AbstractInsnNode instruction) {
        if (instruction instanceof FieldInsnNode access) {
            return Type.getObjectType(access.owner);
        } else if (instruction instanceof MethodInsnNode call) {
            return Type.getObjectType(call.owner);
        } else if (instruction instanceof TypeInsnNode typed) {
            return Type.getObjectType(typed.desc);
        } else if (instruction instanceof MultiANewArrayInsnNode array) {
            return Type.getType(array.desc);
        }
        return instruction instanceof LdcInsnNode load && load.cst instanceof Type literal ? literal : Type.VOID_TYPE;
    }
}
