package io.llvmkit.transforms;

import static io.llvmkit.ir.spec.Opcode.ADD;
import static io.llvmkit.ir.spec.Opcode.AND;
import static io.llvmkit.ir.spec.Opcode.MUL;
import static io.llvmkit.ir.spec.Opcode.OR;
import static io.llvmkit.ir.spec.Opcode.SUB;
import static io.llvmkit.ir.spec.Opcode.XOR;
import static io.llvmkit.transforms.simplify.Patterns.binaryOf;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.otherOperand;
import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.Argument;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.CastInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.ValueMap;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.util.DeadCode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds each tree of integer {@code add} and {@code sub}, or of {@code mul}, {@code and}, {@code or} or {@code xor}, as a
 * chain that takes in first what is known first. So constants meet, opposite terms cancel, equal sums look alike, and what a
 * loop does not change can leave it. A rebuilt chain is no longer than the tree, and has no flags.
 */
final class Reassociate {
    /** The rest of a larger tree stays as it is. */
    private static final int MAX_OPERATIONS = 64;

    /** One operation of a chain, with its second operand. */
    private record Step(Opcode opcode, Value operand) {}

    private final IrFunction function;
    private final BodyEditor editor;
    private final ValueMap<Long> ranks;

    private Reassociate(IrFunction function, BodyEditor editor) {
        this.function = function;
        this.editor = editor;
        this.ranks = new ValueMap<>(function);
    }

    /** Returns the pass {@code reassociate}. */
    static Transform pass() {
        return Pass.patchBody("reassociate", (function, editor) -> new Reassociate(function, editor).run())
                .parallelSafe();
    }

    private void run() {
        long position = function.argumentCount();
        for (BasicBlock block : ControlFlowGraph.ANALYSIS.get(function).reversePostOrder()) {
            for (IrInstruction instruction : block.instructions()) {
                position++;
                if (widthOf(instruction) <= 1) {
                    continue;
                }
                ranks.put(instruction, rank(instruction, position));
                Opcode family = familyOf(instruction);
                if (family != null && !isInner(instruction, family)) {
                    rebuild((BinaryInst) instruction, family);
                }
            }
        }
    }

    /** The high half says when the last input that cannot move is known. The low half breaks ties. */
    private long rank(IrInstruction instruction, long position) {
        long known = position;
        if (instruction instanceof BinaryInst || instruction instanceof CastInst) {
            long last = Math.max(
                    rankOf(instruction.operand(0)), rankOf(instruction.operand(instruction.operandCount() - 1)));
            known = Math.min(position, last >> Integer.SIZE);
        }
        return known << Integer.SIZE | position;
    }

    private long rankOf(Value value) {
        if (value instanceof Argument argument) {
            return (argument.index() + 1L) << Integer.SIZE;
        }
        return value instanceof Constant ? 0 : ranks.getOrDefault(value, Long.MAX_VALUE);
    }

    private static @Nullable Opcode familyOf(IrInstruction instruction) {
        return switch (instruction.opcode()) {
            case ADD, SUB -> ADD;
            case MUL, AND, OR, XOR -> instruction.opcode();
            default -> null;
        };
    }

    private static boolean isInner(IrInstruction instruction, Opcode family) {
        if (familyOf(instruction) != family || !instruction.hasOneUse()) {
            return false;
        }
        IrInstruction user = instruction.users().get(0);
        return familyOf(user) == family && user.block().equals(instruction.block());
    }

    private void rebuild(BinaryInst root, Opcode family) {
        Map<Value, Integer> counts = new LinkedHashMap<>();
        int size = collect(root, family, counts);
        if (size < 2) {
            return;
        }
        List<Step> chain = chain(root, family, counts);
        int length = chain.size() - 1;
        if (length > size || (length == size && isChain(root, chain))) {
            return;
        }
        IrBuilder builder = editor.builder(InsertionPoint.before(root));
        builder.setDebugLocation(root.debugLocation().orElse(null));
        Value result = chain.get(0).operand;
        for (Step step : chain.subList(1, chain.size())) {
            boolean swaps = result instanceof Constant && step.opcode.isCommutative();
            result = builder.binary(step.opcode, swaps ? step.operand : result, swaps ? result : step.operand);
        }
        String name = root.name();
        long rank = rankOf(root);
        DeadCode.replace(root, result, editor);
        if (length > 0 && result instanceof IrInstruction made) {
            ranks.put(made, rank);
            editor.setName(made, name);
        }
    }

    /** Counts how often each leaf is taken in, less how often it is subtracted, and returns the number of operations. */
    private static int collect(BinaryInst root, Opcode family, Map<Value, Integer> counts) {
        Deque<Step> open = new ArrayDeque<>(List.of(new Step(family, root)));
        int size = 0;
        while (!open.isEmpty()) {
            Step step = open.pop();
            if (step.operand instanceof BinaryInst node
                    && (size == 0 || (size < MAX_OPERATIONS && isInner(node, family)))) {
                size++;
                open.push(new Step(node.is(SUB) == (step.opcode == SUB) ? family : SUB, node.right()));
                open.push(new Step(step.opcode, node.left()));
            } else {
                counts.merge(step.operand, step.opcode == SUB ? -1 : 1, Integer::sum);
            }
        }
        return size;
    }

    /** Returns the steps that compute a tree. The first gives just the value to start from. */
    private List<Step> chain(BinaryInst root, Opcode family, Map<Value, Integer> counts) {
        int width = widthOf(root);
        ApInt identity = family == MUL ? ApInt.one(width) : family == AND ? ApInt.allOnes(width) : ApInt.zero(width);
        ApInt constant = identity;
        List<Value> leaves = new ArrayList<>(counts.keySet());
        leaves.sort(Comparator.comparingLong(this::rankOf));
        List<Step> steps = new ArrayList<>();
        for (Value leaf : leaves) {
            int count = counts.getOrDefault(leaf, 0);
            Opcode opcode = count < 0 ? SUB : family;
            int times = family == XOR ? count % 2 : family == AND || family == OR ? 1 : Math.abs(count);
            ApInt number = intOf(leaf);
            for (int i = 0; i < times; i++) {
                if (number == null) {
                    steps.add(new Step(opcode, leaf));
                } else {
                    constant = apply(opcode, constant, number);
                }
            }
        }
        int start = 0;
        while (start < steps.size() && steps.get(start).opcode == SUB) {
            start++;
        }
        boolean startsWithConstant = start == steps.size() || !constant.equals(identity);
        steps.add(
                0,
                startsWithConstant
                        ? new Step(family, editor.constants().intOrSplat(root.type(), constant))
                        : steps.remove(start));
        return steps;
    }

    private static ApInt apply(Opcode opcode, ApInt left, ApInt right) {
        return switch (opcode) {
            case ADD -> left.add(right);
            case SUB -> left.sub(right);
            case MUL -> left.mul(right);
            case AND -> left.and(right);
            case OR -> left.or(right);
            default -> left.xor(right);
        };
    }

    /** Returns whether a tree is this chain already, but for the order of commutative operands. */
    private static boolean isChain(BinaryInst root, List<Step> chain) {
        Value rest = root;
        for (int i = chain.size() - 1; i > 0 && rest != null; i--) {
            Step step = chain.get(i);
            if (step.opcode != SUB) {
                rest = otherOperand(rest, step.opcode, step.operand);
            } else {
                BinaryInst difference = binaryOf(rest, SUB);
                rest = difference != null && difference.right().equals(step.operand) ? difference.left() : null;
            }
        }
        return chain.get(0).operand.equals(rest);
    }
}
