package io.llvmkit.inlining;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SIPUSH;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The code that takes the place of one call. It has the line of that call, and keeps the callee's locals above the caller's. */
final class Splice {
    private final MethodNode caller;
    private final MethodNode callee;
    private final int firstLocal;
    private final InsnList code = new InsnList();

    /** The call, then the instructions before it whose values the copy pushes itself, where it needs them. */
    private final List<AbstractInsnNode> replaced = new ArrayList<>();

    /** Those instructions, by the callee's local. */
    private final Map<Integer, AbstractInsnNode> plainArguments = new HashMap<>();

    Splice(MethodNode caller, AbstractInsnNode call, MethodNode callee, int firstLocal) {
        this.caller = caller;
        this.callee = callee;
        this.firstLocal = firstLocal;
        replaced.add(call);
        takeArguments(call);
        copyCode();
    }

    /** Returns at most how many bytes longer the caller gets. */
    int growth() {
        return CodeLength.atMost(code) - CodeLength.atLeast(replaced);
    }

    /** Returns whether the copy, like the call, does nothing with a null receiver but throw. */
    boolean failsOnNull() {
        if (isStatic(callee) || (!isStatic(caller) && isLoadOfThis(plainArguments.get(0)))) {
            return true;
        }
        List<AbstractInsnNode> first = Stream.of(callee.instructions.toArray())
                .filter(instruction -> instruction.getOpcode() >= 0)
                .dropWhile(instruction -> !isLoadOfThis(instruction) && instruction.getOpcode() <= ALOAD)
                .limit(2)
                .toList();
        return first.size() == 2 && isLoadOfThis(first.get(0)) && first.get(1).getOpcode() == GETFIELD;
    }

    void apply() {
        if (code.size() == 0) {
            // The call may be all that a 'try' covers, and that must not be nothing.
            code.add(new InsnNode(NOP));
        }
        caller.instructions.insert(replaced.get(0), code);
        replaced.forEach(caller.instructions::remove);
        caller.maxLocals = Math.max(caller.maxLocals, firstLocal + callee.maxLocals);
    }

    /** Takes the arguments off the stack, last first. */
    private void takeArguments(AbstractInsnNode call) {
        List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(callee.desc)));
        if (!isStatic(callee)) {
            types.add(0, Type.getType(Object.class));
        }
        int local = types.stream().mapToInt(Type::getSize).sum();
        AbstractInsnNode push = call.getPrevious();
        for (int i = types.size() - 1; i >= 0; i--) {
            local -= types.get(i).getSize();
            boolean isOnTop = code.size() == 0;
            if (isOnTop && isRepeatable(push) && mentionsOf(local).allMatch(Splice::isLoad)) {
                plainArguments.put(local, push);
                replaced.add(push);
                push = push.getPrevious();
            } else {
                code.add(new VarInsnNode(types.get(i).getOpcode(ISTORE), firstLocal + local));
            }
        }
    }

    /** Returns whether an instruction pushes a small number, or a local that no copied code can change. */
    private boolean isRepeatable(AbstractInsnNode push) {
        return push instanceof VarInsnNode variable
                ? isLoad(variable) && variable.var < firstLocal
                : push.getOpcode() >= ICONST_M1 && push.getOpcode() <= SIPUSH;
    }

    private void copyCode() {
        // Only the labels that are jumped to are copied, since any label hides a push from the next splice.
        Map<LabelNode, LabelNode> labels = new HashMap<>();
        var end = new LabelNode();
        List<AbstractInsnNode> instructions = List.of(callee.instructions.toArray());
        for (AbstractInsnNode instruction : instructions) {
            if (instruction instanceof JumpInsnNode jump) {
                labels.putIfAbsent(jump.label, new LabelNode());
            }
        }
        for (AbstractInsnNode instruction : instructions) {
            if (instruction.getOpcode() >= IRETURN && instruction.getOpcode() <= RETURN) {
                code.add(new JumpInsnNode(GOTO, end));
            } else if (instruction.getOpcode() >= 0 || labels.containsKey(instruction)) {
                add(instruction.clone(labels));
            }
        }
        if (code.getLast() instanceof JumpInsnNode jump && jump.label.equals(end)) {
            code.remove(jump);
        }
        boolean mayReturnEarly = !labels.isEmpty();
        if (mayReturnEarly) {
            code.add(end);
        }
    }

    private void add(AbstractInsnNode copy) {
        if (copy instanceof VarInsnNode variable) {
            addVariable(variable);
            return;
        }
        if (copy instanceof IincInsnNode increment) {
            increment.var += firstLocal;
        }
        code.add(copy);
    }

    private void addVariable(VarInsnNode copy) {
        int local = copy.var;
        copy.var += firstLocal;
        AbstractInsnNode argument = plainArguments.get(local);
        if (argument != null) {
            code.add(argument.clone(Map.of()));
        } else if (isLoad(copy)
                && code.getLast() instanceof VarInsnNode store
                && !isLoad(store)
                && store.var == copy.var
                && mentionsOf(local).count() == 1) {
            // The only use of an argument finds it on the stack.
            code.remove(store);
        } else {
            code.add(copy);
        }
    }

    private Stream<AbstractInsnNode> mentionsOf(int local) {
        return Stream.of(callee.instructions.toArray())
                .filter(instruction -> (instruction instanceof VarInsnNode variable && variable.var == local)
                        || (instruction instanceof IincInsnNode increment && increment.var == local));
    }

    private static boolean isStatic(MethodNode method) {
        return (method.access & ACC_STATIC) != 0;
    }

    private static boolean isLoadOfThis(@Nullable AbstractInsnNode instruction) {
        return instruction instanceof VarInsnNode load && load.getOpcode() == ALOAD && load.var == 0;
    }

    private static boolean isLoad(AbstractInsnNode instruction) {
        return instruction instanceof VarInsnNode && instruction.getOpcode() < ISTORE;
    }
}
