/** Hints on what HotSpot should inline, which the build applies to the compiled classes. */
@NullMarked
package io.llvmkit.ir.internal.jit;

import org.jspecify.annotations.NullMarked;
