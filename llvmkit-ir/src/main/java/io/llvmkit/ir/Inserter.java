package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.Opcode;
import org.jspecify.annotations.Nullable;

/**
 * The one place where new instructions are checked and put into a body. Fill in the {@link #operation}, then {@link #check}
 * and {@link #insert} it. An instance is for one thread, and meant to be reused.
 */
final class Inserter {
    final Body body;
    final Operation operation = new Operation();
    private final BodyEditor editor;
    private @Nullable Typing typing;

    Inserter(BodyEditor editor, Body body) {
        this.editor = editor;
        this.body = editor.permit.check(body);
    }

    /** Returns the reference of an operand. Refuses one that is stale, foreign or no value at all. */
    static int operand(Value value, Body body) {
        int ref = Handles.ref(value, body);
        if (Ref.kind(ref) == Ref.INSTRUCTION && body.type(Ref.index(ref)) == TypeTable.VOID) {
            throw Refusals.of("void-operand", "'" + value + "' gives no value, so it cannot be an operand");
        }
        return ref;
    }

    /** Adds an operand to the operation. */
    Inserter add(Value value) {
        operation.add(operand(value, body));
        return this;
    }

    /** Adds a block to the operation. */
    Inserter add(BasicBlock block) {
        operation.add(block.refIn(body));
        return this;
    }

    /** Refuses an operation that breaks a typing rule, and otherwise gives it its result type. */
    Inserter check() {
        typing = typing != null ? typing : new Typing(body.module());
        operation.type = typing.resultType(operation, body);
        if (Head.is(operation.head, Opcode.LANDINGPAD)) {
            for (int i = 0; i < operation.operandCount(); i++) {
                if (!Ref.isConstant(operation.operand(i))) {
                    throw Refusals.of("clause-constant", "a clause of 'landingpad' must be a constant");
                }
            }
        }
        return this;
    }

    /**
     * Puts the checked operation into a block and returns its slot. Refuses a place that it cannot have, and an editor that
     * does not work now or may not add a terminator.
     *
     * @param successor the entry to put it in front of, or {@link Body#NONE} for the end
     */
    int insert(int block, int successor) {
        editor.permit.check(body);
        if (Head.isTerminator(operation.head) && !(editor instanceof CfgEditor)) {
            throw Refusals.of("editor-grade", "a BodyEditor cannot add a terminator; that needs a CfgEditor");
        }
        int next = Placement.check(body, operation.head, block, successor, Body.NONE);
        int slot = body.add(operation);
        body.layout().insert(slot, block, next);
        return slot;
    }

    int insert(InsertionPoint point) {
        return insert(point.block().indexIn(body), point.successor());
    }

    /** Gives a local value a name, with a number after it if that is taken. The empty string is no name. */
    static void name(Body body, int local, String name) {
        if (!name.isEmpty() && body.typeOf(local) == TypeTable.VOID) {
            throw Refusals.of("void-name", "an instruction that gives no value cannot be named '" + name + "'");
        }
        body.names().setUnique(local, nameId(body.module(), name));
    }

    /** Returns the string id of a name, and refuses one that text cannot hold. */
    static int nameId(ModuleStore store, String name) {
        if (name.isEmpty()) {
            return 0;
        }
        if (name.indexOf(0) >= 0) {
            throw Refusals.of("name-nul", "a name cannot hold the character U+0000");
        }
        return store.strings().intern(name);
    }
}
