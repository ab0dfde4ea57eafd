package io.llvmkit.ir;

import org.jspecify.annotations.Nullable;

/** A block that structured code goes on in. It is made by the first edge to it, so that none is left unreachable. */
final class Join {
    private final FunctionBuilder builder;
    private final String name;
    private @Nullable BasicBlock block;

    Join(FunctionBuilder builder, String name) {
        this.builder = builder;
        this.name = name;
    }

    BasicBlock target() {
        if (block == null) {
            block = builder.addBlock(name);
        }
        return block;
    }

    /** Branches here from the builder's block, unless that has ended otherwise. */
    void fallInto() {
        if (!builder.isTerminated()) {
            builder.br(target());
        }
    }

    /** Moves the builder here if any edge leads here, and returns whether it did. */
    boolean enter() {
        if (block != null) {
            builder.goOnIn(block);
        }
        return block != null;
    }
}
