/** Passes and pipelines. Start at {@link io.llvmkit.ir.pass.Pass}. */
@NullMarked
package io.llvmkit.ir.pass;

import org.jspecify.annotations.NullMarked;
