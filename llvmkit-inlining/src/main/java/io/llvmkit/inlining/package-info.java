/** Limits what HotSpot inlines, by rewriting compiled classes. */
@NullMarked
package io.llvmkit.inlining;

import org.jspecify.annotations.NullMarked;
