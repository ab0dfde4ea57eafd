package io.llvmkit.transforms.util;

import static java.util.Objects.requireNonNull;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.DebugRecord;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Use;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.type.IrType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives one variable that is defined in several blocks its value at any other place, and adds the phis that this needs.
 * Make all {@linkplain #define definitions} before the first question, and change no edge in between. The time grows with
 * the blocks between the definitions and the places asked about, not with the function.
 */
public final class SsaUpdater {
    private final IrType type;
    private final String name;
    private final BodyEditor editor;
    private final Map<BasicBlock, Node> atEnd = new HashMap<>();
    private final Map<BasicBlock, Node> atStart = new HashMap<>();
    private final Map<Value, Node> known = new HashMap<>();
    private final List<PhiInst> phis = new ArrayList<>();

    /** A value, or a phi that is made only if it does not prove to be the {@code same} as another node. */
    private static final class Node {
        @Nullable
        Value value;

        @Nullable
        Node same;

        List<BasicBlock> predecessors = List.of();
        final List<Node> inputs = new ArrayList<>(2);
        final List<Node> users = new ArrayList<>(2);
        boolean isQueued;

        Node find() {
            Node node = this;
            while (node.same != null) {
                Node parent = node.same;
                node.same = parent.same == null ? parent : parent.same;
                node = node.same;
            }
            return node;
        }

        Value resolved() {
            return requireNonNull(find().value);
        }
    }

    /** Starts on a variable of a type. New phis get the name, which may be empty. */
    public SsaUpdater(IrType type, String name, BodyEditor editor) {
        this.type = type;
        this.name = name;
        this.editor = editor;
    }

    /** Says what the variable holds at the end of a block. A later call for the same block wins. */
    public void define(BasicBlock block, Value value) {
        atEnd.put(block, nodeOf(value));
    }

    /** Returns the value at the end of a block. On a path without a definition it is poison. */
    public Value valueAtEnd(BasicBlock block) {
        Node defined = atEnd.get(block);
        return defined == null ? valueAtStart(block) : defined.resolved();
    }

    /** Returns the value with which a block is entered, that is before its own definition. */
    public Value valueAtStart(BasicBlock block) {
        if (!atStart.containsKey(block)) {
            List<BasicBlock> region = explore(block);
            dropTrivial(region);
            makePhis(region);
        }
        return requireNonNull(atStart.get(block)).resolved();
    }

    /** Makes an operand hold the variable. Unless the user is a phi, it is taken to precede any definition in its block. */
    public void rewrite(Use use) {
        editor.setOperand(use, use.user() instanceof PhiInst ? valueAtEnd(use.block()) : valueAtStart(use.block()));
    }

    /**
     * Rewrites the uses of an instruction that are outside its block. Debug records there get the variable where it has
     * been worked out anyway, and otherwise poison, so that they cause no phi.
     */
    public void rewriteUsesOutsideBlock(IrInstruction original) {
        BasicBlock home = original.block();
        for (Use use : original.uses()) {
            if (!use.block().equals(home)) {
                rewrite(use);
            }
        }
        for (DebugRecord record : original.debugUsers()) {
            if (!record.block().equals(home)) {
                Node node = atStart.get(record.block());
                Value there = node == null ? editor.constants().poison(type) : node.resolved();
                DebugSalvage.mapValues(record, value -> value.equals(original) ? there : value, editor);
            }
        }
    }

    private Node nodeOf(Value value) {
        Node node = known.computeIfAbsent(value, unused -> new Node());
        node.value = value;
        return node;
    }

    /** Gives a node to each block from which the start is reached without a definition, and returns those that were new. */
    private List<BasicBlock> explore(BasicBlock start) {
        List<BasicBlock> region = new ArrayList<>(List.of(start));
        atStart.put(start, new Node());
        for (int i = 0; i < region.size(); i++) {
            Node node = requireNonNull(atStart.get(region.get(i)));
            node.predecessors = region.get(i).predecessors();
            for (BasicBlock predecessor : node.predecessors) {
                Node input = atEnd.getOrDefault(predecessor, atStart.get(predecessor));
                if (input == null) {
                    input = new Node();
                    atStart.put(predecessor, input);
                    region.add(predecessor);
                }
                node.inputs.add(input);
                input.users.add(node);
            }
        }
        Collections.reverse(region);
        return region;
    }

    private void dropTrivial(List<BasicBlock> region) {
        Deque<Node> queue = new ArrayDeque<>();
        region.forEach(block -> enqueue(requireNonNull(atStart.get(block)), queue));
        while (!queue.isEmpty()) {
            Node node = queue.remove();
            node.isQueued = false;
            Node only = onlyInput(node);
            if (only != null) {
                node.same = only;
                for (Node user : node.users) {
                    if (user.same == null) {
                        enqueue(user, queue);
                        only.users.add(user);
                    }
                }
            }
        }
    }

    private static void enqueue(Node node, Deque<Node> queue) {
        if (!node.isQueued) {
            node.isQueued = true;
            queue.add(node);
        }
    }

    private @Nullable Node onlyInput(Node node) {
        Node only = null;
        for (Node each : node.inputs) {
            Node input = each.find();
            if (!input.equals(node) && !input.equals(only)) {
                if (only != null) {
                    return null;
                }
                only = input;
            }
        }
        return only == null ? nodeOf(editor.constants().poison(type)) : only;
    }

    private void makePhis(List<BasicBlock> region) {
        List<Node> needed = new ArrayList<>();
        for (BasicBlock block : region) {
            Node node = requireNonNull(atStart.get(block));
            if (node.same == null) {
                IrBuilder builder = editor.builder(InsertionPoint.atStart(block));
                PhiInst phi = builder.named(name, builder.phi(type));
                node.value = phi;
                phis.add(phi);
                needed.add(node);
            }
        }
        for (Node node : needed) {
            for (int i = 0; i < node.inputs.size(); i++) {
                editor.addIncoming((PhiInst) node.resolved(), node.inputs.get(i).resolved(), node.predecessors.get(i));
            }
        }
    }
}
