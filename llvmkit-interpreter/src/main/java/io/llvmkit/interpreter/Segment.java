package io.llvmkit.interpreter;

import io.llvmkit.ir.IrInstruction;
import org.jspecify.annotations.Nullable;

/** Decoded code that runs straight through: a block, cut after each call. */
final class Segment {
    /** Ends a segment. */
    @FunctionalInterface
    interface Exit {
        /** Returns where to go on, which may be in another frame, or null to return to Java. */
        @Nullable
        Segment next(long[] words, boolean[] poison);
    }

    Action[] actions = {};

    /** The instruction of each action, and last that of the exit. */
    IrInstruction[] sources = {};

    Exit exit = (words, poison) -> null;

    /** How many instructions this stands for. */
    int steps;
}
