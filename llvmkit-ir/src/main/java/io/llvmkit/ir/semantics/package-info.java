/** What operations compute on scalars, for all that folds, simplifies or runs IR. */
@NullMarked
package io.llvmkit.ir.semantics;

import org.jspecify.annotations.NullMarked;
