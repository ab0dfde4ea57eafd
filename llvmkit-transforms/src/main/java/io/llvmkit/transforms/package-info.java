/** The built-in passes and pipelines, written on the public API alone. */
@NullMarked
package io.llvmkit.transforms;

import org.jspecify.annotations.NullMarked;
