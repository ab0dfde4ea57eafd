package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.internal.store.Body;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of a question that looks through operands: the place that it is asked for, and how much further it may go. All
 * steps of a question share one budget, so none takes more than constant time.
 */
final class Search {
    private static final int MAX_DEPTH = 6;
    private static final int MAX_STEPS = 96;

    final BitFacts facts;
    final @Nullable IrInstruction at;
    private final Search root;
    private final int depth;
    private int steps;

    Search(BitFacts facts, @Nullable IrInstruction at) {
        this.facts = facts;
        this.at = at;
        this.root = this;
        this.depth = 0;
    }

    private Search(Search outer, @Nullable IrInstruction at, int depth) {
        this.facts = outer.facts;
        this.at = at;
        this.root = outer.root;
        this.depth = depth;
    }

    /** Counts a step, and returns whether the question must now do with what it has. */
    boolean isSpent() {
        return depth >= MAX_DEPTH || root.steps++ >= MAX_STEPS;
    }

    Search deeper() {
        return new Search(this, at, depth + 1);
    }

    /** Returns the search for an entry of a phi, at the end of the block that it comes from. */
    Search atEntry(PhiInst phi, int index) {
        BasicBlock from = phi.incomingBlock(index);
        return new Search(this, from.hasTerminator() ? from.terminator() : null, Math.max(depth + 1, MAX_DEPTH - 2));
    }

    /** Returns the search for a value of which the place says nothing, as it may be from another iteration. */
    Search elsewhere() {
        return new Search(this, null, depth + 1);
    }

    int width(Value value) {
        return facts.code.widthOf(facts.code.refOf(value));
    }

    KnownBits bits(Value value) {
        int ref = facts.code.refOf(value);
        return facts.code.widthOf(ref) == 0
                ? Bits.unknown(Long.SIZE)
                : facts.query(ref, BitFacts.ALL_LANES, at == null ? Body.NONE : at.index());
    }

    /** Returns the conditions that hold at the place and may speak of a value. */
    List<Conditions.Fact> conditions(Value value) {
        return at == null || !(value instanceof LocalValue)
                ? List.of()
                : facts.conditions().about(value, at);
    }

    /** Returns the comparisons that hold at the place, each with the value on its left. */
    List<Comparison> comparisons(Value value) {
        List<Comparison> found = new ArrayList<>();
        for (Conditions.Fact fact : conditions(value)) {
            Comparison comparison = Comparison.about(value, fact.condition(), fact.holds());
            if (comparison != null) {
                found.add(comparison);
            }
        }
        return found;
    }
}
