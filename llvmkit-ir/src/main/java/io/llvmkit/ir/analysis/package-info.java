/** Facts about functions, computed from their code. */
@NullMarked
package io.llvmkit.ir.analysis;

import org.jspecify.annotations.NullMarked;
