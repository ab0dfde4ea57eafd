package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The instructions of a block, or of a whole function. */
final class InstructionSequence extends Sequence<IrInstruction> {
    private final @Nullable IrFunction function;
    private final @Nullable BasicBlock block;
    private final boolean forward;

    /** Exactly one of the function and the block is given. */
    InstructionSequence(@Nullable IrFunction function, @Nullable BasicBlock block, boolean forward) {
        this.function = function;
        this.block = block;
        this.forward = forward;
    }

    @Override
    public Sequence<IrInstruction> reversed() {
        return new InstructionSequence(function, block, !forward);
    }

    @Override
    public IrInstruction first() {
        int slot = block == null || !forward ? Body.NONE : block.body.layout().firstInstruction(block.index());
        return block == null || slot == Body.NONE ? super.first() : Handles.instruction(block.body, slot);
    }

    @Override
    public Iterator<IrInstruction> iterator() {
        if (block != null) {
            return new Walk(block.body, block.index(), null, forward);
        }
        Body body = Objects.requireNonNull(function).data().body();
        return body == null
                ? Collections.emptyIterator()
                : new Walk(body, Body.NONE, new BlockSequence.Cursor(body, forward), forward);
    }

    /** Remembers both neighbours of the current instruction, and looks at them again only after an edit. */
    private static final class Walk implements Iterator<IrInstruction> {
        private final Body body;
        private final BlockSequence.@Nullable Cursor blocks;
        private final boolean forward;
        private int block;
        private int current = Body.NONE;
        private int behind = Body.NONE;
        private int ahead;
        private int revision;

        Walk(Body body, int block, BlockSequence.@Nullable Cursor blocks, boolean forward) {
            this.body = body;
            this.block = block;
            this.blocks = blocks;
            this.forward = forward;
            this.revision = body.revision();
            this.ahead = block == Body.NONE ? Body.NONE : after(Body.NONE);
        }

        @Override
        @Inline
        public boolean hasNext() {
            if (revision != body.revision()) {
                catchUp();
            }
            return ahead != Body.NONE || enterNextBlock();
        }

        @Override
        public IrInstruction next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            current = ahead;
            behind = forward
                    ? body.layout().previousEntry(current)
                    : body.layout().nextEntry(current);
            ahead = after(current);
            return Handles.instruction(body, current);
        }

        private boolean enterNextBlock() {
            while (blocks != null && ahead == Body.NONE && blocks.peek() != Body.NONE) {
                block = blocks.peek();
                blocks.moveTo(block);
                current = Body.NONE;
                behind = Body.NONE;
                ahead = after(Body.NONE);
            }
            return ahead != Body.NONE;
        }

        private void catchUp() {
            int home = blockNow(current);
            if (blocks != null && home != Body.NONE && home != block && tookTheRestAlong()) {
                block = home;
                blocks.moveTo(home);
            }
            if (ahead != Body.NONE && blockNow(ahead) != block) {
                ahead = findAhead(home);
            }
            current = home == block ? current : Body.NONE;
            behind = blockNow(behind) == block ? behind : Body.NONE;
            revision = body.revision();
        }

        /** Returns whether the block was split or merged, as opposed to the current instruction being moved alone. */
        private boolean tookTheRestAlong() {
            return ahead == Body.NONE
                    ? forward && Head.isTerminator(body.head(current))
                    : blockNow(ahead) == blockNow(current) && after(current) == ahead;
        }

        private int findAhead(int home) {
            if (body.layout().generation(block) > revision) {
                return Body.NONE;
            }
            if (home == block) {
                return after(current);
            }
            if (behind == Body.NONE || blockNow(behind) == block) {
                return after(behind);
            }
            throw lostPlace();
        }

        /** A generation is the revision at which a slot was last erased. */
        @Inline
        private int blockNow(int slot) {
            return slot == Body.NONE || body.generation(slot) > revision
                    ? Body.NONE
                    : body.layout().blockOf(slot);
        }

        @Inline
        private int after(int slot) {
            Layout layout = body.layout();
            if (slot == Body.NONE) {
                return forward ? layout.firstInstruction(block) : layout.lastInstruction(block);
            }
            return forward ? layout.nextInstruction(slot) : layout.previousInstruction(slot);
        }
    }
}
