package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Layout;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** The blocks of a function. */
final class BlockSequence extends Sequence<BasicBlock> {
    private final IrFunction function;
    private final boolean forward;

    BlockSequence(IrFunction function, boolean forward) {
        this.function = function;
        this.forward = forward;
    }

    @Override
    public Sequence<BasicBlock> reversed() {
        return new BlockSequence(function, !forward);
    }

    @Override
    public int size() {
        Body body = function.data().body();
        return body == null ? 0 : body.layout().blockCount();
    }

    @Override
    public Iterator<BasicBlock> iterator() {
        Body body = function.data().body();
        if (body == null) {
            return Collections.emptyIterator();
        }
        var cursor = new Cursor(body, forward);
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return cursor.peek() != Body.NONE;
            }

            @Override
            public BasicBlock next() {
                int block = cursor.peek();
                if (block == Body.NONE) {
                    throw new NoSuchElementException();
                }
                cursor.moveTo(block);
                return new BasicBlock(body, block);
            }
        };
    }

    /** A place among the blocks that survives edits. It remembers both neighbours, in case its own block goes. */
    static final class Cursor {
        private final Body body;
        private final boolean forward;
        private int current = Body.NONE;
        private int behind = Body.NONE;
        private int ahead = Body.NONE;
        private int revision;

        Cursor(Body body, boolean forward) {
            this.body = body;
            this.forward = forward;
        }

        void moveTo(int block) {
            current = block;
            behind = step(block, !forward);
            ahead = step(block, forward);
            revision = body.revision();
        }

        /** Returns the block to visit next, or {@link Body#NONE}. */
        @Inline
        int peek() {
            return current != Body.NONE && revision == body.revision() ? ahead : search();
        }

        private int search() {
            if (current == Body.NONE || (survives(current) && step(current, !forward) == behind)) {
                return step(current, forward);
            }
            if (ahead == Body.NONE || survives(ahead)) {
                return ahead;
            }
            if (survives(current)) {
                return step(current, forward);
            }
            if (behind == Body.NONE || survives(behind)) {
                return step(behind, forward);
            }
            throw lostPlace();
        }

        /** A generation is the revision at which a block was last erased. */
        boolean survives(int block) {
            return body.layout().generation(block) <= revision && body.layout().isPlaced(block);
        }

        @Inline
        private int step(int block, boolean onward) {
            Layout layout = body.layout();
            if (block == Body.NONE) {
                return onward ? layout.firstBlock() : layout.lastBlock();
            }
            return onward ? layout.nextBlock(block) : layout.previousBlock(block);
        }
    }
}
