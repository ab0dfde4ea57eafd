package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.UseLists;
import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;

/** Keeps one entry in each phi for each edge into its block. Blocks are given by index. */
final class PhiUpkeep {
    private PhiUpkeep() {}

    /** Refuses a new edge into a block that has a phi which does not know what to give for it. */
    static void requireEntries(Body body, int from, int target) {
        for (int phi : Edges.phis(body, target).toIntArray()) {
            if (Edges.entryOf(body, phi, from) < 0) {
                throw Refusals.of(
                        "phi-entry",
                        "'" + Texts.entry(body, phi) + "' has no value for " + Texts.label(body, from)
                                + "; add one with addIncoming before the edge");
            }
        }
    }

    /** Repeats or removes the entries that the phis of a block have for another, until there is one for each edge. */
    static void match(Body body, int from, int target) {
        if (Placement.isPhi(body, body.layout().firstInstruction(target))) {
            int edges = 0;
            int terminator = body.layout().terminator(from);
            for (int i = terminator == Body.NONE ? 0 : body.successorCount(terminator); i > 0; i--) {
                edges += body.successor(terminator, i - 1) == target ? 1 : 0;
            }
            match(body, from, target, edges);
        }
    }

    /** Does the same for every block that a terminator led to before, or leads to now. */
    static void matchAll(Body body, int from, int[] formerTargets) {
        int[] targets = Edges.targets(body, body.layout().terminator(from));
        if (!anyHasPhis(body, formerTargets) && !anyHasPhis(body, targets)) {
            return;
        }
        var edges = new Int2IntLinkedOpenHashMap(formerTargets.length + targets.length);
        for (int target : formerTargets) {
            edges.put(target, 0);
        }
        for (int target : targets) {
            edges.addTo(target, 1);
        }
        edges.int2IntEntrySet().forEach(each -> match(body, from, each.getIntKey(), each.getIntValue()));
    }

    /** Makes every phi that names one block name another. */
    static void rename(Body body, int from, int to) {
        UseLists lists = body.uses();
        for (int use = lists.first(Ref.block(from)), next; use != Body.NONE; use = next) {
            next = lists.next(use);
            if (Placement.isPhi(body, lists.user(use)) && lists.operandIndex(use) % 2 == 1) {
                body.setOperand(lists.user(use), lists.operandIndex(use), Ref.block(to));
            }
        }
    }

    /** Removes the entries for some blocks from every phi, passing over each phi once. */
    static void forget(Body body, IntSet blocks) {
        UseLists lists = body.uses();
        var phis = new IntLinkedOpenHashSet();
        for (int block : blocks.toIntArray()) {
            for (int use = lists.first(Ref.block(block)); use != Body.NONE; use = lists.next(use)) {
                if (Placement.isPhi(body, lists.user(use))) {
                    phis.add(lists.user(use));
                }
            }
        }
        phis.forEach((int phi) -> removeEntries(body, phi, blocks, 0));
    }

    /** Removes the entries of a phi for some blocks, but for the first {@code spared}, and returns how many it had. */
    static int removeEntries(Body body, int phi, IntSet blocks, int spared) {
        int count = body.operandCount(phi);
        int found = 0;
        int kept = 0;
        for (int i = 0; i < count; i += 2) {
            if (!blocks.contains(Ref.index(body.operand(phi, i + 1))) || ++found <= spared) {
                if (kept < i) {
                    body.setOperand(phi, kept, body.operand(phi, i));
                    body.setOperand(phi, kept + 1, body.operand(phi, i + 1));
                }
                kept += 2;
            }
        }
        if (kept < count) {
            body.removeOperands(phi, kept, count - kept);
        }
        return found;
    }

    static void addEntry(Body body, int phi, int value, int block) {
        body.addOperand(phi, value);
        body.addOperand(phi, Ref.block(block));
    }

    static void match(Body body, int from, int target, int edges) {
        for (int phi : Edges.phis(body, target).toIntArray()) {
            int entries = removeEntries(body, phi, IntSet.of(from), edges);
            if (entries > 0 && entries < edges) {
                int value = body.operand(phi, 2 * Edges.entryOf(body, phi, from));
                for (; entries < edges; entries++) {
                    addEntry(body, phi, value, from);
                }
            }
        }
    }

    private static boolean anyHasPhis(Body body, int[] blocks) {
        for (int block : blocks) {
            if (Placement.isPhi(body, body.layout().firstInstruction(block))) {
                return true;
            }
        }
        return false;
    }
}
