/** Edits that reach across a whole module. */
@NullMarked
package io.llvmkit.ir.internal.edit;

import org.jspecify.annotations.NullMarked;
