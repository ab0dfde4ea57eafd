/** The passes that take values out of memory, and remove repeated work and needless accesses. */
@NullMarked
package io.llvmkit.transforms.memory;

import org.jspecify.annotations.NullMarked;
