package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.Body.NONE;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.intrinsic.Intrinsic;

/** Takes the checks through one body, in a single pass. */
final class BodyWalk extends Checks {
    private final StructureChecks structure = new StructureChecks(cursor);
    private final MetadataChecks metadata;
    private final IntrinsicCallChecks intrinsicCalls;

    BodyWalk(Cursor cursor, MetadataChecks metadata, IntrinsicCallChecks intrinsicCalls) {
        super(cursor);
        this.metadata = metadata;
        this.intrinsicCalls = intrinsicCalls;
    }

    void check(Body body) {
        if (!structure.checkBlocks(body)) {
            return;
        }
        metadata.beginBody(body);
        intrinsicCalls.beginBody(body);
        Layout layout = body.layout();
        for (int block = layout.firstBlock(); block != NONE; block = layout.nextBlock(block)) {
            for (int slot = layout.firstEntry(block); slot != NONE; slot = layout.nextEntry(slot)) {
                cursor.slot = slot;
                if (body.isInstruction(slot)) {
                    checkInstruction(body, slot);
                } else {
                    metadata.checkRecord(body, slot);
                }
            }
        }
        cursor.slot = NONE;
        metadata.endBody(body);
        intrinsicCalls.endBody(body);
    }

    private void checkInstruction(Body body, int slot) {
        for (int i = 0; i < body.operandCount(slot); i++) {
            if (Ref.isMetadata(body.operand(slot, i))) {
                metadata.checkOperand(body, slot, body.operand(slot, i));
            }
        }
        Intrinsic intrinsic = Head.isCall(body.head(slot)) ? facts.intrinsicOf(body.callee(slot)) : null;
        if (intrinsic != null) {
            intrinsicCalls.checkCall(body, slot, intrinsic);
        }
        metadata.checkInstruction(body, slot);
    }
}
