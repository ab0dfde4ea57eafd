/** The annotation processor for {@code @IrStruct} records. */
@NullMarked
package io.llvmkit.processor;

import org.jspecify.annotations.NullMarked;
