package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Ref;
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
        if (from.module() != to.module()) {
            throw Refusals.foreign(originals.get(0), from.module(), to.module());
        }
        int[] indices = originals.stream()
                .mapToInt(block -> block.indexIn(from))
                .distinct()
                .toArray();
        var copier =
                new BodyCopier(new Translator(from.module()), from, to, indices, local -> counterpart(from, local, to));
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
            for (IrInstruction original : new BasicBlock(from, block).instructions()) {
                values.put(original, Handles.value(to, copier.counterpart(original.ref())));
            }
        }
        if (from == to) {
            completePhis(to, indices);
        }
        return originals.stream().map(this::get).toList();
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
