/** Constant folding: as LLVM's parser and default builder do it, and with a data layout as an optimiser may. */
@NullMarked
package io.llvmkit.ir.internal.fold;

import org.jspecify.annotations.NullMarked;
