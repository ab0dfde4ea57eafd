package io.llvmkit.inlining;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PROTECTED;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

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
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Which classes may hold a copy of a method's code. Code stays in its package unless that is internal, and the JVM must let its
 * new class reach all that it names. To that end those names are <em>opened</em>: to their package, or if that is internal, to all.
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
    private final Packages internal;

    /** The packages that javac let this module name, which the module system therefore does too. */
    private final Set<String> readable = new HashSet<>();

    Access(Classes classes, Packages internal) {
        this.classes = classes;
        this.internal = internal;
        for (ClassNode type : classes.own()) {
            readable.add(Packages.of(type.name));
            for (MethodNode method : type.methods) {
                for (AbstractInsnNode instruction : method.instructions) {
                    String named = classNamedBy(instruction);
                    if (named != null) {
                        readable.add(Packages.of(named));
                    }
                }
            }
        }
    }

    /** Opens what a method names in the classes that are being rewritten. */
    void openNamesIn(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            String named = classNamedBy(instruction);
            ClassNode type = named == null ? null : classes.find(named);
            if (type != null && classes.isOwn(type) && isInternal(type)) {
                type.access |= ACC_PUBLIC;
            }
            if (instruction instanceof FieldInsnNode access) {
                openField(classes.resolve(access));
            } else if (instruction instanceof MethodInsnNode call) {
                openMethod(classes.resolve(call));
            }
        }
    }

    /** Returns whether a class may hold a copy of a method's code. */
    boolean permits(ClassNode holder, Member<MethodNode> method) {
        if (!isInternal(method.owner()) && !shareAPackage(holder, method.owner())) {
            return false;
        }
        for (AbstractInsnNode instruction : method.node().instructions) {
            if (!reachesClass(holder, classNamedBy(instruction)) || !reachesMember(holder, instruction)) {
                return false;
            }
        }
        return true;
    }

    boolean isInternal(ClassNode type) {
        return internal.hold(type.name);
    }

    /** Returns whether users can name a class, and so pass a null of its type. */
    boolean isPublicApi(ClassNode type) {
        return (type.access & ACC_PUBLIC) != 0 && !isInternal(type);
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
        if (isInternal(owner)) {
            // What is synthetic does not exist for javac, so the source of later modules cannot come to use it.
            return (flags & ACC_PRIVATE) == 0
                    ? flags | ACC_PUBLIC
                    : (flags & ~ACC_PRIVATE) | ACC_PUBLIC | ACC_SYNTHETIC;
        }
        // An interface has no members that only its package sees.
        return (owner.access & ACC_INTERFACE) != 0 ? flags : flags & ~ACC_PRIVATE;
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
                    .allMatch(type -> reachesClass(holder, classOf(type)));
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

    /** Returns the class that the JVM looks up for an instruction, or for an array that of its elements. */
    private static @Nullable String classNamedBy(AbstractInsnNode instruction) {
        return classOf(typeNamedBy(instruction));
    }

    private static @Nullable String classOf(Type type) {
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
