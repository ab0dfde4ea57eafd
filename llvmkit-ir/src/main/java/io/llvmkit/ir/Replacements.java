package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.store.UserIndex;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Replaces a global, a constant or a node throughout a module. Its users are uniqued again, and may merge in turn. */
final class Replacements {
    private final ModuleStore store;

    /** The constants and nodes that have been forwarded, and whose users still mention them. */
    private final IntArrayList pending = new IntArrayList();

    private boolean nodesMerged;

    private Replacements(ModuleStore store) {
        this.store = store;
        ReadOnlyModule.of(store).removals.incrementAndGet();
    }

    /** The handles of a constant or a node follow it to its replacement; those of a global do not. */
    static void replace(ModuleStore store, int replaced, int replacement) {
        if (replaced != replacement) {
            var replacements = new Replacements(store);
            if (Ref.kind(replaced) == Ref.GLOBAL) {
                replacements.rewriteUsers(replaced, replacement, true);
            } else {
                replacements.forward(replaced, replacement);
            }
            replacements.finish();
        }
    }

    /** As in LLVM, the address of a block that is gone is 1: not null, and of no other block. */
    static void dropBlockAddress(ModuleStore store, int address) {
        ConstantPool constants = store.constants();
        Operation one = new Operation().reset(Opcode.INTTOPTR).add(constants.integer(TypeTable.I32, 1));
        one.type = constants.type(address);
        replace(store, address, constants.expression(one));
    }

    /** Retires the unused constants that hold a global, and gives {@code poison} to the metadata that mentions any. */
    static void dropGlobal(ModuleStore store, int global) {
        var replacements = new Replacements(store);
        var doomed = IntArrayList.of(global);
        while (!doomed.isEmpty()) {
            int ref = doomed.popInt();
            for (long user : store.users().usersOf(ref)) {
                if (Ref.kind(UserIndex.holder(user)) == Ref.CONSTANT) {
                    store.constants().retire(UserIndex.holder(user));
                    doomed.add(UserIndex.holder(user));
                }
            }
            replacements.rewriteUsers(ref, store.constants().poison(store.typeOf(ref)), false);
        }
        replacements.finish();
    }

    private void forward(int replaced, int replacement) {
        if (Ref.isNode(replaced)) {
            store.nodes().retire(replaced);
            nodesMerged = true;
        } else {
            store.constants().retire(replaced);
        }
        store.forward(replaced, replacement);
        pending.add(replaced);
    }

    private void finish() {
        while (!pending.isEmpty()) {
            int replaced = pending.popInt();
            rewriteUsers(replaced, store.resolve(replaced), true);
        }
        if (nodesMerged) {
            store.namedMetadata().values().forEach(nodes -> nodes.replaceAll((IntUnaryOperator) store::resolve));
        }
        store.touch();
    }

    private void rewriteUsers(int replaced, int replacement, boolean inConstants) {
        IntUnaryOperator mapping = ref -> {
            int value = Ref.unwrap(ref);
            int current = store.resolve(value == replaced ? replacement : value);
            return Ref.isWrapped(ref) ? Ref.wrap(current) : current;
        };
        for (long user : store.users().usersOf(replaced)) {
            int holder = UserIndex.holder(user);
            if (Ref.isNode(holder)) {
                rewriteNode(holder, mapping);
            } else if (Ref.kind(holder) == Ref.GLOBAL) {
                rewriteGlobal(store.globals().get(holder), UserIndex.slot(user), mapping);
            } else if (inConstants) {
                forward(holder, rebuilt(holder, mapping));
            }
        }
    }

    private void rewriteNode(int node, IntUnaryOperator mapping) {
        NodePool nodes = store.nodes();
        int[] content = nodes.mappedContent(node, mapping);
        int survivor = nodes.define(node, nodes.kind(node), nodes.isDistinct(node), content, content.length);
        store.nodeChanged(node);
        if (survivor != node) {
            forward(node, survivor);
        }
    }

    private void rewriteGlobal(GlobalData global, int slot, IntUnaryOperator mapping) {
        if (slot == UserIndex.NO_SLOT) {
            for (int i = 0; i < global.operandCount(); i++) {
                global.setOperand(i, mapping.applyAsInt(global.operand(i)));
            }
            global.attachments = store.attachments().mapped(global.attachments, mapping);
            store.globalChanged(global);
            return;
        }
        Body body = ((FunctionData) global).definedBody();
        for (int i = 0; i < body.operandCount(slot); i++) {
            int operand = mapping.applyAsInt(body.operand(slot, i));
            if (operand != body.operand(slot, i)) {
                body.setOperand(slot, i, operand);
            }
        }
        body.setLocation(slot, mapping.applyAsInt(body.location(slot)));
        body.setAttachments(slot, store.attachments().mapped(body.attachments(slot), mapping));
    }

    private int rebuilt(int constant, IntUnaryOperator mapping) {
        ConstantPool constants = store.constants();
        int type = constants.type(constant);
        int[] operands = new int[constants.operandCount(constant)];
        Arrays.setAll(operands, index -> mapping.applyAsInt(constants.operand(constant, index)));
        return switch (constants.kind(constant)) {
            case AGGREGATE -> constants.aggregate(type, operands);
            case BLOCK_ADDRESS -> constants.poison(type); // Only an unused one gets here.
            case EXPRESSION -> {
                Operation expression = constants.read(constant, new Operation());
                for (int i = 0; i < operands.length; i++) {
                    expression.setOperand(i, operands[i]);
                }
                yield constants.expression(expression);
            }
            default -> constants.withOperands(constants.kind(constant), type, operands);
        };
    }
}
