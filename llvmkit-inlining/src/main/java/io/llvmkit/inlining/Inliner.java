package io.llvmkit.inlining;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;

import io.llvmkit.inlining.Classes.Member;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * Replaces the calls that HotSpot would inline in the end by the code that they call. Until then each costs the interpreter a
 * frame and profiled code several counters, and the callee is compiled twice on its own.
 *
 * <p>Every other method gets its {@link Padding}. A copy of a static method does not initialise that method's class, so a static
 * initialiser that does more than fill its own fields must not count on such a call.
 */
final class Inliner {
    /** HotSpot's {@code HugeMethodLimit}: the bytes above which it does not compile a method. */
    private static final int LONGEST_COMPILED = 8000;

    private final Classes classes;
    private final Access access;
    private final Set<MethodNode> started = new HashSet<>();
    private final Set<MethodNode> finished = new HashSet<>();

    Inliner(Classes classes) {
        this.classes = classes;
        this.access = new Access(classes);
    }

    void run() {
        var opening = new Opening(classes);
        for (ClassNode type : classes.own()) {
            type.methods.stream()
                    .filter(Policy::isInlined)
                    .filter(Inliner::isCopyable)
                    .forEach(opening::openNamesIn);
        }
        for (ClassNode type : classes.own()) {
            type.methods.forEach(method -> expand(type, method));
        }
    }

    private void expand(ClassNode type, MethodNode method) {
        if (method.name.equals("<clinit>") || !started.add(method)) {
            return;
        }
        boolean isInlined = Policy.isInlined(method);
        int room = (isInlined ? Policy.LONGEST_INLINED : LONGEST_COMPILED) - CodeLength.atMost(method.instructions);
        int firstFreeLocal = method.maxLocals;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            Member<MethodNode> callee = instruction instanceof MethodInsnNode call ? classes.resolve(call) : null;
            if (callee == null || !isOnlyTarget(callee)) {
                continue;
            }
            if (classes.isOwn(callee.owner()) && Policy.isInlined(callee.node())) {
                expand(callee.owner(), callee.node());
            }
            if (isFinished(callee) && isCopyable(callee.node()) && access.permits(type, callee)) {
                var splice = new Splice(method, instruction, callee.node(), firstFreeLocal);
                if (splice.growth() <= room && (splice.failsOnNull() || !classes.isPublicApi(callee.owner()))) {
                    room -= splice.growth();
                    splice.apply();
                }
            }
        }
        if (!isInlined || !(isForUsers(type, method) || Policy.isStillInlined(method))) {
            Padding.applyTo(method);
        }
        finished.add(method);
    }

    /** A user's loop needs these inlined whatever they have grown to, or it allocates every handle and iterator. */
    private boolean isForUsers(ClassNode type, MethodNode method) {
        return (method.access & ACC_PUBLIC) != 0 && !classes.isInternal(type);
    }

    private boolean isOnlyTarget(Member<MethodNode> callee) {
        return (callee.node().access & (ACC_STATIC | ACC_PRIVATE | ACC_FINAL)) != 0
                || classes.isNeverOverridden(callee);
    }

    /** A callee that has been started but not finished is part of a recursion. */
    private boolean isFinished(Member<MethodNode> callee) {
        return !classes.isOwn(callee.owner()) || finished.contains(callee.node());
    }

    /** A finished method that is not to be inlined fails here by its padding, also in an earlier module. */
    private static boolean isCopyable(MethodNode method) {
        if (method.name.startsWith("<")
                || (method.access & ACC_SYNCHRONIZED) != 0
                || !method.tryCatchBlocks.isEmpty()
                || method.instructions.size() == 0
                || CodeLength.atMost(method.instructions) > Policy.LONGEST_INLINED) {
            return false;
        }
        Set<LabelNode> passed = new HashSet<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LabelNode label) {
                passed.add(label);
            } else if (!isMovable(instruction, passed)) {
                return false;
            }
        }
        return true;
    }

    /** A loop stays behind, since HotSpot cannot enter compiled code at one while a caller's operands are on the stack. */
    private static boolean isMovable(AbstractInsnNode instruction, Set<LabelNode> passed) {
        if (instruction instanceof JumpInsnNode jump) {
            return !passed.contains(jump.label);
        }
        if (instruction instanceof MethodInsnNode call) {
            return call.getOpcode() != INVOKESPECIAL || call.name.equals("<init>");
        }
        return !(instruction instanceof InvokeDynamicInsnNode
                || instruction instanceof TableSwitchInsnNode
                || instruction instanceof LookupSwitchInsnNode);
    }
}
