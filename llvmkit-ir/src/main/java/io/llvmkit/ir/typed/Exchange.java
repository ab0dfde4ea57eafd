package io.llvmkit.ir.typed;

import io.llvmkit.ir.typed.Types.I1;

/**
 * The results of a {@code cmpxchg}.
 *
 * @param <T> the type in memory
 * @param previous what memory held
 * @param succeeded whether that was as expected, and has been replaced
 */
public record Exchange<T>(Typed<T> previous, Typed<I1> succeeded) {}
