package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.print.IrText;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.UseLists;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Erases instructions and blocks, after making sure that nothing which stays needs them. */
final class Erasure {
    private Erasure() {}

    @Inline
    static void instruction(Body body, IrInstruction instruction) {
        int slot = instruction.slot();
        if (body.uses().first(Ref.instruction(slot)) == Body.NONE) {
            body.erase(slot);
        } else {
            instructions(body, List.of(instruction));
        }
    }

    static void instructions(Body body, Collection<? extends IrInstruction> instructions) {
        var slots = new IntLinkedOpenHashSet(instructions.size());
        for (IrInstruction instruction : instructions) {
            slots.add(Ref.index(Handles.ref(instruction, body)));
        }
        for (IrInstruction instruction : instructions) {
            requireUnused(body, instruction.ref(), (user, index) -> slots.contains(user));
        }
        slots.forEach((int slot) -> poisonUses(body, slot));
        slots.forEach((int slot) -> body.erase(slot));
    }

    /** Erases blocks that only each other lead to, and their entries in the phis of the blocks that stay. */
    static void blocks(Body body, IntLinkedOpenHashSet blocks) {
        Layout layout = body.layout();
        UseTest goes = (user, index) -> blocks.contains(layout.blockOf(user))
                || (Placement.isPhi(body, user) && blocks.contains(Ref.index(body.operand(user, index | 1))));
        var doomed = new IntArrayList();
        for (int block : blocks.toIntArray()) {
            requireUnused(body, Ref.block(block), goes);
            for (int slot = layout.firstInstruction(block); slot != Body.NONE; slot = layout.nextInstruction(slot)) {
                requireUnused(body, Ref.instruction(slot), goes);
                doomed.add(slot);
            }
        }
        PhiUpkeep.forget(body, blocks);
        doomed.forEach((int slot) -> poisonUses(body, slot));
        for (int block : blocks.toIntArray()) {
            dropMentions(body, block);
        }
        blocks.forEach((int block) -> layout.eraseBlock(block));
    }

    /** Erases a whole body, which makes the handles into it stale. */
    static void body(Body body) {
        ReadOnlyModule.of(body.module()).removals.incrementAndGet();
        Layout layout = body.layout();
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            dropAddress(body, block);
        }
        body.restore(new Body(body.module(), body.function()));
        body.function().setBody(null);
    }

    /** Takes a block that is about to go out of constants and metadata. */
    static void dropMentions(Body body, int block) {
        dropAddress(body, block);
        UseLists lists = body.uses();
        var wrapped = new IntArrayList();
        for (int use = lists.first(Ref.block(block)); use != Body.NONE; use = lists.next(use)) {
            if (lists.isMetadataUse(use)) {
                wrapped.add(use);
            }
        }
        wrapped.forEach((int use) -> body.setOperand(
                lists.user(use), lists.operandIndex(use), body.module().nodes().tuple()));
    }

    private static void dropAddress(Body body, int block) {
        int address = body.module().constants().findBlockAddress(body.function().ref(), block);
        if (address != Ref.NONE) {
            Replacements.dropBlockAddress(body.module(), address);
        }
    }

    static void poisonUses(Body body, int slot) {
        if (body.uses().first(Ref.instruction(slot)) != Body.NONE) {
            body.replaceAllUses(Ref.instruction(slot), body.module().constants().poison(body.type(slot)));
        }
    }

    static void requireUnused(Body body, int local, UseTest goesToo) {
        UseLists lists = body.uses();
        Set<IrInstruction> users = null;
        for (int use = lists.first(local); use != Body.NONE; use = lists.next(use)) {
            if (!lists.isMetadataUse(use) && !goesToo.test(lists.user(use), lists.operandIndex(use))) {
                users = users == null ? new LinkedHashSet<>() : users;
                users.add(Handles.instruction(body, lists.user(use)));
            }
        }
        if (users != null) {
            throw Refusals.stillUsed(IrText.operand(body, local), users);
        }
    }

    interface UseTest {
        boolean test(int user, int storedIndex);
    }
}
