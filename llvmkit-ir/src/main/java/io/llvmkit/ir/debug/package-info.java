/** Makes and reads debug info. Start at {@link io.llvmkit.ir.debug.DebugInfoBuilder}. */
@NullMarked
package io.llvmkit.ir.debug;

import org.jspecify.annotations.NullMarked;
