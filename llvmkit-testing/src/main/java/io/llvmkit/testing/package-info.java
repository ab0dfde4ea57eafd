/** Helpers for the tests that compare llvmkit with LLVM's own tools. */
@NullMarked
package io.llvmkit.testing;

import org.jspecify.annotations.NullMarked;
