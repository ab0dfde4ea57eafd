package io.llvmkit.inlining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The classes that are being rewritten, and those that an earlier module has rewritten. All others are <em>foreign</em>. */
final class Classes {
    /** A field or a method, with the class that declares it. */
    record Member<N>(ClassNode owner, N node) {}

    private final Set<ClassNode> own;
    private final Packages rewritten;
    private final Packages internal;
    private final ClassLoader classPath;
    private final Map<String, ClassNode> byName = new HashMap<>();

    Classes(List<ClassNode> own, Packages rewritten, Packages internal, ClassLoader classPath) {
        this.own = new LinkedHashSet<>(own);
        this.rewritten = rewritten;
        this.internal = internal;
        this.classPath = classPath;
        own.forEach(type -> byName.put(type.name, type));
    }

    /** Returns the classes that are being rewritten, in the order of their files. */
    Set<ClassNode> own() {
        return own;
    }

    boolean isOwn(ClassNode type) {
        return own.contains(type);
    }

    /** Returns whether a class lies in a package that users cannot reach. */
    boolean isInternal(ClassNode type) {
        return internal.hold(type.name);
    }

    /** Returns whether users can name a class, and so pass a null of its type. */
    boolean isPublicApi(ClassNode type) {
        return (type.access & Opcodes.ACC_PUBLIC) != 0 && !isInternal(type);
    }

    /** Returns the class of a name, unless it is foreign. */
    @Nullable
    ClassNode find(String name) {
        return rewritten.hold(name) ? byName.computeIfAbsent(name, this::load) : null;
    }

    /** Returns the method that a call names, unless it is declared in a foreign class or inherited from an interface. */
    @Nullable
    Member<MethodNode> resolve(MethodInsnNode call) {
        for (ClassNode type = find(call.owner); type != null; type = find(type.superName)) {
            MethodNode method = declared(type, call.name, call.desc);
            if (method != null) {
                return new Member<>(type, method);
            }
        }
        return null;
    }

    /** Does as {@link #resolve(MethodInsnNode)} for a field. */
    @Nullable
    Member<FieldNode> resolve(FieldInsnNode access) {
        for (ClassNode type = find(access.owner); type != null; type = find(type.superName)) {
            for (FieldNode field : type.fields) {
                if (field.name.equals(access.name) && field.desc.equals(access.desc)) {
                    return new Member<>(type, field);
                }
            }
        }
        return null;
    }

    /** Returns whether a method's class is final, or sealed with only such subclasses that leave the method alone. */
    boolean isNeverOverridden(Member<MethodNode> method) {
        ClassNode owner = method.owner();
        if ((owner.access & Opcodes.ACC_FINAL) != 0) {
            return true;
        }
        return owner.permittedSubclasses != null
                && (owner.access & Opcodes.ACC_INTERFACE) == 0
                && owner.permittedSubclasses.stream()
                        .map(this::find)
                        .allMatch(subclass -> subclass != null
                                && declared(subclass, method.node().name, method.node().desc) == null
                                && isNeverOverridden(new Member<>(subclass, method.node())));
    }

    byte[] write(ClassNode type) {
        var writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
            @Override
            protected ClassLoader getClassLoader() {
                return classPath;
            }
        };
        type.accept(writer);
        return writer.toByteArray();
    }

    private static @Nullable MethodNode declared(ClassNode type, String name, String descriptor) {
        for (MethodNode method : type.methods) {
            if (method.name.equals(name) && method.desc.equals(descriptor)) {
                return method;
            }
        }
        return null;
    }

    private ClassNode load(String name) {
        try (InputStream file = classPath.getResourceAsStream(name + ".class")) {
            return parse(Objects.requireNonNull(file, () -> name + " is not on the class path")
                    .readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ClassNode parse(byte[] file) {
        var type = new ClassNode();
        new ClassReader(file).accept(type, ClassReader.SKIP_FRAMES);
        return type;
    }
}
