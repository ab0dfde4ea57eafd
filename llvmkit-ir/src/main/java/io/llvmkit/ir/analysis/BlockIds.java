package io.llvmkit.ir.analysis;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.support.LlvmkitException;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** Translates between handles and ids for a result that is computed from edges, and refuses once those have changed. */
final class BlockIds {
    final IrFunction function;
    final Body body;
    private final int edgeRevision;
    private final String result;

    BlockIds(IrFunction function, String result) {
        this(function, StoreAccess.get().bodyOf(function), result);
    }

    private BlockIds(IrFunction function, Body body, String result) {
        this.function = function;
        this.body = body;
        this.edgeRevision = body.edgeRevision();
        this.result = result;
    }

    boolean isCurrent() {
        return body.edgeRevision() == edgeRevision && Stamp.isInstalled(body);
    }

    void requireCurrent() {
        if (!isCurrent()) {
            throw Stamp.stale(Stamp.EDGES, result);
        }
    }

    int idOf(BasicBlock block) {
        requireCurrent();
        requireOwn(block);
        return requirePlaced(block.index());
    }

    int slotOf(IrInstruction instruction) {
        requireCurrent();
        requireOwn(instruction);
        int slot = instruction.index();
        requirePlaced(body.layout().blockOf(slot));
        return slot;
    }

    BasicBlock block(int id) {
        requireCurrent();
        return function.blockAt(id);
    }

    Optional<BasicBlock> optionalBlock(int id) {
        requireCurrent();
        return id == Body.NONE ? Optional.empty() : Optional.of(block(id));
    }

    List<BasicBlock> blocks(IntList ids) {
        return blocks(ids.size(), ids::getInt);
    }

    /** Returns a snapshot, which outlives the result. */
    List<BasicBlock> blocks(int count, IntUnaryOperator idAt) {
        requireCurrent();
        BasicBlock[] blocks = new BasicBlock[count];
        for (int i = 0; i < count; i++) {
            blocks[i] = function.blockAt(idAt.applyAsInt(i));
        }
        return Collections.unmodifiableList(Arrays.asList(blocks));
    }

    @Inline
    private void requireOwn(Object handle) {
        if (!body.equals(StoreAccess.get().bodyOf(handle))) {
            throw foreign("this " + result + " is that of another function");
        }
    }

    @Inline
    private int requirePlaced(int block) {
        if (block == Body.NONE || !body.layout().isPlaced(block)) {
            throw foreign("a " + result + " knows only what has a place in its function");
        }
        return block;
    }

    private static LlvmkitException foreign(String message) {
        return new LlvmkitException("foreign-handle", message);
    }
}
