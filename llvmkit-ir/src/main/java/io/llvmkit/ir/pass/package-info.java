/** Passes and pipelines. Start at {@link io.llvmkit.ir.pass.Pass}. */
@NullMarked
package pass;

import org.jspecify.annotations.NullMarked;
