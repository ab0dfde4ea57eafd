package io.llvmkit.ir;

import java.util.Optional;

/**
 * Decides whether a builder needs an instruction at all. It is asked about arithmetic, comparisons, casts, {@code select},
 * {@code getelementptr} and the operations on vectors and aggregates, after they have passed the typing rules.
 */
@FunctionalInterface
public interface Folder {
    /** Computes operations whose operands are all constants, as LLVM's {@code IRBuilder} does. It is the default. */
    Folder CONSTANTS = pending -> pending.foldConstants().map(Value.class::cast);

    /** Folds nothing: every call makes an instruction. */
    Folder NONE = pending -> Optional.empty();

    /** Returns an existing value of the same type to use instead of an instruction, or nothing to have it made. */
    Optional<Value> fold(PendingInstruction pending);
}
