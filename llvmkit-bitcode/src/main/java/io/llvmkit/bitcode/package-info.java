/** Reads and writes modules as LLVM bitcode. */
@NullMarked
package io.llvmkit.bitcode;

import org.jspecify.annotations.NullMarked;
