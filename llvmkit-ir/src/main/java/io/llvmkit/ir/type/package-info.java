/** LLVM's types, as immutable values that are equal by structure and usable in any module. */
@NullMarked
package io.llvmkit.ir.type;

import org.jspecify.annotations.NullMarked;
