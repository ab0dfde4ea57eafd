package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import java.util.List;

/** The body of a function as it was once, to which the editor that made it can {@linkplain BodyEditor#rollBack go back}. */
public final class Checkpoint {
    private final BodyEditor editor;
    private final Body body;
    private final Body copy;
    private final int removals;

    Checkpoint(BodyEditor editor, Body body) {
        this.editor = editor;
        this.body = body;
        this.copy = body.copy();
        this.removals = ReadOnlyModule.of(body.module()).removals.get();
    }

    void restore(BodyEditor caller) {
        if (caller != editor) {
            throw Refusals.of("foreign-checkpoint", "only the editor that made a checkpoint can go back to it");
        }
        if (isStale()) {
            throw Refusals.of(
                    "stale-checkpoint",
                    "a global, a body, a node or the address of a block has been erased or replaced since the checkpoint");
        }
        editor.permit.check(body);
        restoreBody();
    }

    boolean restoreIfPossible() {
        boolean isPossible = !isStale();
        if (isPossible) {
            restoreBody();
        }
        return isPossible;
    }

    private boolean isStale() {
        return removals != ReadOnlyModule.of(body.module()).removals.get();
    }

    private void restoreBody() {
        List<BasicBlock> addressed = Handles.function(body).blocks().stream()
                .filter(BasicBlock::hasAddressTaken)
                .toList();
        int[] addresses = addressed.stream().mapToInt(BasicBlock::address).toArray();
        body.restore(copy);
        for (int i = 0; i < addresses.length; i++) {
            if (addressed.get(i).isErased()) {
                Replacements.dropBlockAddress(body.module(), addresses[i]);
            }
        }
    }
}
