package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.store.Words;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IrType;

/**
 * Appends instructions of one or two scalar operands to an open block without drafting an {@link Operation}. Each method
 * returns the new slot, or {@link Body#NONE} to leave the call to the {@link Emitter}.
 *
 * <p>Whether an operation is well typed is for {@link Typing} alone to say. Each method picks out forms that are known by an
 * opcode and at most two types, and the common types have the same ids in every module. So the question is asked once for
 * each form, and the answer is kept.
 *
 * <p>An operand is passed around as a {@code long}, with its type above its reference.
 */
final class Shortcuts {
    /**
     * By opcode and stated type, a bit for each type of operand that is known to be right. Threads may race, and lose a bit.
     */
    private static final int[] ACCEPTED = new int[Opcode.values().length * Integer.SIZE];

    private static final int LOAD = Head.of(Opcode.LOAD);
    private static final int STORE = Head.of(Opcode.STORE);
    private static final int RET = Head.of(Opcode.RET);
    private static final int BR = Head.of(Opcode.BR);

    private static final long ABSENT = 0;
    private static final long UNKNOWN = 0;

    /** A revision that no body has. */
    private static final int NEVER = -1;

    private final Emitter emitter;
    private final Permit permit;
    private final Body body;
    private final ModuleStore store;

    // The open block and its last entry, for as long as the body has this revision.
    private int block;
    private int last;
    private int openAt = NEVER;

    // The last default alignment that was looked up. It holds until the module's outline, and so its layout, changes.
    private int alignedType;
    private int alignment;
    private long alignedAt;

    Shortcuts(Emitter emitter, Permit permit, Body body) {
        this.emitter = emitter;
        this.permit = permit;
        this.body = body;
        this.store = body.module();
    }

    /** Takes note that the builder has moved, or has changed in another way that the body does not show. */
    void forgetPlace() {
        openAt = NEVER;
    }

    /** Takes note that the changes since a revision have left the current block as it was. */
    void keepPlace(int revision) {
        openAt = openAt == revision ? body.revision() : NEVER;
    }

    int binary(int head, Value left, Value right) {
        if (!isOpen()) {
            return Body.NONE;
        }
        long first = operand(left);
        long second = operand(right);
        return isPair(head, first, second) ? append(head, typeOf(first), 0, first, second) : Body.NONE;
    }

    int compare(int head, Value left, Value right) {
        if (!isOpen()) {
            return Body.NONE;
        }
        long first = operand(left);
        long second = operand(right);
        return isPair(head, first, second) ? append(head, TypeTable.I1, 0, first, second) : Body.NONE;
    }

    int cast(int head, Value value, IrType target) {
        if (!isOpen()) {
            return Body.NONE;
        }
        long source = operand(value);
        int type = store.types().intern(target);
        return type != typeOf(source) && !isConstant(source) && accepts(head, type, typeOf(source), source, ABSENT)
                ? append(head, type, 0, source, ABSENT)
                : Body.NONE;
    }

    int gep(int head, IrType element, Value pointer, Value index) {
        if (!isOpen()) {
            return Body.NONE;
        }
        long base = operand(pointer);
        long step = operand(index);
        int source = store.types().intern(element);
        return typeOf(base) == TypeTable.PTR
                        && !(isConstant(base) && isConstant(step))
                        && accepts(head, source, typeOf(step), base, step)
                ? append(head, TypeTable.PTR, source, base, step)
                : Body.NONE;
    }

    int load(IrType loaded, Value pointer) {
        if (!isOpen()) {
            return Body.NONE;
        }
        long address = operand(pointer);
        int type = store.types().intern(loaded);
        return accepts(LOAD, type, typeOf(address), address, ABSENT)
                ? append(aligned(LOAD, type), type, 0, address, ABSENT)
                : Body.NONE;
    }

    int store(Value value, Value pointer) {
        if (!isOpen()) {
            return Body.NONE;
        }
        long stored = operand(value);
        long address = operand(pointer);
        return typeOf(address) == TypeTable.PTR && accepts(STORE, TypeTable.VOID, typeOf(stored), stored, address)
                ? append(aligned(STORE, typeOf(stored)), TypeTable.VOID, 0, stored, address)
                : Body.NONE;
    }

    int ret(Value value) {
        if (!isOpen()) {
            return Body.NONE;
        }
        long result = operand(value);
        return accepts(RET, store.types().result(body.function().valueType), typeOf(result), result, ABSENT)
                ? terminate(RET, result)
                : Body.NONE;
    }

    int jump(BlockParameters parameters, BasicBlock target) {
        return isOpen() ? terminate(BR, parameters.check(target)) : Body.NONE;
    }

    @Inline
    private boolean isPair(int head, long first, long second) {
        return typeOf(first) == typeOf(second)
                && !(isConstant(first) && isConstant(second))
                && accepts(head, TypeTable.VOID, typeOf(first), first, second);
    }

    /**
     * Returns whether an operation is known to be well typed, and refuses one that is found not to be.
     *
     * @param stated the type that the instruction names, or else {@code void}
     * @param varying the type of an operand, which settles that of the other
     */
    @Inline
    private boolean accepts(int head, int stated, int varying, long first, long second) {
        return (stated | varying) < Integer.SIZE
                && ((ACCEPTED[row(head, stated)] & 1 << varying) != 0 || learn(head, stated, varying, first, second));
    }

    private boolean learn(int head, int stated, int varying, long first, long second) {
        if (stated > TypeTable.PTR || varying < TypeTable.HALF || varying > TypeTable.PTR) {
            return false;
        }
        Operation operation = emitter.operation.reset(head).add((int) first);
        if (second != ABSENT) {
            operation.add((int) second);
        }
        if (Head.is(head, Opcode.GETELEMENTPTR)) {
            operation.detail = stated;
        } else {
            operation.type = stated;
        }
        emitter.check();
        ACCEPTED[row(head, stated)] |= 1 << varying;
        return true;
    }

    private static int row(int head, int stated) {
        return Head.opcodeIndex(head) * Integer.SIZE + stated;
    }

    @Inline
    private boolean isOpen() {
        permit.checkAgain(body);
        return (openAt == body.revision() && body.isKnownToHaveRoom()) || findPlace();
    }

    private boolean findPlace() {
        block = body.hasRoomToAppend() ? emitter.blockIfPlain() : Body.NONE;
        openAt = NEVER;
        last = block == Body.NONE ? Body.NONE : body.layout().lastEntry(block);
        return block != Body.NONE && (last == Body.NONE || !Head.isTerminator(body.head(last)));
    }

    @Inline
    private int append(int head, int type, int detail, long first, long second) {
        int slot = body.append(block, last, head, type, detail, (int) first, (int) second);
        emitter.locate(slot);
        last = slot;
        openAt = body.revision();
        return slot;
    }

    @Inline
    private int terminate(int head, long operand) {
        int slot = append(head, TypeTable.VOID, 0, operand, ABSENT);
        body.layout().edgesChanged();
        return slot;
    }

    /**
     * Returns an instruction or argument of this body or an integer of this module, and else {@link #UNKNOWN}. No handle is
     * stale, since a body has room only until its first erasure.
     */
    @Inline
    private long operand(Value value) {
        if (value instanceof IrInstruction instruction) {
            int slot = instruction.uncheckedSlot();
            return instruction.body == body ? typed(body.type(slot), Ref.instruction(slot)) : UNKNOWN;
        }
        if (value instanceof Argument argument) {
            return argument.function == body.function()
                    ? typed(argument.type, Ref.argument(argument.index()))
                    : UNKNOWN;
        }
        return value instanceof IntConstant integer && integer.store == store
                ? typed(integer.typeId, integer.original)
                : UNKNOWN;
    }

    @Inline
    private int aligned(int head, int type) {
        if (type != alignedType || store.outlineRevision() != alignedAt) {
            lookUpAlignment(type);
        }
        return Head.withAlignment(head, alignment);
    }

    private void lookUpAlignment(int type) {
        alignment = Long.numberOfTrailingZeros(
                emitter.layout().abiAlignment(store.types().value(type)));
        alignedType = type;
        alignedAt = store.outlineRevision();
    }

    private static boolean isConstant(long operand) {
        return Ref.kind((int) operand) == Ref.CONSTANT;
    }

    private static long typed(int type, int ref) {
        return Words.word(type, ref);
    }

    private static int typeOf(long operand) {
        return (int) (operand >>> Integer.SIZE);
    }
}
