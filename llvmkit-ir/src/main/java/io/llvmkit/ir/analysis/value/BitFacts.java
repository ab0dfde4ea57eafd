package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.AggregateConstant;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.OperandBundle;
import io.llvmkit.ir.SplatConstant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The known bits of a function's values. A sweep visits each scalar integer once and keeps its bits, so they carry along a
 * chain of any length. Anything that the sweep does not hold (vectors, pointers, values further round a loop, and everything
 * after an edit) is worked out by a search of bounded depth and size.
 */
final class BitFacts {
    static final int MAX_DEPTH = 8;

    /** Lanes are a mask; a vector with more than 64 of them, or a scalable one, is always taken whole. */
    static final long ALL_LANES = -1;

    private static final int MAX_STEPS = 256;
    private static final int CONTEXT_DEPTH = 2;

    final Code code;
    final Dominance dominance;
    final Conditions assumptions;
    private final Body body;
    private final BitTransfer transfer;
    private final Upkeep upkeep = new Upkeep();
    private @Nullable Conditions conditions;
    private @Nullable KnownBits @Nullable [] swept;
    private long revision = -1;
    private boolean isSearching;
    private final IntArrayList order = new IntArrayList();
    private int steps;
    private int sweeping = Body.NONE;
    private int context = Body.NONE;

    BitFacts(Code code) {
        this.code = code;
        this.body = code.body;
        this.dominance = new Dominance(code);
        this.assumptions = new Conditions(code, dominance, false);
        this.transfer = new BitTransfer(this);
    }

    /** Returns the index of assumptions and branches, which only questions about a place need. */
    Conditions conditions() {
        if (conditions == null) {
            conditions = new Conditions(code, dominance, true);
        }
        conditions.refresh();
        return conditions;
    }

    /** Answers a question from outside, about a value that has a {@linkplain Code#width width}. */
    KnownBits query(int ref, long lanes, int at) {
        if (isSearching) {
            // Known bits can ask whether a value is zero, which asks for known bits. This is where that ends.
            return withoutConflict(elsewhere(ref, lanes, MAX_DEPTH));
        }
        if (revision != revisionNow()) {
            revision = revisionNow();
            swept = null;
        }
        if (swept == null && upkeep.isDue(body)) {
            sweep();
        }
        steps = 0;
        context = at == Body.NONE || conditions().isEmpty() ? Body.NONE : at;
        isSearching = true;
        try {
            return withoutConflict(of(ref, lanes, 0));
        } finally {
            isSearching = false;
            context = Body.NONE;
        }
    }

    /** Visits each scalar integer instruction in order. */
    void forEach(BiConsumer<IrInstruction, KnownBits> visitor) {
        @Nullable KnownBits[] table = swept != null && revision == revisionNow() ? swept : sweep();
        for (int i = 0; i < order.size(); i++) {
            int slot = order.getInt(i);
            visitor.accept(code.instruction(slot), Objects.requireNonNull(table[slot]));
        }
    }

    private @Nullable KnownBits[] sweep() {
        @Nullable KnownBits[] table = new KnownBits[body.slotLimit()];
        swept = table;
        revision = revisionNow();
        assumptions.rebuild();
        isSearching = true;
        try {
            fill(table);
        } finally {
            sweeping = Body.NONE;
            isSearching = false;
        }
        return table;
    }

    private void fill(@Nullable KnownBits[] table) {
        Layout layout = body.layout();
        order.clear();
        order.ensureCapacity(table.length / 2);
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            for (int slot = layout.firstEntry(block); slot != Body.NONE; slot = layout.nextEntry(slot)) {
                if (code.isInteger(body.type(slot)) && body.isInstruction(slot)) {
                    order.add(slot);
                    steps = 0;
                    sweeping = slot;
                    table[slot] = withoutConflict(compute(slot, ALL_LANES, 0));
                }
            }
        }
    }

    /** The attributes of a callee count too. Both terms only grow, so their sum changes whenever one does. */
    private long revisionNow() {
        return body.revision() + code.store.outlineRevision();
    }

    /** Returns what the chosen lanes of a value have in common, as a step of a search. */
    KnownBits of(int ref, long lanes, int depth) {
        KnownBits known = switch (Ref.kind(ref)) {
            case Ref.INSTRUCTION -> ofInstruction(Ref.index(ref), lanes, depth);
            case Ref.ARGUMENT -> StatedFacts.bitsOfArgument(code, ref);
            default -> ofConstant(ref, lanes);
        };
        return context == Body.NONE || conditions == null ? known : refined(ref, known, conditions, context, depth);
    }

    /** Returns the bits of an operand, with what is assumed of it where it is used. */
    KnownBits operand(int slot, int index, long lanes, int depth) {
        int ref = body.operand(slot, index);
        KnownBits known = of(ref, lanes, depth + 1);
        return assumptions.isEmpty() ? known : refined(ref, known, assumptions, slot, depth + 1);
    }

    /** Returns the bits of a value from another place or another iteration, which the place in question says nothing of. */
    KnownBits elsewhere(int ref, long lanes, int depth) {
        int outer = context;
        context = Body.NONE;
        KnownBits known = of(ref, lanes, depth);
        context = outer;
        return known;
    }

    /** Returns whether the bits of a value take no search. */
    boolean isSettled(int ref) {
        return Ref.kind(ref) != Ref.INSTRUCTION || (swept != null && swept[Ref.index(ref)] != null);
    }

    /** Notes what is already proved of the phi that is being swept, for a search that comes round the loop to it. */
    void knowMeanwhile(int slot, KnownBits known) {
        if (slot == sweeping && swept != null) {
            swept[slot] = known;
        }
    }

    private KnownBits ofInstruction(int slot, long lanes, int depth) {
        KnownBits kept = swept == null ? null : swept[slot];
        if (kept != null) {
            return context == Body.NONE || depth >= CONTEXT_DEPTH || kept.isConstant()
                    ? kept
                    : kept.refinedBy(compute(slot, lanes, depth));
        }
        return depth >= MAX_DEPTH || steps++ >= MAX_STEPS || !body.isInstruction(slot)
                ? Bits.unknown(code.width(body.type(slot)))
                : compute(slot, lanes, depth);
    }

    private KnownBits compute(int slot, long lanes, int depth) {
        KnownBits known = transfer.of(slot, lanes, depth);
        return assumptions.isEmpty() ? known : refined(Ref.instruction(slot), known, assumptions, slot, depth);
    }

    private KnownBits refined(int ref, KnownBits known, Conditions source, int at, int depth) {
        IntArrayList facts = depth >= MAX_DEPTH ? null : source.about(ref, at);
        if (facts == null) {
            return known;
        }
        KnownBits result = ConditionBits.refine(this, ref, known, facts, depth);
        if (code.types.isPointer(body.typeOf(ref))) {
            for (OperandBundle bundle : source.assumedBundles(ref, "align", at)) {
                if (bundle.operands().size() == 2
                        && bundle.operands().get(1) instanceof IntConstant bytes
                        && bytes.value().isPowerOfTwo()) {
                    result = result.refinedBy(
                            Bits.trailingZeros(known.width(), bytes.value().countTrailingZeros()));
                }
            }
        }
        return result;
    }

    private KnownBits ofConstant(int ref, long lanes) {
        if (code.constants.is(ref, ConstantKind.INTEGER)) {
            return KnownBits.constant(code.constants.intValue(ref));
        }
        int width = code.widthOf(ref);
        if (code.isZero(ref)) {
            return Bits.trailingZeros(width, width);
        }
        Value constant = code.value(ref);
        if (constant instanceof SplatConstant splat) {
            return ofConstant(code.refOf(splat.element()), ALL_LANES);
        }
        if (constant instanceof AggregateConstant) {
            KnownBits common = KnownBits.conflict(width);
            for (int lane = 0; lane < code.constants.operandCount(ref) && !common.isUnknown(); lane++) {
                int member = code.constants.operand(ref, lane);
                if (LaneBits.includes(lanes, lane) && !code.constants.is(member, ConstantKind.POISON)) {
                    common = common.commonWith(ofConstant(member, ALL_LANES));
                }
            }
            return withoutConflict(common);
        }
        return StatedFacts.bitsOfAddress(constant, width);
    }

    /** A conflict means poison or dead code. To know nothing is the answer that cannot mislead. */
    private static KnownBits withoutConflict(KnownBits known) {
        return known.hasConflict() ? Bits.unknown(known.width()) : known;
    }
}
