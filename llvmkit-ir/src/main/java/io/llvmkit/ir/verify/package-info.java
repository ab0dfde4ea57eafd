/** The verifier, which decides whether a module is valid IR and says why not. */
@NullMarked
package io.llvmkit.ir.verify;

import org.jspecify.annotations.NullMarked;
