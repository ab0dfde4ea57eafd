/** Control-flow graphs and dominance, over the ids of a body. */
@NullMarked
package io.llvmkit.ir.internal.cfg;

import org.jspecify.annotations.NullMarked;
