/** Rewrites the older forms of IR that LLVM 22 still reads. */
@NullMarked
package io.llvmkit.ir.internal.upgrade;

import org.jspecify.annotations.NullMarked;
