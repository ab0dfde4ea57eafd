package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IrType;

/**
 * Appends the commonest instructions in their commonest forms without drafting an {@link Operation}: scalars of the types with
 * fixed ids, at the end of an open block. Each method returns the new slot, or {@link Body#NONE} to leave the call to the
 * {@link Emitter}. So a shortcut accepts only what {@link Typing} would, and never decides that something is wrong.
 *
 * <p>An operand is passed around as a {@code long}, with its type above its reference.
 */
final class Shortcuts {
    private static final long UNKNOWN = 0;
    private static final int LOAD = Head.of(Opcode.LOAD);
    private static final int STORE = Head.of(Opcode.STORE);
    private static final int GEP = Head.of(Opcode.GETELEMENTPTR);
    private static final int BR = Head.of(Opcode.BR);

    private final Emitter emitter;
    private final Body body;
    private final ModuleStore store;

    // The last default alignment that was looked up. It holds until the module's outline, and so its layout, changes.
    private int alignedType;
    private int alignment;
    private long alignedAt;

    Shortcuts(Emitter emitter) {
        this.emitter = emitter;
        this.body = emitter.body;
        this.store = body.module();
    }

    int binary(Opcode opcode, int flags, Value left, Value right) {
        long first = operand(left);
        long second = operand(right);
        int type = typeOf(first);
        int allowed = opcode.allowedFlags();
        if (!isInteger(type)
                || typeOf(second) != type
                || (flags & ~allowed) != 0
                || allowed == InstructionFlag.FAST_MATH
                || mayFold(first, second)) {
            return Body.NONE;
        }
        return append(withFlags(Head.of(opcode), flags), type, 0, first, second);
    }

    int gep(IrType element, int flags, Value pointer, Value index) {
        long base = operand(pointer);
        long step = operand(index);
        int source = emitter.types.intern(element);
        if (!isScalar(source)
                || typeOf(base) != TypeTable.PTR
                || !isInteger(typeOf(step))
                || (flags & ~Opcode.GETELEMENTPTR.allowedFlags()) != 0
                || mayFold(base, step)) {
            return Body.NONE;
        }
        return append(withFlags(GEP, flags), TypeTable.PTR, source, base, step);
    }

    int load(IrType loaded, Value pointer) {
        long address = operand(pointer);
        int type = emitter.types.intern(loaded);
        return isScalar(type) && typeOf(address) == TypeTable.PTR
                ? append(aligned(LOAD, type), type, 0, address, Ref.NONE)
                : Body.NONE;
    }

    int store(Value value, Value pointer) {
        long stored = operand(value);
        long address = operand(pointer);
        return isScalar(typeOf(stored)) && typeOf(address) == TypeTable.PTR
                ? append(aligned(STORE, typeOf(stored)), TypeTable.VOID, 0, stored, address)
                : Body.NONE;
    }

    int jump(int target) {
        return append(BR, TypeTable.VOID, 0, target, Ref.NONE);
    }

    private int append(int head, int type, int detail, long first, long second) {
        int block = emitter.openBlock();
        int slot =
                block == Body.NONE ? Body.NONE : body.tryAppend(block, head, type, detail, (int) first, (int) second);
        if (slot != Body.NONE) {
            emitter.locate(slot);
            if (head != BR) {
                emitter.blockIsStillOpen();
            }
        }
        return slot;
    }

    /** Returns a live instruction or argument of this body or an integer of this module, and else {@link #UNKNOWN}. */
    private long operand(Value value) {
        if (value instanceof IrInstruction instruction) {
            return instruction.body == body && !instruction.isErased()
                    ? typed(body.type(instruction.slot()), instruction.ref())
                    : UNKNOWN;
        }
        if (value instanceof Argument argument) {
            return argument.function == body.function()
                    ? typed(argument.type, Ref.argument(argument.index()))
                    : UNKNOWN;
        }
        return value instanceof IntConstant integer && integer.store == store
                ? typed(store.constants().type(integer.original), integer.original)
                : UNKNOWN;
    }

    private int aligned(int head, int type) {
        if (type != alignedType || store.outlineRevision() != alignedAt) {
            lookUpAlignment(type);
        }
        return Head.withAlignment(head, alignment);
    }

    private void lookUpAlignment(int type) {
        alignment = Long.numberOfTrailingZeros(emitter.layout().abiAlignment(emitter.types.value(type)));
        alignedType = type;
        alignedAt = store.outlineRevision();
    }

    private boolean mayFold(long first, long second) {
        return emitter.folder == Folder.CONSTANTS
                ? Ref.isConstant((int) first) && Ref.isConstant((int) second)
                : emitter.folder != Folder.NONE;
    }

    private static int withFlags(int head, int flags) {
        return flags == 0 ? head : Head.withFlags(head, flags);
    }

    private static long typed(int type, int ref) {
        return (long) type << Integer.SIZE | ref;
    }

    private static int typeOf(long operand) {
        return (int) (operand >>> Integer.SIZE);
    }

    private static boolean isInteger(int type) {
        return type >= TypeTable.I1 && type <= TypeTable.I64;
    }

    private static boolean isScalar(int type) {
        return type >= TypeTable.HALF && type <= TypeTable.PTR;
    }
}
