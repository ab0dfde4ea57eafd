package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.DebugRecordKind;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What stands for each value and block in a {@linkplain CfgEditor#copyBlocks copy}: given before it, or made by it. */
public final class Mapping {
    private final Map<LocalValue, Value> values = new HashMap<>();
    private final Map<BasicBlock, BasicBlock> blocks = new HashMap<>();

    /** Makes an empty mapping. */
    public Mapping() {}

    /** Lets one value stand for another of its type. */
    public Mapping put(LocalValue original, Value counterpart) {
        if (counterpart.store() != original.store()) {
            throw Refusals.foreign(counterpart, counterpart.store(), original.store());
        }
        Refusals.requireType(counterpart, original.typeId(), "the counterpart");
        values.put(original, counterpart);
        return this;
    }

    /** Lets one block stand for another. */
    public Mapping put(BasicBlock original, BasicBlock counterpart) {
        blocks.put(original, counterpart);
        return this;
    }

    /** Returns what stands for a value, which is the value itself if it is not mapped. */
    public Value get(Value original) {
        return original instanceof LocalValue local ? values.getOrDefault(local, original) : original;
    }

    /** Returns what stands for a block, which is the block itself if it is not mapped. */
    public BasicBlock get(BasicBlock original) {
        return blocks.getOrDefault(original, original);
    }

    List<BasicBlock> copy(List<BasicBlock> originals, BasicBlock after, String suffix) {
        Body from = originals.get(0).body;
        Body to = after.body;
        var distinct = new IntLinkedOpenHashSet(originals.size());
        for (BasicBlock original : originals) {
            distinct.add(original.indexIn(from));
        }
        int[] indices = distinct.toIntArray();
        BodyCopier copier = copier(from, to, indices, true);
        int successor = to.layout().nextBlock(after.index());
        for (int block : indices) {
            int copy = to.layout().newBlock();
            to.layout().placeBlock(copy, successor);
            copier.map(Ref.block(block), Ref.block(copy));
        }
        copier.copy(suffix);
        for (int block : indices) {
            blocks.put(
                    new BasicBlock(from, block), new BasicBlock(to, Ref.index(copier.counterpart(Ref.block(block)))));
        }
        copier.forEachInstruction(slot -> remember(copier, from, to, slot));
        if (from == to) {
            completePhis(to, indices);
        }
        List<BasicBlock> copies = new ArrayList<>(originals);
        copies.replaceAll(this::get);
        return Collections.unmodifiableList(copies);
    }

    List<NonTerminator> copy(BasicBlock original, InsertionPoint point, String suffix) {
        Body from = original.body;
        Body to = point.body;
        if (Placement.afterPhisAndPad(from, original.index()) != from.layout().firstEntry(original.index())) {
            throw Refusals.of(
                    "misplaced", "the phis or the pad of " + original + " can only be copied with their block");
        }
        int block = point.blockIndex();
        int successor = Placement.check(to, Head.of(DebugRecordKind.VALUE), block, point.successor(), Body.NONE);
        BodyCopier copier = copier(from, to, new int[] {original.index()}, false);
        copier.map(Ref.block(original.index()), Ref.block(block));
        copier.copyEntries(successor, suffix);
        List<NonTerminator> copies = new ArrayList<>();
        copier.forEachInstruction(slot -> copies.add((NonTerminator) remember(copier, from, to, slot)));
        return copies;
    }

    private BodyCopier copier(Body from, Body to, int[] originals, boolean withTerminators) {
        if (from.module() != to.module()) {
            throw Refusals.foreign(new BasicBlock(from, originals[0]), from.module(), to.module());
        }
        return new BodyCopier(
                new Translator(from.module()),
                from,
                to,
                originals,
                withTerminators,
                local -> counterpart(from, local, to));
    }

    private IrInstruction remember(BodyCopier copier, Body from, Body to, int slot) {
        IrInstruction copy = Handles.instruction(to, Ref.index(copier.counterpart(Ref.instruction(slot))));
        values.put(Handles.instruction(from, slot), copy);
        return copy;
    }

    private int counterpart(Body from, int local, Body to) {
        return Ref.kind(local) == Ref.BLOCK
                ? get(new BasicBlock(from, Ref.index(local))).refIn(to)
                : Handles.ref(get(Handles.value(from, local)), to);
    }

    /** Gives the phis of the blocks that both an original and its copy lead to an entry for the copy. */
    private void completePhis(Body body, int[] originals) {
        for (int original : originals) {
            int copy = Ref.index(counterpart(body, Ref.block(original), body));
            for (int target : Edges.targets(body, body.layout().terminator(original))) {
                boolean shared = counterpart(body, Ref.block(target), body) == Ref.block(target);
                for (int phi : shared ? Edges.phis(body, target).toIntArray() : new int[0]) {
                    int entry = Edges.entryOf(body, phi, original);
                    if (entry >= 0) {
                        PhiUpkeep.addEntry(
                                body,
                                phi,
                                Handles.ref(get(Handles.value(body, body.operand(phi, 2 * entry))), body),
                                copy);
                    }
                }
            }
        }
    }
}
