/** What pointers point to, and what instructions do to memory. */
@NullMarked
package io.llvmkit.ir.analysis.memory;

import org.jspecify.annotations.NullMarked;
