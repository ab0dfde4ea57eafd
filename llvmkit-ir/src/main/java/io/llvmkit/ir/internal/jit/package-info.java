/** Hints on what to inline, which the build applies to the compiled classes, and the check that this makes necessary. */
@NullMarked
package io.llvmkit.ir.internal.jit;

import org.jspecify.annotations.NullMarked;
