package io.llvmkit.inlining;

import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;

import io.llvmkit.inlining.Classes.Member;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Which classes may hold a copy of a method's code. Code stays in its package unless that is internal, and the JVM must let its
 * new class reach all that it names.
 */
final class Access {
    /** The foreign classes that copied code may name. What we use of them is public, and does not ask who calls it. */
    private static final Set<String> HARMLESS = Set.of(
            "java/lang/Integer",
            "java/lang/Long",
            "java/lang/Math",
            "java/lang/Object",
            "java/lang/String",
            "java/lang/System",
            "java/lang/invoke/VarHandle",
            "java/util/Arrays",
            "java/util/Objects");

    private final Classes classes;

    /** The packages that javac let this module name, which the module system therefore does too. */
    private final Set<String> readable = new HashSet<>();

    Access(Classes classes) {
        this.classes = classes;
        for (ClassNode type : classes.own()) {
            readable.add(Packages.of(type.name));
            for (MethodNode method : type.methods) {
                for (AbstractInsnNode instruction : method.instructions) {
                    String named = NamedClass.of(instruction);
                    if (named != null) {
                        readable.add(Packages.of(named));
                    }
                }
            }
        }
    }

    /** Returns whether a class may hold a copy of a method's code. */
    boolean permits(ClassNode holder, Member<MethodNode> method) {
        if (!classes.isInternal(method.owner()) && !shareAPackage(holder, method.owner())) {
            return false;
        }
        for (AbstractInsnNode instruction : method.node().instructions) {
            if (!reachesClass(holder, NamedClass.of(instruction)) || !reachesMember(holder, instruction)) {
                return false;
            }
        }
        return true;
    }

    private boolean reachesClass(ClassNode holder, @Nullable String name) {
        if (name == null) {
            return true;
        }
        ClassNode type = classes.find(name);
        return type == null
                ? HARMLESS.contains(name)
                : reaches(holder, type, type.access) && readable.contains(Packages.of(name));
    }

    private boolean reachesMember(ClassNode holder, AbstractInsnNode instruction) {
        if (instruction instanceof FieldInsnNode access) {
            Member<FieldNode> field = classes.resolve(access);
            return field != null && reaches(holder, field.owner(), field.node().access);
        }
        if (instruction instanceof MethodInsnNode call) {
            Member<MethodNode> method = classes.resolve(call);
            return method != null
                    ? reaches(holder, method.owner(), method.node().access)
                    : reachesForeign(holder, call);
        }
        return true;
    }

    private boolean reachesForeign(ClassNode holder, MethodInsnNode call) {
        if (call.owner.equals("java/lang/invoke/VarHandle")) {
            // Its methods take any types, and the JVM checks the caller's access to those.
            return Stream.concat(Stream.of(Type.getArgumentTypes(call.desc)), Stream.of(Type.getReturnType(call.desc)))
                    .allMatch(type -> reachesClass(holder, NamedClass.of(type)));
        }
        // Our enums inherit 'ordinal', which is public. Object.clone is protected.
        return call.name.equals("ordinal") || (HARMLESS.contains(call.owner) && !call.name.equals("clone"));
    }

    private static boolean reaches(ClassNode holder, ClassNode owner, int flags) {
        return (flags & ACC_PUBLIC) != 0
                || ((flags & ACC_PRIVATE) != 0 ? holder.equals(owner) : shareAPackage(holder, owner));
    }

    private static boolean shareAPackage(ClassNode one, ClassNode other) {
        return Packages.of(one.name).equals(Packages.of(other.name));
    }
}
