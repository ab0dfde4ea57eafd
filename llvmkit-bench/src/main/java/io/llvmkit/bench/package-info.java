/** JMH benchmarks, and the command that shows them beside native LLVM. */
@NullMarked
package io.llvmkit.bench;

import org.jspecify.annotations.NullMarked;
