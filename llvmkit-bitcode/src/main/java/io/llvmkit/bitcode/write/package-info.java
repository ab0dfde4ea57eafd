/** Turns a module's store into records. */
@NullMarked
package io.llvmkit.bitcode.write;

import org.jspecify.annotations.NullMarked;
