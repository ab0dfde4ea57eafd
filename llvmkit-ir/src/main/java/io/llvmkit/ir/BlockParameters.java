package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.SpecialType;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the targets of a builder's edges, and turns their arguments into entries of phis. */
final class BlockParameters {
    private final Body body;

    /** The blocks that were declared with parameters, and so cannot be entered without arguments. */
    private @Nullable Set<BasicBlock> declared;

    BlockParameters(Body body) {
        this.body = body;
    }

    /** Adds a block at the end of the function, with a phi for each type. */
    BasicBlock addBlock(String name, List<? extends IrType> parameters) {
        int[] types = new int[parameters.size()];
        Arrays.setAll(types, i -> mergeableType(body, parameters.get(i), "a block parameter"));
        BasicBlock block = BlockEdits.add(body, Body.NONE, name);
        var phi = new Operation().reset(Opcode.PHI);
        for (int type : types) {
            phi.type = type;
            body.layout().append(body.add(phi), block.index());
        }
        if (types.length > 0) {
            declared = declared != null ? declared : new HashSet<>();
            declared.add(block);
        }
        return block;
    }

    /** Returns the id of a type, and refuses one that a phi cannot have. */
    static int mergeableType(Body body, IrType type, String what) {
        if (!type.isFirstClass()
                || type == SpecialType.TOKEN
                || type == SpecialType.LABEL
                || type == SpecialType.METADATA) {
            throw Refusals.of("result-type", what + " cannot have the type '" + type + "'");
        }
        return body.module().types().intern(type);
    }

    /** Returns the reference of a target's block. Refuses the entry block, and arguments that do not fit. */
    @Inline
    int check(BranchTarget target) {
        BasicBlock block = target instanceof BranchTarget.WithArguments call ? call.block() : (BasicBlock) target;
        int index = block.indexIn(body);
        if (index == body.layout().firstBlock()) {
            throw Refusals.of("edge-to-entry", "no edge can lead to the entry block " + block);
        }
        if (target instanceof BranchTarget.WithArguments call) {
            checkArguments(block, call.arguments());
        } else if (declared != null && declared.contains(block)) {
            checkArguments(block, List.of());
        }
        return Ref.block(index);
    }

    /**
     * Gives the phis at the end of an edge their entries. A phi has one value for each predecessor, so an edge that
     * disagrees with another from the same block goes through a block of its own.
     */
    void pass(int terminator, int edge, BranchTarget target) {
        if (!(target instanceof BranchTarget.WithArguments call)) {
            return;
        }
        int from = body.layout().blockOf(terminator);
        int to = call.block().index();
        IntArrayList phis = Edges.phis(body, to);
        if (hasEarlierEdge(terminator, edge, to) && disagrees(phis, from, call.arguments())) {
            from = BlockEdits.add(body, body.layout().nextBlock(from), "").index();
            BlockEdits.jump(body, from, to, body.location(terminator));
            Edges.set(body, terminator, edge, from);
        }
        for (int i = 0; i < phis.size(); i++) {
            PhiUpkeep.addEntry(body, phis.getInt(i), call.arguments().get(i).ref(), from);
        }
    }

    private void checkArguments(BasicBlock block, List<Value> arguments) {
        IntArrayList phis = Edges.phis(body, block.index());
        if (phis.size() != arguments.size()) {
            throw Refusals.of(
                    "argument-count",
                    "the block " + block + " takes " + phis.size() + (phis.size() == 1 ? " argument" : " arguments")
                            + ", but is given " + arguments.size());
        }
        for (int i = 0; i < phis.size(); i++) {
            int type = body.type(phis.getInt(i));
            if (body.typeOf(Inserter.operand(arguments.get(i), body)) != type) {
                Refusals.requireType(arguments.get(i), type, "argument " + (i + 1) + " of the block " + block);
            }
        }
    }

    private boolean hasEarlierEdge(int terminator, int edge, int to) {
        for (int i = 0; i < edge; i++) {
            if (body.successor(terminator, i) == to) {
                return true;
            }
        }
        return false;
    }

    private boolean disagrees(IntArrayList phis, int from, List<Value> arguments) {
        for (int i = 0; i < phis.size(); i++) {
            int entry = Edges.entryOf(body, phis.getInt(i), from);
            if (entry < 0
                    || body.operand(phis.getInt(i), 2 * entry)
                            != arguments.get(i).ref()) {
                return true;
            }
        }
        return false;
    }
}
