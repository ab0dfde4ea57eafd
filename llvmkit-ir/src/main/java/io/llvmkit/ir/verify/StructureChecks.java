package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.Body.NONE;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;

/** How blocks and instructions make up a body. */
final class StructureChecks extends Checks {
    enum Fault implements Rule {
        MISSING_TERMINATOR
    }

    StructureChecks(Cursor cursor) {
        super(cursor);
    }

    /** Returns whether the body has a control-flow graph, without which nothing else in it is checked. */
    boolean checkBlocks(Body body) {
        int errors = report.errorCount();
        Layout layout = body.layout();
        for (int block = layout.firstBlock(); block != NONE; block = layout.nextBlock(block)) {
            if (layout.terminator(block) == NONE) {
                report.atValue(Fault.MISSING_TERMINATOR, Ref.block(block), "the block does not end in a terminator");
            }
        }
        return errors == report.errorCount();
    }
}
