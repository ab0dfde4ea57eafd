/** What a module says about its machine: the target triple and the data layout. */
@NullMarked
package io.llvmkit.ir.target;

import org.jspecify.annotations.NullMarked;
