package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Body;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;

/** A family in which one group of intrinsics makes a token that only certain instructions may use. */
abstract class TokenFamilyChecks extends IntrinsicFamilyChecks {
    /** The calls in the current body that make a token, as references. */
    final IntOpenHashSet tokens = new IntOpenHashSet();

    TokenFamilyChecks(Cursor cursor) {
        super(cursor);
    }

    /** Checks one use of a token by the instruction at the cursor. */
    abstract void checkUse(int token);

    @Override
    void endBody() {
        if (tokens.isEmpty()) {
            return;
        }
        Body body = body();
        for (int slot = nextInBody(Body.NONE); slot != Body.NONE; slot = nextInBody(slot)) {
            cursor.slot = slot;
            for (int i = 0; i < body.operandCount(slot); i++) {
                if (tokens.contains(body.operand(slot, i))) {
                    checkUse(body.operand(slot, i));
                }
            }
        }
        cursor.slot = Body.NONE;
        tokens.clear();
        tokens.trim();
    }
}
