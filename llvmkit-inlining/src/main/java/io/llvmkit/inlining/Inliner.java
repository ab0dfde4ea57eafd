package io.llvmkit.inlining;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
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
 * <p>Every other method gets its {@link Padding}. Copied code neither initialises the callee's class nor refuses a null receiver, until it uses one of their fields.
 */
final class Inliner {
    /** HotSpot's {@code HugeMethodLimit}: the bytes above which it does not compile a method. */
    private static final int LONGEST_COMPILED = 8000;

    private final Classes classes;
    private final Access access;
    private final Set<MethodNode> started = new HashSet<>();
    private final Set<MethodNode> finished = new HashSet<>();

    Inliner(Classes classes, Access access) {
        this.classes = classes;
        this.access = access;
    }

    void run() {
        for (ClassNode type : classes.own()) {
            type.methods.stream()
                    .filter(Padding::spares)
                    .filter(Inliner::isCopyable)
                    .forEach(access::openNamesIn);
        }
        for (ClassNode type : classes.own()) {
            type.methods.forEach(method -> expand(type, method));
        }
    }

    private void expand(ClassNode type, MethodNode method) {
        if (method.name.equals("<clinit>") || !started.add(method)) {
            return;
        }
        boolean isSpared = Padding.spares(method);
        int room = (isSpared ? Padding.LONGEST_INLINED : LONGEST_COMPILED) - CodeLength.atMost(method.instructions);
        int firstFreeLocal = method.maxLocals;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            Member<MethodNode> callee = instruction instanceof MethodInsnNode call ? classes.resolve(call) : null;
            if (callee != null && isReady(callee) && access.permits(type, callee)) {
                var splice = new Splice(method, instruction, callee.node(), firstFreeLocal);
                if (splice.growth() <= room) {
                    room -= splice.growth();
                    splice.apply();
                }
            }
        }
        if (!isSpared || Padding.hasOutgrown(method)) {
            Padding.applyTo(method);
        }
        finished.add(method);
    }

    /** Returns whether a method can be copied, after expanding it. One that is being expanded is in a recursion. */
    private boolean isReady(Member<MethodNode> callee) {
        MethodNode method = callee.node();
        boolean isOnlyTarget =
                (method.access & (ACC_STATIC | ACC_PRIVATE | ACC_FINAL)) != 0 || classes.isNeverOverridden(callee);
        if (!isOnlyTarget) {
            return false;
        }
        if (classes.isOwn(callee.owner()) && !finished.contains(method)) {
            if (!Padding.spares(method) || started.contains(method)) {
                return false;
            }
            expand(callee.owner(), method);
        }
        return isCopyable(method);
    }

    private static boolean isCopyable(MethodNode method) {
        if (method.name.startsWith("<")
                || (method.access & ACC_SYNCHRONIZED) != 0
                || !method.tryCatchBlocks.isEmpty()
                || method.instructions.size() == 0
                || CodeLength.atMost(method.instructions) > Padding.LONGEST_INLINED) {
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
