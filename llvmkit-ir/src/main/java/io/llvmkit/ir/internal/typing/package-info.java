/** The typing rules of instructions and constant expressions, which the readers, the builder and the verifier share. */
@NullMarked
package io.llvmkit.ir.internal.typing;

import org.jspecify.annotations.NullMarked;
