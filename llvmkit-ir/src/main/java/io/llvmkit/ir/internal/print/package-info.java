/** Writes a module, or any part of one, as the text that LLVM 22 prints for it. */
@NullMarked
package io.llvmkit.ir.internal.print;

import org.jspecify.annotations.NullMarked;
