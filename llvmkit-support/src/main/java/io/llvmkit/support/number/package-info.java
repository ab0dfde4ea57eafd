/** Immutable integers of any width and floats of every LLVM format, with exact arithmetic. */
@NullMarked
package io.llvmkit.support.number;

import org.jspecify.annotations.NullMarked;
