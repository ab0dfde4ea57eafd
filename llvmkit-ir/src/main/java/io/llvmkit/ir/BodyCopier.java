package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntUnaryOperator;

/** Copies the entries of some blocks into another body, or the same. The caller makes the new blocks and maps them. */
final class BodyCopier {
    private final Translator translator;
    private final Body from;
    private final Body to;
    private final int[] blocks;

    /** The entries of the blocks, and after them their argument lists. */
    private final IntArrayList slots = new IntArrayList();

    private final int entryCount;
    private final Int2IntOpenHashMap counterparts = new Int2IntOpenHashMap();
    private final Operation operation = new Operation();

    /**
     * Changes nothing yet.
     *
     * @param outside gives the counterpart of a local that is used but not copied, or refuses it
     */
    BodyCopier(Translator translator, Body from, Body to, int[] blocks, IntUnaryOperator outside) {
        this.translator = translator;
        this.from = from;
        this.to = to;
        this.blocks = blocks;
        Layout layout = from.layout();
        for (int block : blocks) {
            map(Ref.block(block), Ref.NONE);
            for (int slot = layout.firstEntry(block); slot != Body.NONE; slot = layout.nextEntry(slot)) {
                slots.add(slot);
            }
        }
        entryCount = slots.size();
        for (int i = 0; i < slots.size(); i++) {
            int slot = slots.getInt(i);
            map(Ref.instruction(slot), Ref.NONE);
            for (int index = 0; index < from.operandCount(slot); index++) {
                if (Ref.kind(from.operand(slot, index)) == Ref.ARGUMENT_LIST) {
                    slots.add(Ref.index(from.operand(slot, index)));
                }
            }
        }
        slots.forEach((int slot) -> mapOperands(slot, outside));
    }

    void map(int local, int counterpart) {
        counterparts.put(local, counterpart);
    }

    int counterpart(int local) {
        return counterparts.get(local);
    }

    /** Fills the new blocks, and adds a suffix to each name. */
    void copy(String suffix) {
        for (int block : blocks) {
            copyName(Ref.block(block), suffix);
        }
        // All are reserved first, since a phi can use a later instruction.
        slots.forEach((int slot) ->
                map(Ref.instruction(slot), Ref.instruction(to.reserve(translator.type(from.type(slot))))));
        // An argument list comes before its holder, which makes itself known to it.
        slots.subList(entryCount, slots.size()).forEach((int slot) -> copySlot(slot, suffix));
        slots.subList(0, entryCount).forEach((int slot) -> copySlot(slot, suffix));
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

    private void mapOperands(int slot, IntUnaryOperator outside) {
        for (int index = 0; index < from.operandCount(slot); index++) {
            int operand = Ref.unwrap(from.operand(slot, index));
            if (Ref.isLocal(operand) && !counterparts.containsKey(operand)) {
                map(operand, outside.applyAsInt(operand));
            }
        }
    }

    private void copySlot(int slot, String suffix) {
        int copy = Ref.index(counterpart(Ref.instruction(slot)));
        translator.translateDetails(from.read(slot, operation));
        for (int i = 0; i < operation.operandCount(); i++) {
            operation.setOperand(i, operand(operation.operand(i)));
        }
        to.define(copy, operation);
        if (operation.head != Head.ARGUMENT_LIST) {
            to.layout()
                    .append(copy, Ref.index(counterpart(Ref.block(from.layout().blockOf(slot)))));
            to.setLocation(copy, translator.ref(from.location(slot)));
            to.setAttachments(copy, translator.attachments(from.attachments(slot)));
            if (from.module().source() == to.module().source()) {
                to.setSourceOffset(copy, from.sourceOffset(slot));
            }
            copyName(Ref.instruction(slot), suffix);
        }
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
