/** The passes that replace calls with the bodies of their callees. */
@NullMarked
package io.llvmkit.transforms.inline;

import org.jspecify.annotations.NullMarked;
