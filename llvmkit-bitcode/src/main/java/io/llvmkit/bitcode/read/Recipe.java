package io.llvmkit.bitcode.read;

import io.llvmkit.ir.internal.store.ConstantKind;

/** A constant that is made of others, which may come later in its block. Its operands are ids of the input. */
final class Recipe {
    enum State {
        NEW,
        /** Its operands are being made. */
        OPEN,
        /** It holds an operation that can no longer be a constant, and becomes instructions wherever it is used. */
        RETIRED
    }

    final ConstantKind kind;
    final int type;
    final int[] operands;

    // As in an Operation. The detail of a block address is its block.
    int head;
    int detail;
    int inRange;

    State state = State.NEW;
    int depth;

    Recipe(ConstantKind kind, int type, int... operands) {
        this.kind = kind;
        this.type = type;
        this.operands = operands;
    }

    static Recipe expression(int head, int type, int... operands) {
        var recipe = new Recipe(ConstantKind.EXPRESSION, type, operands);
        recipe.head = head;
        return recipe;
    }
}
