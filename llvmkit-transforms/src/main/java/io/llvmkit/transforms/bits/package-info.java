/** Simplifies integers by which of their bits can have an effect. */
@NullMarked
package io.llvmkit.transforms.bits;

import org.jspecify.annotations.NullMarked;
