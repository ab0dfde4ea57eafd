package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Finds the identified structs that a module uses, in the order of LLVM's walk, which is the order in which they are
 * printed and the unnamed ones are numbered. Like LLVM, it does not look in the attachments of globals.
 *
 * <p>Only a type that leads to such a struct and has not been met is <em>wanted</em>. Operands are searched only while some
 * constant of the module has a wanted type, which is rarely so after the variables.
 */
final class StructFinder {
    private static final byte UNWANTED = 0;
    private static final byte WANTED = 1;
    private static final byte WANTED_IN_CONSTANT = 2;

    /** The ids of the structs that have names. */
    final Sequence named = new Sequence();

    /** The ids of the others. */
    final Sequence unnamed = new Sequence();

    private final ModuleStore module;
    private final TypeTable types;
    private final ConstantPool constants;

    /** By id. The length is a power of two. */
    private final byte[] typeStates;

    private final boolean[] seenConstants;

    /** By id, whether an attribute list may have a wanted type. */
    private final boolean[] wantedLists;

    /** By block of the current body, whether an entry of it may have a wanted type outside its operands. */
    private boolean[] promisingBlocks = {};

    private final Sequence seenNodes = new Sequence();
    private final IntStack pendingTypes = new IntStack();
    private final IntStack pendingRefs = new IntStack();

    /** How many structs of the type table are yet to be met. At 0 the walk can stop. */
    private int missing;

    /** How many structs of the type table have no name. */
    private int unnamedInTable;

    /** How many types are {@link #WANTED_IN_CONSTANT}. */
    private int wantedInConstants;

    /** Whether a node may lead to a wanted type. */
    private boolean searchesNodes;

    StructFinder(ModuleStore module) {
        this.module = module;
        types = module.types();
        constants = module.constants();
        // A body that is read only now may bring types and constants.
        module.globals().readBodies();
        typeStates = new byte[2 * Integer.highestOneBit(types.size())];
        seenConstants = new boolean[constants.size()];
        wantedLists = new boolean[module.attributes().listCount()];
        markTypes();
        if (missing > 0) {
            markTypesOfConstants();
            markLists();
        }
        for (GlobalData.Kind kind : ModuleNumbering.GLOBAL_ORDER) {
            searchesNodes = kind == GlobalData.Kind.FUNCTION && wantedInConstants > 0 && anyNodeMayHideType();
            addGlobals(module.globals().first(kind));
        }
        for (IntArrayList nodes : module.namedMetadata().values()) {
            for (int i = 0; i < nodes.size() && searchesNodes; i++) {
                addValue(nodes.getInt(i));
            }
        }
    }

    /** Returns whether every struct without a name has a number. Any other gets one if the text mentions it after all. */
    boolean hasNumberedAll() {
        return unnamed.size() >= unnamedInTable;
    }

    @NotInlined
    private void markTypes() {
        for (int type = TypeTable.PTR + 1; type < types.size(); type++) {
            markType(type);
        }
    }

    /** The children of any type but an identified struct have lower ids, and so are marked already. */
    private void markType(int type) {
        if (types.isIdentified(type)) {
            missing++;
            unnamedInTable += types.name(type) == 0 ? 1 : 0;
            typeStates[type] = WANTED;
            return;
        }
        for (int i = 0; i < types.childCount(type); i++) {
            typeStates[type] |= typeStates[types.child(type, i)];
        }
    }

    @NotInlined
    private void markTypesOfConstants() {
        for (int index = 1; index < seenConstants.length; index++) {
            markTypesOf(Ref.of(Ref.CONSTANT, index));
        }
    }

    private void markTypesOf(int constant) {
        markInConstant(constants.type(constant));
        if (constants.isExpression(constant, Opcode.GETELEMENTPTR)) {
            markInConstant(constants.detail(constant));
        }
    }

    private void markInConstant(int type) {
        if (typeStates[type] == WANTED) {
            typeStates[type] = WANTED_IN_CONSTANT;
            wantedInConstants++;
        }
    }

    private void markLists() {
        var wantedSets = new boolean[module.attributes().setCount()];
        for (int set = 1; set < wantedSets.length; set++) {
            wantedSets[set] = nextType(set, 0) >= 0;
        }
        for (int list = 1; list < wantedLists.length; list++) {
            wantedLists[list] = hasAny(list, wantedSets);
        }
    }

    @NotInlined
    private boolean hasAny(int list, boolean[] sets) {
        int position = module.attributes().positionCount(list) - 1;
        while (position >= 0 && !sets[module.attributes().setAt(list, position)]) {
            position--;
        }
        return position >= 0;
    }

    /** Returns the index of the first attribute of a set, from this one on, that has a wanted type; or -1. */
    private int nextType(int set, int from) {
        AttributeTable attributes = module.attributes();
        for (int i = from; i < attributes.size(set) && !attributes.isString(set, i); i++) {
            if (attributes.kind(set, i).payload() == AttributeKind.Payload.TYPE
                    && typeStates[(int) attributes.value(set, i)] != UNWANTED) {
                return i;
            }
        }
        return -1;
    }

    @NotInlined
    private boolean anyNodeMayHideType() {
        for (int index = 1; index < module.nodes().size(); index++) {
            if (mayHideType(Ref.of(Ref.NODE, index))) {
                return true;
            }
        }
        return false;
    }

    private boolean mayHideType(int node) {
        NodePool nodes = module.nodes();
        NodeKind kind = nodes.kind(node);
        boolean found = false;
        for (int i = kind == NodeKind.TUPLE ? nodes.elementCount(node) : 0; i > 0 && !found; ) {
            found = wrapsCompound(nodes.element(node, --i));
        }
        int references = kind.hasFields() ? NodeLayout.of(kind).operandFields : 0;
        for (int rest = references == 0 ? 0 : references & nodes.presentFields(node); rest != 0; rest &= rest - 1) {
            found |= wrapsCompound(nodes.fieldWithBit(node, Integer.lowestOneBit(rest)));
        }
        return found;
    }

    private boolean wrapsCompound(int ref) {
        return Ref.kind(Ref.unwrap(ref)) == Ref.CONSTANT && mayLeadToWantedType(Ref.unwrap(ref));
    }

    private boolean mayLeadToWantedType(int constant) {
        return typeStates[constants.type(constant)] != UNWANTED || constants.operandCount(constant) > 0;
    }

    @NotInlined
    private void addGlobals(@Nullable GlobalData first) {
        for (GlobalData global = first; global != null && missing > 0; global = global.next()) {
            addGlobal(global);
        }
    }

    private void addGlobal(GlobalData global) {
        addType(global.valueType);
        if (global instanceof FunctionData) {
            addAttributes(global.attributes);
        }
        if (wantedInConstants > 0 && global.kind() != GlobalData.Kind.IFUNC) {
            addOperands(global);
        }
        Body body = global instanceof FunctionData function ? function.body() : null;
        if (body != null) {
            addBody(body);
        }
    }

    @NotInlined
    private void addOperands(GlobalData global) {
        for (int i = 0; i < global.operandCount(); i++) {
            addValue(global.operand(i));
        }
    }

    private void addBody(Body body) {
        Layout layout = body.layout();
        boolean searchesAll = wantedInConstants > 0;
        if (searchesAll || markPromisingBlocks(body)) {
            for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
                if (searchesAll || promisingBlocks[block]) {
                    addBlock(body, block);
                }
            }
        }
    }

    /** Goes through the slots as they lie, which is much faster than in order. Returns whether it marked any block. */
    private boolean markPromisingBlocks(Body body) {
        boolean found = false;
        for (int slot = nextPromising(body, 0); slot < body.slotLimit(); slot = nextPromising(body, slot + 1)) {
            if (!found) {
                promisingBlocks = new boolean[body.layout().blockLimit()];
                found = true;
            }
            if (body.layout().blockOf(slot) != Body.NONE) {
                promisingBlocks[body.layout().blockOf(slot)] = true;
            }
        }
        return found;
    }

    /** A detail that is no type at all may seem to be a wanted one, which only costs time. */
    private int nextPromising(Body body, int from) {
        int slot = from;
        while (slot < body.slotLimit()
                && (typeStates[body.type(slot)] | typeStates[body.detail(slot) & (typeStates.length - 1)]) == UNWANTED
                && !(Head.isCall(body.head(slot)) && wantedLists[body.attributes(slot)])) {
            slot++;
        }
        return slot;
    }

    private void addBlock(Body body, int block) {
        Layout layout = body.layout();
        int record = layout.firstEntry(block);
        for (int slot = record; slot != Body.NONE; slot = layout.nextEntry(slot)) {
            if (body.isInstruction(slot)) {
                addInstruction(body, slot);
                // Debug records belong to the instruction that follows them, and are met after it.
                for (; record != slot; record = layout.nextEntry(record)) {
                    addOperands(body, record, 0, body.operandCount(record));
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
            addOperands(body, slot, 1, body.operandCount(slot));
            addOperands(body, slot, 0, Math.min(1, body.operandCount(slot)));
            addAttributes(body.attributes(slot));
        } else {
            addOperands(body, slot, 0, body.operandCount(slot));
            if (Head.is(head, Opcode.GETELEMENTPTR) || Head.is(head, Opcode.ALLOCA)) {
                addType(body.detail(slot));
            }
        }
        for (int i = 0; searchesNodes && i < module.attachments().size(body.attachments(slot)); i++) {
            addValue(module.attachments().node(body.attachments(slot), i));
        }
    }

    private void addOperands(Body body, int slot, int from, int to) {
        for (int i = from; i < to && wantedInConstants > 0; i++) {
            int operand = body.operand(slot, i);
            if (Ref.kind(operand) == Ref.ARGUMENT_LIST) {
                addOperands(body, Ref.index(operand), 0, body.operandCount(Ref.index(operand)));
            } else if (isNewConstant(operand) || (searchesNodes && Ref.isNode(operand) && body.isInstruction(slot))) {
                addValue(operand);
            }
        }
    }

    private void addAttributes(int list) {
        if (wantedLists[list]) {
            addWantedAttributes(list);
        }
    }

    private void addWantedAttributes(int list) {
        wantedLists[list] = false;
        for (int position = 0; position < module.attributes().positionCount(list); position++) {
            int set = module.attributes().setAt(list, position);
            for (int i = nextType(set, 0); i >= 0; i = nextType(set, i + 1)) {
                walkType((int) module.attributes().value(set, i));
            }
        }
    }

    /** Walks a constant or a node in preorder. */
    @NotInlined
    private void addValue(int root) {
        visit(root);
        while (!pendingRefs.isEmpty()) {
            visit(pendingRefs.pop());
        }
    }

    private void visit(int ref) {
        if (isNewConstant(ref)) {
            seenConstants[Ref.index(ref)] = true;
            visitConstant(Ref.unwrap(ref));
        } else if (searchesNodes && Ref.isNode(ref) && seenNodes.find(Ref.index(ref)) == Sequence.ABSENT) {
            seenNodes.add(Ref.index(ref));
            NodeLayout.pushOperands(module.nodes(), ref, seenNodes, pendingRefs);
        }
    }

    private boolean isNewConstant(int ref) {
        return Ref.kind(Ref.unwrap(ref)) == Ref.CONSTANT && !seenConstants[Ref.index(ref)];
    }

    private void visitConstant(int constant) {
        addType(constants.type(constant));
        if (constants.isExpression(constant, Opcode.GETELEMENTPTR)) {
            addType(constants.detail(constant));
        }
        for (int i = constants.operandCount(constant); i > 0; ) {
            pendingRefs.push(constants.operand(constant, --i));
        }
    }

    private void addType(int type) {
        if (typeStates[type] != UNWANTED) {
            walkType(type);
        }
    }

    /** A type counts as met once it is queued, not once it is visited, so this is not quite preorder. */
    @NotInlined
    private void walkType(int root) {
        queue(root);
        while (!pendingTypes.isEmpty()) {
            visitType(pendingTypes.pop());
        }
    }

    private void visitType(int type) {
        if (types.isIdentified(type)) {
            missing--;
            (types.name(type) == 0 ? unnamed : named).add(type);
        }
        for (int i = types.childCount(type) - 1; i >= 0; i--) {
            queue(types.child(type, i));
        }
    }

    private void queue(int type) {
        if (typeStates[type] != UNWANTED) {
            wantedInConstants -= typeStates[type] == WANTED_IN_CONSTANT ? 1 : 0;
            typeStates[type] = UNWANTED;
            pendingTypes.push(type);
        }
    }
}
