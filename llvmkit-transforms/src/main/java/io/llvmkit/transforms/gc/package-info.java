/** The pass that makes the safepoints of a moving garbage collector explicit. */
@NullMarked
package io.llvmkit.transforms.gc;

import org.jspecify.annotations.NullMarked;
