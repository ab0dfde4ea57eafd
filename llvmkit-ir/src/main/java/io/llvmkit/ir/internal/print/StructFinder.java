package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/**
 * Finds the identified structs that a module uses, in the order of LLVM's walk, which is the order in which they are
 * printed and the unnamed ones are numbered. Like LLVM, it does not look in the attachments of globals.
 */
final class StructFinder {
    /** The ids of the structs that have names. */
    final IntArrayList named = new IntArrayList();

    /** The ids of the others. */
    final Sequence unnamed = new Sequence(0);

    private final ModuleStore module;
    private final TypeTable types;
    private final boolean searchesNodes;
    private final BitSet seenTypes = new BitSet();
    private final BitSet seenConstants = new BitSet();
    private final BitSet seenNodes = new BitSet();
    private final BitSet seenAttributeLists = new BitSet();
    private final IntArrayList pendingTypes = new IntArrayList();
    private final IntArrayList pendingRefs = new IntArrayList();

    /** How many structs of the type table are yet to be met. At 0 the walk can stop. */
    private int missing;

    StructFinder(ModuleStore module, boolean searchesNodes) {
        this.module = module;
        this.types = module.types();
        this.searchesNodes = searchesNodes;
        for (int type = TypeTable.PTR + 1; type < types.size(); type++) {
            missing += types.isIdentified(type) ? 1 : 0;
        }
        for (GlobalData.Kind kind : ModuleNumbering.GLOBAL_ORDER) {
            for (GlobalData global = module.globals().first(kind);
                    global != null && missing > 0;
                    global = global.next()) {
                addGlobal(global);
            }
        }
        for (IntArrayList nodes : module.namedMetadata().values()) {
            for (int i = 0; i < nodes.size(); i++) {
                addValue(nodes.getInt(i));
            }
        }
    }

    private void addGlobal(GlobalData global) {
        addType(global.valueType);
        if (global instanceof FunctionData) {
            addAttributes(global.attributes);
        }
        for (int i = 0; i < global.operandCount() && global.kind() != GlobalData.Kind.IFUNC; i++) {
            addValue(global.operand(i));
        }
        Body body = global instanceof FunctionData function ? function.body() : null;
        if (body != null) {
            Layout layout = body.layout();
            for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
                addBlock(body, block);
            }
        }
    }

    private void addBlock(Body body, int block) {
        Layout layout = body.layout();
        int record = layout.firstEntry(block);
        for (int slot = record; slot != Body.NONE; slot = layout.nextEntry(slot)) {
            if (body.isInstruction(slot)) {
                addInstruction(body, slot);
                // Debug records belong to the instruction that follows them, and are met after it.
                for (; record != slot; record = layout.nextEntry(record)) {
                    addOperands(body, record, 0);
                }
                record = layout.nextEntry(slot);
            }
        }
    }

    private void addInstruction(Body body, int slot) {
        addType(body.type(slot));
        int head = body.head(slot);
        if (Head.isCall(head)) {
            // LLVM keeps the callee last.
            addOperands(body, slot, 1);
            addValue(body.callee(slot));
            addAttributes(body.attributes(slot));
        } else {
            addOperands(body, slot, 0);
            if (Head.is(head, Opcode.GETELEMENTPTR) || Head.is(head, Opcode.ALLOCA)) {
                addType(body.detail(slot));
            }
        }
        if (searchesNodes) {
            int list = body.attachments(slot);
            for (int i = 0; i < module.attachments().size(list); i++) {
                addValue(module.attachments().node(list, i));
            }
        }
    }

    private void addOperands(Body body, int slot, int first) {
        for (int i = first, count = body.operandCount(slot); i < count; i++) {
            int operand = body.operand(slot, i);
            if (Ref.kind(operand) == Ref.ARGUMENT_LIST) {
                addOperands(body, Ref.index(operand), 0);
            } else if (Ref.kind(operand) > Ref.BLOCK && (body.isInstruction(slot) || !Ref.isNode(operand))) {
                addValue(operand);
            }
        }
    }

    private void addAttributes(int list) {
        if (!isNew(seenAttributeLists, list)) {
            return;
        }
        AttributeTable attributes = module.attributes();
        for (int position = 0; position < attributes.positionCount(list); position++) {
            int set = attributes.setAt(list, position);
            for (int i = 0; i < attributes.size(set) && !attributes.isString(set, i); i++) {
                if (attributes.kind(set, i).payload() == AttributeKind.Payload.TYPE) {
                    addType((int) attributes.value(set, i));
                }
            }
        }
    }

    /** Walks a constant or a node in preorder. */
    private void addValue(int root) {
        visit(root);
        while (!pendingRefs.isEmpty()) {
            visit(pendingRefs.popInt());
        }
    }

    private void visit(int ref) {
        if (Ref.kind(Ref.unwrap(ref)) == Ref.CONSTANT) {
            if (isNew(seenConstants, Ref.index(ref))) {
                visitConstant(Ref.unwrap(ref));
            }
        } else if (searchesNodes && Ref.isNode(ref) && isNew(seenNodes, Ref.index(ref))) {
            NodeLayout.pushOperands(module.nodes(), ref, pendingRefs);
        }
    }

    private void visitConstant(int constant) {
        ConstantPool constants = module.constants();
        addType(constants.type(constant));
        if (constants.isExpression(constant, Opcode.GETELEMENTPTR)) {
            addType(constants.detail(constant));
        }
        for (int i = constants.operandCount(constant) - 1; i >= 0; i--) {
            pendingRefs.add(constants.operand(constant, i));
        }
    }

    private void addType(int root) {
        if (root > TypeTable.PTR && isNew(seenTypes, root)) {
            walkType(root);
        }
    }

    /** A type counts as seen once it is queued, not once it is visited, so this is not quite preorder. */
    private void walkType(int root) {
        pendingTypes.add(root);
        while (!pendingTypes.isEmpty()) {
            int type = pendingTypes.popInt();
            if (types.isIdentified(type)) {
                missing--;
                if (types.name(type) == 0) {
                    unnamed.number(type);
                } else {
                    named.add(type);
                }
            }
            for (int i = types.childCount(type) - 1; i >= 0; i--) {
                if (isNew(seenTypes, types.child(type, i))) {
                    pendingTypes.add(types.child(type, i));
                }
            }
        }
    }

    private static boolean isNew(BitSet seen, int id) {
        if (seen.get(id)) {
            return false;
        }
        seen.set(id);
        return true;
    }
}
