/** The intrinsic functions of LLVM 22: their names, signatures and attributes. Start at {@link io.llvmkit.ir.intrinsic.Intrinsic}. */
@NullMarked
package io.llvmkit.ir.intrinsic;

import org.jspecify.annotations.NullMarked;
