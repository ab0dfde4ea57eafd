/** Decides what is inlined, by rewriting compiled classes. See "Inlining" in {@code docs/architecture.md}. */
@NullMarked
package io.llvmkit.inlining;

import org.jspecify.annotations.NullMarked;
