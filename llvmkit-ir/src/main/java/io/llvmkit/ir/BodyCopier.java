package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;

/** Copies the entries of some blocks into another body, or the same. The caller makes the new blocks and maps them. */
final class BodyCopier {
    /** The counterpart of what is to be copied, until it has its own. */
    private static final int PENDING = -1;

    /** A table of all slots pays if at least this share of them is copied. */
    private static final int DENSE_SHARE = 8;

    private final Translator translator;
    private final Body from;
    private final Body to;
    private final int[] blocks;

    /** The entries of the blocks, and after them their argument lists. */
    private final IntArrayList slots = new IntArrayList();

    private final int entryCount;
    private final int[] counterpartsBySlot;
    private final Int2IntOpenHashMap otherCounterparts;
    private final Operation operation = new Operation();

    /**
     * Changes nothing yet.
     *
     * @param withTerminators whether the terminators are copied too
     * @param outside gives the counterpart of a local that is used but not copied, or refuses it
     */
    BodyCopier(
            Translator translator,
            Body from,
            Body to,
            int[] blocks,
            boolean withTerminators,
            IntUnaryOperator outside) {
        this.translator = translator;
        this.from = from;
        this.to = to;
        this.blocks = blocks;
        Layout layout = from.layout();
        for (int block : blocks) {
            int end = withTerminators ? Body.NONE : layout.terminator(block);
            for (int slot = layout.firstEntry(block); slot != end; slot = layout.nextEntry(slot)) {
                slots.add(slot);
            }
        }
        entryCount = slots.size();
        counterpartsBySlot = new int[from.slotLimit() / DENSE_SHARE <= entryCount ? from.slotLimit() : 0];
        otherCounterparts = new Int2IntOpenHashMap(blocks.length + 2);
        for (int block : blocks) {
            map(Ref.block(block), PENDING);
        }
        for (int i = 0; i < entryCount; i++) {
            map(Ref.instruction(slots.getInt(i)), PENDING);
        }
        for (int i = 0; i < slots.size(); i++) {
            mapOperands(slots.getInt(i), outside);
        }
    }

    void map(int local, int counterpart) {
        if (isInTable(local)) {
            counterpartsBySlot[Ref.index(local)] = counterpart;
        } else {
            otherCounterparts.put(local, counterpart);
        }
    }

    int counterpart(int local) {
        return isInTable(local) ? counterpartsBySlot[Ref.index(local)] : otherCounterparts.get(local);
    }

    /** Visits the slot of each original instruction, in order. */
    void forEachInstruction(IntConsumer action) {
        for (int i = 0; i < entryCount; i++) {
            if (from.isInstruction(slots.getInt(i))) {
                action.accept(slots.getInt(i));
            }
        }
    }

    /** Fills the new blocks, and adds a suffix to each name. */
    void copy(String suffix) {
        for (int block : blocks) {
            copyName(Ref.block(block), suffix);
        }
        copyEntries(Body.NONE, suffix);
    }

    /** Puts the copies in front of an entry of the counterpart of their block, or at its end for {@link Body#NONE}. */
    void copyEntries(int successor, String suffix) {
        // All are reserved first, since a phi can use a later instruction.
        for (int i = 0; i < slots.size(); i++) {
            int slot = slots.getInt(i);
            map(Ref.instruction(slot), Ref.instruction(to.reserve(translator.type(from.type(slot)))));
        }
        // An argument list comes before its holder, which makes itself known to it.
        for (int i = entryCount; i < slots.size(); i++) {
            define(slots.getInt(i));
        }
        for (int i = 0; i < entryCount; i++) {
            copyEntry(slots.getInt(i), successor, suffix);
        }
    }

    void copyName(int local, String suffix) {
        int name = from.names().get(local);
        if (name != 0) {
            int id = suffix.isEmpty()
                    ? translator.string(name)
                    : to.module().strings().intern(from.module().strings().text(name) + suffix);
            to.names().setUnique(counterpart(local), id);
        }
    }

    private boolean isInTable(int local) {
        return Ref.kind(local) == Ref.INSTRUCTION && Ref.index(local) < counterpartsBySlot.length;
    }

    private void mapOperands(int slot, IntUnaryOperator outside) {
        for (int index = 0, count = from.operandCount(slot); index < count; index++) {
            int operand = Ref.unwrap(from.operand(slot, index));
            if (Ref.kind(operand) == Ref.ARGUMENT_LIST) {
                slots.add(Ref.index(operand));
            } else if (Ref.isLocal(operand) && counterpart(operand) == Ref.NONE) {
                map(operand, outside.applyAsInt(operand));
            }
        }
    }

    private int define(int slot) {
        int copy = Ref.index(counterpart(Ref.instruction(slot)));
        translator.translateDetails(from.read(slot, operation));
        for (int i = 0; i < operation.operandCount(); i++) {
            operation.setOperand(i, operand(operation.operand(i)));
        }
        to.define(copy, operation);
        return copy;
    }

    private void copyEntry(int slot, int successor, String suffix) {
        int copy = define(slot);
        to.layout().insert(copy, Ref.index(counterpart(Ref.block(from.layout().blockOf(slot)))), successor);
        // A new slot has nothing in the side tables.
        if (from.location(slot) != Ref.NONE) {
            to.setLocation(copy, translator.ref(from.location(slot)));
        }
        if (from.attachments(slot) != AttachmentTable.EMPTY) {
            to.setAttachments(copy, translator.attachments(from.attachments(slot)));
        }
        if (from.module().source() == to.module().source()) {
            to.setSourceOffset(copy, from.sourceOffset(slot));
        }
        copyName(Ref.instruction(slot), suffix);
    }

    private int operand(int ref) {
        if (Ref.kind(ref) == Ref.ARGUMENT_LIST) {
            return Ref.of(Ref.ARGUMENT_LIST, Ref.index(counterpart(Ref.instruction(Ref.index(ref)))));
        }
        if (!Ref.isLocal(Ref.unwrap(ref))) {
            return translator.ref(ref);
        }
        return Ref.isWrapped(ref) ? Ref.wrap(counterpart(Ref.unwrap(ref))) : counterpart(ref);
    }
}
