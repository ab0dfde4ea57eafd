/** The typed tier: IR whose types javac checks. Start at {@link io.llvmkit.ir.typed.Types}. */
@NullMarked
package io.llvmkit.ir.typed;

import org.jspecify.annotations.NullMarked;
