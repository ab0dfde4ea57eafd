package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.OperandBundle;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.Speculation;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the conditions that hold at an instruction and speak of a value: those of {@code llvm.assume}, and of branches that
 * dominate it. A <em>fact</em> is the reference of a condition that is true, or the complement of one that is false.
 *
 * <p>The index is only a list of places to look at. Each is read again when it is used, so an outdated index can miss a
 * fact but never gives a wrong one.
 */
final class Conditions {
    private static final int MAX_SITES = 32;
    private static final int MAX_NESTING = 4;

    private final Code code;
    private final Body body;
    private final boolean includesBranches;
    private final Dominance dominance;
    private final Upkeep upkeep = new Upkeep();
    private @Nullable Int2ObjectOpenHashMap<IntArrayList> sites;
    private int revision = -1;

    /** A condition and its value. */
    record Fact(Value condition, boolean holds) {}

    Conditions(Code code, Dominance dominance, boolean includesBranches) {
        this.code = code;
        this.body = code.body;
        this.dominance = dominance;
        this.includesBranches = includesBranches;
    }

    /** Brings the index up to date, if that is due. */
    void refresh() {
        if (revision != body.revision() && upkeep.isDue(body)) {
            rebuild();
        }
    }

    void rebuild() {
        revision = body.revision();
        sites = null;
        GlobalData assume = code.store.globals().find("llvm.assume");
        if (!includesBranches && assume == null) {
            return;
        }
        for (int slot = 0; slot < body.slotLimit(); slot++) {
            if (assume != null
                    && Head.is(body.head(slot), Opcode.CALL)
                    && body.callee(slot) == assume.ref()
                    && isAssume(slot)) {
                noteCondition(body.argument(slot, 0), true, slot);
                for (int i = 2; i < body.operandCount(slot); i++) {
                    note(body.operand(slot, i), slot, 0);
                }
            } else if (includesBranches && isConditionalBranch(slot)) {
                noteCondition(body.operand(slot, 0), true, slot);
                noteCondition(body.operand(slot, 0), false, slot);
            }
        }
    }

    boolean isEmpty() {
        return sites == null;
    }

    /** Returns the facts that hold at an instruction and may speak of a value, or null if there are none. */
    @Nullable
    IntArrayList about(int ref, int at) {
        IntArrayList places = sites == null ? null : sites.get(ref);
        if (places == null || body.layout().blockOf(at) == Body.NONE) {
            return null;
        }
        var facts = new IntArrayList();
        for (int i = 0; i < places.size(); i++) {
            int site = places.getInt(i);
            if (isAssumeValidAt(site, at)) {
                split(body.argument(site, 0), true, facts);
            } else if (includesBranches && isConditionalBranch(site)) {
                for (int side = 0; side < 2; side++) {
                    if (dominance.edgeDominates(site, side, at)) {
                        split(body.operand(site, 0), side == 0, facts);
                    }
                }
            }
        }
        return facts;
    }

    List<Fact> about(Value value, @Nullable IrInstruction at) {
        IntArrayList facts = at == null ? null : about(code.refOf(value), at.index());
        return facts == null
                ? List.of()
                : facts.intStream()
                        .mapToObj(fact -> new Fact(code.value(fact < 0 ? ~fact : fact), fact >= 0))
                        .toList();
    }

    /** Returns the bundles of {@code llvm.assume} with a tag, such as {@code nonnull}, that hold of a value at an instruction. */
    List<OperandBundle> assumedBundles(int ref, String tag, int at) {
        IntArrayList places = sites == null ? null : sites.get(ref);
        if (places == null || body.layout().blockOf(at) == Body.NONE) {
            return List.of();
        }
        return places.intStream()
                .filter(site -> isAssumeValidAt(site, at))
                .boxed()
                .flatMap(site -> ((CallInst) code.instruction(site)).bundles().stream())
                .filter(bundle -> bundle.tag().equals(tag) && bundle.operands().indexOf(code.value(ref)) == 0)
                .toList();
    }

    /** Adds the facts that follow from the value of a condition, through {@code not}, {@code and} and {@code or}. */
    void split(int condition, boolean holds, IntArrayList facts) {
        split(condition, holds, facts, 0);
    }

    private void split(int condition, boolean holds, IntArrayList facts, int nesting) {
        facts.add(holds ? condition : ~condition);
        Opcode opcode = code.opcodeOf(condition);
        if (nesting == MAX_NESTING) {
            return;
        }
        if (opcode == Opcode.XOR && code.isAllOnes(code.operandOf(condition, 1))) {
            split(code.operandOf(condition, 0), !holds, facts, nesting + 1);
        } else if (opcode == (holds ? Opcode.AND : Opcode.OR)
                || (opcode == Opcode.SELECT && isLogical(condition, holds))) {
            split(code.operandOf(condition, 0), holds, facts, nesting + 1);
            split(code.operandOf(condition, opcode == Opcode.SELECT && !holds ? 2 : 1), holds, facts, nesting + 1);
        }
    }

    private boolean isLogical(int select, boolean isAnd) {
        return body.typeOf(code.operandOf(select, 0)) == body.typeOf(select)
                && (isAnd ? code.isZero(code.operandOf(select, 2)) : code.isAllOnes(code.operandOf(select, 1)));
    }

    boolean isConditionalBranch(int slot) {
        return slot < body.slotLimit()
                && Head.is(body.head(slot), Opcode.BR)
                && body.successorCount(slot) == 2
                && body.successor(slot, 0) != body.successor(slot, 1);
    }

    private boolean isAssume(int slot) {
        return slot < body.slotLimit()
                && Head.is(body.head(slot), Opcode.CALL)
                && body.operandCount(slot) >= 2
                && body.typeOf(body.operand(slot, 1)) == TypeTable.I1
                && code.intrinsicOf(Ref.instruction(slot)).equals("llvm.assume");
    }

    private boolean isAssumeValidAt(int site, int at) {
        if (site == at || !isAssume(site) || body.layout().blockOf(site) == Body.NONE) {
            return false;
        }
        if (body.layout().blockOf(site) != body.layout().blockOf(at)) {
            return dominance.blockDominates(site, at);
        }
        // An assumption must not prove its own condition, which would then be folded away.
        return body.layout().comesBefore(site, at)
                || (!feeds(at, body.argument(site, 0))
                        && Speculation.alwaysReaches(code.instruction(at), code.instruction(site)));
    }

    private boolean feeds(int slot, int condition) {
        var facts = new IntArrayList();
        split(condition, true, facts);
        return facts.contains(Ref.instruction(slot)) || facts.contains(~Ref.instruction(slot));
    }

    private void noteCondition(int condition, boolean holds, int site) {
        var facts = new IntArrayList();
        split(condition, holds, facts);
        for (int i = 0; i < facts.size(); i++) {
            int fact = facts.getInt(i);
            note(fact < 0 ? ~fact : fact, site, 2);
        }
    }

    /** Lists a site under a value, and under what it is computed from, down to a number of levels. */
    private void note(int ref, int site, int levels) {
        if (!Ref.isLocal(ref)) {
            return;
        }
        if (sites == null) {
            sites = new Int2ObjectOpenHashMap<>();
        }
        IntArrayList places = sites.computeIfAbsent(ref, unused -> new IntArrayList(2));
        if (places.size() < MAX_SITES && !places.contains(site)) {
            places.add(site);
        }
        Opcode opcode = code.opcodeOf(ref);
        if (levels > 0 && opcode != null && opcode != Opcode.LOAD && opcode != Opcode.PHI) {
            for (int i = 0; i < Math.min(2, body.operandCount(Ref.index(ref))); i++) {
                note(code.operandOf(ref, i), site, levels - 1);
            }
        }
    }
}
