/** The passes that change the shape of loops. */
@NullMarked
package io.llvmkit.transforms.loop;

import org.jspecify.annotations.NullMarked;
