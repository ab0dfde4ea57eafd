/** Finds existing values that can stand for instructions. */
@NullMarked
package io.llvmkit.transforms.simplify;

import org.jspecify.annotations.NullMarked;
