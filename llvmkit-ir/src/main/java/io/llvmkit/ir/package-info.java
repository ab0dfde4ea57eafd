/** Modules, and the handles through which their contents are read. */
@NullMarked
package io.llvmkit.ir;

import org.jspecify.annotations.NullMarked;
