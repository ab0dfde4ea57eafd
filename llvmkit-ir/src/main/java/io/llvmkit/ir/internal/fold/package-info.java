/** Constant folding that needs no data layout, as LLVM's parser and its default builder do it. */
@NullMarked
package io.llvmkit.ir.internal.fold;

import org.jspecify.annotations.NullMarked;
