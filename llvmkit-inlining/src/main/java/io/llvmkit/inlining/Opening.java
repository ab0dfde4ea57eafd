package io.llvmkit.inlining;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PROTECTED;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import io.llvmkit.inlining.Classes.Member;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Lets copies of a method reach what it names: from its package, or if that is internal, from anywhere. */
final class Opening {
    private final Classes classes;

    Opening(Classes classes) {
        this.classes = classes;
    }

    /** Opens what a method names in the classes that are being rewritten. */
    void openNamesIn(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            String named = NamedClass.of(instruction);
            ClassNode type = named == null ? null : classes.find(named);
            if (type != null && classes.isOwn(type) && classes.isInternal(type)) {
                type.access |= ACC_PUBLIC;
            }
            if (instruction instanceof FieldInsnNode access) {
                openField(classes.resolve(access));
            } else if (instruction instanceof MethodInsnNode call) {
                openMethod(classes.resolve(call));
            }
        }
    }

    private void openField(@Nullable Member<FieldNode> field) {
        if (field != null) {
            field.node().access = opened(field.owner(), field.node().access);
        }
    }

    /** A method that a subclass could come to override stays as it is. */
    private void openMethod(@Nullable Member<MethodNode> method) {
        if (method != null
                && ((method.node().access & ACC_STATIC) != 0
                        || (method.owner().access & ACC_FINAL) != 0
                        || method.node().name.equals("<init>"))) {
            method.node().access = opened(method.owner(), method.node().access);
        }
    }

    private int opened(ClassNode owner, int flags) {
        if (!classes.isOwn(owner) || (flags & ACC_PROTECTED) != 0) {
            return flags;
        }
        if (classes.isInternal(owner)) {
            // What is synthetic does not exist for javac, so the source of later modules cannot come to use it.
            return (flags & ACC_PRIVATE) == 0
                    ? flags | ACC_PUBLIC
                    : (flags & ~ACC_PRIVATE) | ACC_PUBLIC | ACC_SYNTHETIC;
        }
        // An interface has no members that only its package sees.
        return (owner.access & ACC_INTERFACE) != 0 ? flags : flags & ~ACC_PRIVATE;
    }
}
