/** Rewrites instructions into fewer and simpler ones. */
@NullMarked
package io.llvmkit.transforms.combine;

import org.jspecify.annotations.NullMarked;
