package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.AttachmentListBuilder;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.InlineAsmData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Copies constants and metadata, however deep or cyclic, into another module; or, within one module, those that belong to
 * one function. Call {@link #finish} at the end.
 */
final class DeepTranslator extends Translator {
    private final IntUnaryOperator globals;
    private final IntPredicate shared;
    private final IntUnaryOperator blockOwners;
    private final Int2IntOpenHashMap copies = new Int2IntOpenHashMap();
    private final Int2IntOpenHashMap attachmentLists = new Int2IntOpenHashMap();

    /** The distinct nodes whose copies are reserved and still empty. */
    private final IntArrayList unfilled = new IntArrayList();

    private final IntArrayList compileUnits = new IntArrayList();

    /**
     * @param globals gives the counterpart of a global
     * @param blockOwners gives the function that has the copies of a function's blocks, under the same indices
     * @param shared tells the nodes that stand for themselves
     */
    DeepTranslator(
            ModuleStore source,
            ModuleStore target,
            IntUnaryOperator globals,
            IntUnaryOperator blockOwners,
            IntPredicate shared) {
        super(source, target);
        this.globals = globals;
        this.blockOwners = blockOwners;
        this.shared = shared;
    }

    @Override
    int ref(int ref) {
        if (isPending(Ref.unwrap(ref))) {
            copyBottomUp(Ref.unwrap(ref));
        }
        return known(ref);
    }

    @Override
    int attachments(int list) {
        if (list != AttachmentTable.EMPTY && !attachmentLists.containsKey(list)) {
            AttachmentTable table = source.attachments();
            AttachmentListBuilder copy = target.attachments().builder();
            for (int i = 0; i < table.size(list); i++) {
                int kind = Attachment.kindId(target, table.kindName(table.kind(list, i)));
                copy.add(kind, ref(table.node(list, i)));
            }
            attachmentLists.put(list, copy.takeAll());
        }
        return attachmentLists.get(list);
    }

    /** Fills the distinct nodes, which may mention more globals. Returns whether there were any. */
    boolean finish() {
        boolean any = !unfilled.isEmpty();
        while (!unfilled.isEmpty()) {
            int node = unfilled.popInt();
            define(node, copies.get(node), this::ref);
        }
        return any;
    }

    /** Returns the copies of compile units. */
    IntList compileUnits() {
        return compileUnits;
    }

    /** Returns whether a reference is a constant or a uniqued node whose copy needs those of its operands first. */
    private boolean isPending(int ref) {
        boolean composed = Ref.kind(ref) == Ref.CONSTANT
                || (Ref.isNode(ref) && !source.nodes().isDistinct(ref) && !shared.test(ref));
        return composed && !copies.containsKey(ref);
    }

    /** Works in post-order. A negative entry of the stack is one whose operands are done. */
    private void copyBottomUp(int root) {
        var entered = new IntOpenHashSet();
        var stack = IntArrayList.of(root);
        IntUnaryOperator push = operand -> {
            stack.add(Ref.unwrap(operand));
            return operand;
        };
        while (!stack.isEmpty()) {
            int ref = stack.popInt();
            if (ref < 0) {
                copies.put(~ref, Ref.isNode(~ref) ? uniquedNode(~ref) : constant(~ref));
            } else if (isPending(ref) && entered.add(ref)) {
                stack.add(~ref);
                if (Ref.isNode(ref)) {
                    source.nodes().mappedContent(ref, push);
                } else {
                    for (int i = source.constants().operandCount(ref) - 1; i >= 0; i--) {
                        stack.add(source.constants().operand(ref, i));
                    }
                }
            }
        }
    }

    /** Returns the copy of anything that is not pending. A pending node is here part of a cycle, and gets its id early. */
    private int known(int ref) {
        if (Ref.isWrapped(ref)) {
            return Ref.wrap(known(Ref.unwrap(ref)));
        }
        return switch (Ref.kind(ref)) {
            case Ref.GLOBAL -> globals.applyAsInt(ref);
            case Ref.STRING -> Ref.string(string(Ref.index(ref)));
            case Ref.NODE -> copies.containsKey(ref) ? copies.get(ref) : shared.test(ref) ? ref : reserve(ref);
            default -> copies.get(ref);
        };
    }

    private int reserve(int node) {
        int copy = target.nodes().reserve();
        copies.put(node, copy);
        if (source.nodes().isDistinct(node)) {
            unfilled.add(node);
        }
        if (source.nodes().is(node, NodeKind.DI_COMPILE_UNIT)) {
            compileUnits.add(copy);
        }
        return copy;
    }

    private int uniquedNode(int node) {
        if (copies.containsKey(node)) {
            return define(node, copies.get(node), this::known);
        }
        int[] content = source.nodes().mappedContent(node, this::known);
        return target.nodes().make(source.nodes().kind(node), false, content, content.length);
    }

    private int define(int node, int copy, IntUnaryOperator mapping) {
        NodePool nodes = source.nodes();
        int[] content = nodes.mappedContent(node, mapping);
        target.nodes().define(copy, nodes.kind(node), nodes.isDistinct(node), content, content.length);
        target.nodeAdded(copy);
        return copy;
    }

    private int constant(int ref) {
        ConstantPool from = source.constants();
        ConstantPool to = target.constants();
        ConstantKind kind = from.kind(ref);
        int type = type(from.type(ref));
        int[] operands = new int[kind == ConstantKind.BLOCK_ADDRESS ? 0 : from.operandCount(ref)];
        Arrays.setAll(operands, index -> known(from.operand(ref, index)));
        return switch (kind) {
            case INTEGER -> to.integer(from.intValue(ref));
            case FLOAT -> to.floating(from.floatValue(ref));
            case BYTES -> {
                byte[] bytes = source.strings().bytes(from.bytesOf(ref));
                yield to.bytes(bytes, 0, bytes.length);
            }
            case EXPRESSION -> {
                Operation expression = from.read(ref, new Operation());
                translateDetails(expression);
                for (int i = 0; i < operands.length; i++) {
                    expression.setOperand(i, operands[i]);
                }
                yield to.expression(expression);
            }
            case BLOCK_ADDRESS ->
                to.blockAddress(type, blockOwners.applyAsInt(from.operand(ref, 0)), from.blockOf(ref));
            case INLINE_ASM -> {
                InlineAsmData asm = from.inlineAsmOf(ref);
                yield to.inlineAsm(new InlineAsmData(
                        type(asm.functionType()), string(asm.assembly()), string(asm.constraints()), asm.flags()));
            }
            case ZERO, UNDEF, POISON, AGGREGATE, SPLAT, DSO_LOCAL_EQUIVALENT, NO_CFI, POINTER_AUTHENTICATION ->
                to.withOperands(kind, type, operands);
        };
    }
}
