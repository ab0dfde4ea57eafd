package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the values of variables on entry to blocks, after Braun et al., "Simple and Efficient Construction of Static Single
 * Assignment Form" (2013). It runs when all edges are known, so no block needs sealing, and it uses worklists, not recursion.
 *
 * <p>Each variable gets a <em>merge</em> in each block that it is live into. Merges of only one value are removed, and only
 * those that remain and are used become phis. A value here is a {@link Ref}, or the negative id of a merge.
 */
final class PhiPlacement {
    /** Blocks with one predecessor need no merge. A run of them gets one this often, so that it is not walked again and again. */
    private static final int MAX_SKIPPED = 8;

    private static final class Merge {
        final Variable variable;
        final int block;
        final int id;
        final int[] operands;

        /** The operands before this one are known to be the merge itself or {@link #candidate}. */
        int checked;

        int candidate = Ref.NONE;

        /** What this stands for once it is removed. */
        int replacement = Ref.NONE;

        /** The merges that have this one, or one that it replaced, as an operand. */
        @Nullable
        IntArrayList users;

        int phi = Body.NONE;
        boolean isUsed;

        Merge(Variable variable, int block, int id, int edges) {
            this.variable = variable;
            this.block = block;
            this.id = id;
            this.operands = new int[edges];
        }
    }

    private final Body body;
    private final Variables variables;
    private final IntArrayList[] predecessors;
    private final List<Merge> merges = new ArrayList<>();

    // By block, for one variable at a time: its merge or 0, and the last value that the block gives it.
    private final int[] mergeIds;
    private final @Nullable Value[] lastValues;

    /** What each read stands for, by the slot of its placeholder. */
    private final int[] readValues;

    /** As {@link Merge#users}, for the other values. */
    private final Int2ObjectOpenHashMap<IntArrayList> users = new Int2ObjectOpenHashMap<>();

    PhiPlacement(Body body, Variables variables) {
        this.body = body;
        this.variables = variables;
        Layout layout = body.layout();
        readValues = new int[body.slotLimit()];
        mergeIds = new int[layout.blockLimit()];
        lastValues = new Value[layout.blockLimit()];
        predecessors = new IntArrayList[layout.blockLimit()];
        Arrays.setAll(predecessors, block -> new IntArrayList(2));
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            for (int target : Edges.targets(body, layout.terminator(block))) {
                predecessors[target].add(block);
            }
        }
    }

    /** Returns the value of each read that is used, after adding the phis that this takes. A refusal comes before any change. */
    int[] valuesOf(List<Variables.Read> reads) {
        Map<Variable, List<Merge>> mergesOfReads = new LinkedHashMap<>();
        for (Variables.Read read : reads) {
            if (read.block().isErased() && !read.placeholder().isUsed()) {
                setReplacement(read.placeholder().ref(), poison(read.variable()));
            } else {
                Merge merge = newMerge(read.variable(), read.block().index());
                mergesOfReads
                        .computeIfAbsent(read.variable(), unused -> new ArrayList<>())
                        .add(merge);
                setReplacement(read.placeholder().ref(), merge.id);
            }
        }
        mergesOfReads.forEach(this::trace);
        removeTrivialMerges();
        for (Variables.Read read : reads) {
            if (body.uses().first(read.placeholder().ref()) != Body.NONE) {
                markUsed(read.placeholder().ref());
            }
        }
        addPhis();
        return reads.stream().mapToInt(read -> refOf(read.placeholder().ref())).toArray();
    }

    /** Finds the operands of the merges of one variable, and adds to them those that this takes. */
    private void trace(Variable variable, List<Merge> own) {
        own.forEach(merge -> mergeIds[merge.block] = merge.id);
        variable.lastValues.forEach((block, value) -> setLastValue(block, variables.resolved(value)));
        for (int i = 0; i < own.size(); i++) {
            findOperands(own.get(i), own);
        }
        own.forEach(merge -> mergeIds[merge.block] = 0);
        variable.lastValues.forEach((block, value) -> setLastValue(block, null));
    }

    private void setLastValue(BasicBlock block, @Nullable Value value) {
        if (!block.isErased()) {
            lastValues[block.index()] = value;
        }
    }

    private Merge newMerge(Variable variable, int block) {
        var merge = new Merge(variable, block, ~merges.size(), predecessors[block].size());
        merges.add(merge);
        return merge;
    }

    private void findOperands(Merge merge, List<Merge> own) {
        for (int i = 0; i < merge.operands.length; i++) {
            merge.operands[i] = onExit(merge.variable, predecessors[merge.block].getInt(i), own);
        }
    }

    private int onExit(Variable variable, int start, List<Merge> own) {
        int block = start;
        for (int skipped = 0; ; skipped++) {
            Value last = lastValues[block];
            if (last != null) {
                if (last.isErased()) {
                    throw Refusals.stale(
                            "value of the variable '" + variable.name() + "' in " + new BasicBlock(body, block));
                }
                return current(last.ref());
            }
            if (predecessors[block].size() != 1 || skipped == MAX_SKIPPED) {
                if (mergeIds[block] == 0) {
                    Merge merge = newMerge(variable, block);
                    own.add(merge);
                    mergeIds[block] = merge.id;
                }
                return mergeIds[block];
            }
            block = predecessors[block].getInt(0);
        }
    }

    private void removeTrivialMerges() {
        // Operands were mostly made after their users, so one sweep backwards leaves few merges that need lists of
        // users.
        var pending = new IntArrayList();
        for (int i = merges.size() - 1; i >= 0; i--) {
            Merge merge = merges.get(i);
            merge.replacement = onlyValue(merge);
            if (merge.replacement == Ref.NONE) {
                pending.add(merge.id);
            }
        }
        for (int i = 0; i < pending.size(); i++) {
            for (int operand : merges.get(~pending.getInt(i)).operands) {
                usersOf(current(operand)).add(pending.getInt(i));
            }
        }
        while (!pending.isEmpty()) {
            Merge merge = merges.get(~pending.popInt());
            int only = merge.replacement != Ref.NONE ? Ref.NONE : onlyValue(merge);
            if (only != Ref.NONE) {
                merge.replacement = only;
                // A merge that this makes trivial is the survivor, or uses both values. So the shorter list will do.
                IntArrayList first = usersOf(merge.id);
                IntArrayList second = usersOf(only);
                IntArrayList shorter = first.size() < second.size() ? first : second;
                IntArrayList longer = first.size() < second.size() ? second : first;
                pending.addAll(shorter);
                longer.addAll(shorter);
                merge.users = null;
                if (only < 0) {
                    merges.get(~only).users = longer;
                    pending.add(only);
                } else {
                    users.put(only, longer);
                }
            }
        }
    }

    /** Returns the one value other than itself that a merge has, or {@link Ref#NONE} if it has several. */
    private int onlyValue(Merge merge) {
        int known = current(merge.candidate);
        merge.candidate = known == merge.id ? Ref.NONE : known;
        for (; merge.checked < merge.operands.length; merge.checked++) {
            int operand = current(merge.operands[merge.checked]);
            if (operand != merge.id && operand != merge.candidate) {
                if (merge.candidate != Ref.NONE) {
                    return Ref.NONE;
                }
                merge.candidate = operand;
            }
        }
        return merge.candidate != Ref.NONE ? merge.candidate : poison(merge.variable);
    }

    private void markUsed(int start) {
        var pending = IntArrayList.of(start);
        while (!pending.isEmpty()) {
            int value = current(pending.popInt());
            if (value < 0 && !merges.get(~value).isUsed) {
                merges.get(~value).isUsed = true;
                pending.addElements(pending.size(), merges.get(~value).operands);
            }
        }
    }

    private void addPhis() {
        List<Merge> used = merges.stream().filter(merge -> merge.isUsed).toList();
        used.forEach(merge -> merge.phi = body.reserve(merge.variable.type));
        var afterPhis = new Int2IntOpenHashMap();
        var phi = new Operation();
        for (Merge merge : used) {
            phi.reset(Opcode.PHI).type = merge.variable.type;
            for (int i = 0; i < merge.operands.length; i++) {
                phi.add(refOf(merge.operands[i])).add(Ref.block(predecessors[merge.block].getInt(i)));
            }
            body.define(merge.phi, phi);
            body.layout().insert(merge.phi, merge.block, afterPhis.computeIfAbsent(merge.block, this::afterPhis));
            Inserter.name(body, Ref.instruction(merge.phi), merge.variable.name());
        }
    }

    private int afterPhis(int block) {
        int slot = body.layout().firstEntry(block);
        while (Placement.isPhi(body, slot)) {
            slot = body.layout().nextEntry(slot);
        }
        return slot;
    }

    private int refOf(int value) {
        int current = current(value);
        if (current > 0) {
            return current;
        }
        Merge merge = merges.get(~current);
        return merge.isUsed ? Ref.instruction(merge.phi) : poison(merge.variable);
    }

    private int current(int value) {
        return replacementOf(value) == Ref.NONE ? value : follow(value);
    }

    /** Follows replacements to the end, and shortens the way for the next time. */
    private int follow(int value) {
        int last = value;
        for (int next; (next = replacementOf(last)) != Ref.NONE; ) {
            last = next;
        }
        for (int step = value, next; step != last; step = next) {
            next = replacementOf(step);
            setReplacement(step, last);
        }
        return last;
    }

    @Inline
    private int replacementOf(int value) {
        if (value < 0) {
            return merges.get(~value).replacement;
        }
        boolean mayBeRead = Ref.kind(value) == Ref.INSTRUCTION && Ref.index(value) < readValues.length;
        return mayBeRead ? readValues[Ref.index(value)] : Ref.NONE;
    }

    private void setReplacement(int value, int replacement) {
        if (value < 0) {
            merges.get(~value).replacement = replacement;
        } else {
            readValues[Ref.index(value)] = replacement;
        }
    }

    private IntArrayList usersOf(int value) {
        if (value >= 0) {
            return users.computeIfAbsent(value, unused -> new IntArrayList(2));
        }
        Merge merge = merges.get(~value);
        merge.users = merge.users == null ? new IntArrayList(2) : merge.users;
        return merge.users;
    }

    private int poison(Variable variable) {
        return body.module().constants().poison(variable.type);
    }
}
