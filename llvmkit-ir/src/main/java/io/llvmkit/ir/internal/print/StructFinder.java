package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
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
    private final boolean searchesNodes;
    private final byte[] typeStates;
    private final boolean[] seenConstants;
    private final boolean[] seenAttributeLists;
    private final Sequence seenNodes = new Sequence();
    private final IntStack pendingTypes = new IntStack();
    private final IntStack pendingRefs = new IntStack();

    /** How many structs of the type table are yet to be met. At 0 the walk can stop. */
    private int missing;

    /** How many types are {@link #WANTED_IN_CONSTANT}. */
    private int wantedInConstants;

    private boolean mayHaveMissedConstants;

    StructFinder(ModuleStore module, boolean searchesNodes) {
        this.module = module;
        this.searchesNodes = searchesNodes;
        types = module.types();
        constants = module.constants();
        // A body that is read only now may bring types and constants.
        module.globals().readBodies();
        typeStates = new byte[types.size()];
        seenConstants = new boolean[constants.size()];
        seenAttributeLists = new boolean[module.attributes().listCount()];
        markTypes();
        markTypesOfConstants();
        for (GlobalData.Kind kind : ModuleNumbering.GLOBAL_ORDER) {
            // Of the constants that come after this point, some may be reached only through nodes.
            mayHaveMissedConstants = wantedInConstants > 0;
            addGlobals(module.globals().first(kind));
        }
        for (IntArrayList nodes : module.namedMetadata().values()) {
            for (int i = 0; i < nodes.size() && wantedInConstants > 0; i++) {
                addValue(nodes.getInt(i));
            }
        }
    }

    /** Returns false if a search of the nodes too would give the same result. */
    boolean mayHaveMissedConstants() {
        return mayHaveMissedConstants;
    }

    @NotInlined
    private void markTypes() {
        for (int type = TypeTable.PTR + 1; type < typeStates.length; type++) {
            markType(type);
        }
    }

    /** The children of any type but an identified struct have lower ids, and so are marked already. */
    private void markType(int type) {
        if (types.isIdentified(type)) {
            missing++;
            typeStates[type] = WANTED;
            return;
        }
        for (int i = 0; i < types.childCount(type); i++) {
            typeStates[type] |= typeStates[types.child(type, i)];
        }
    }

    private void markTypesOfConstants() {
        for (int index = 1; index < seenConstants.length && missing > 0; index++) {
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
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            if (wantedInConstants > 0) {
                addBlockWithOperands(body, block);
            } else {
                addBlock(body, block);
            }
        }
    }

    private void addBlock(Body body, int block) {
        Layout layout = body.layout();
        for (int slot = layout.firstEntry(block); slot != Body.NONE; slot = layout.nextEntry(slot)) {
            addType(body.type(slot));
            addDetails(body, slot);
        }
    }

    private void addBlockWithOperands(Body body, int block) {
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
        if (Head.isCall(body.head(slot))) {
            // LLVM keeps the callee last.
            addOperands(body, slot, 1);
            addValue(body.callee(slot));
        } else {
            addOperands(body, slot, 0);
        }
        addDetails(body, slot);
        for (int i = 0; searchesNodes && i < module.attachments().size(body.attachments(slot)); i++) {
            addValue(module.attachments().node(body.attachments(slot), i));
        }
    }

    /** The detail is seldom the id of a wanted type, so that is asked before whether it is a type at all. */
    @Inline
    private void addDetails(Body body, int slot) {
        int head = body.head(slot);
        int detail = body.detail(slot);
        if (Head.isCall(head)) {
            addAttributes(body.attributes(slot));
        } else if (detail < typeStates.length
                && typeStates[detail] != UNWANTED
                && (Head.is(head, Opcode.GETELEMENTPTR) || Head.is(head, Opcode.ALLOCA))) {
            walkType(detail);
        }
    }

    private void addOperands(Body body, int slot, int first) {
        for (int i = first; i < body.operandCount(slot); i++) {
            int operand = body.operand(slot, i);
            if (Ref.kind(operand) == Ref.ARGUMENT_LIST) {
                addOperands(body, Ref.index(operand), 0);
            } else if (isNewConstant(operand) || (searchesNodes && Ref.isNode(operand) && body.isInstruction(slot))) {
                addValue(operand);
            }
        }
    }

    private void addAttributes(int list) {
        if (!seenAttributeLists[list]) {
            addNewAttributes(list);
        }
    }

    private void addNewAttributes(int list) {
        seenAttributeLists[list] = true;
        for (int position = 0; position < module.attributes().positionCount(list); position++) {
            addAttributeSet(module.attributes().setAt(list, position));
        }
    }

    private void addAttributeSet(int set) {
        AttributeTable attributes = module.attributes();
        for (int i = 0; i < attributes.size(set) && !attributes.isString(set, i); i++) {
            if (attributes.kind(set, i).payload() == AttributeKind.Payload.TYPE) {
                addType((int) attributes.value(set, i));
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
