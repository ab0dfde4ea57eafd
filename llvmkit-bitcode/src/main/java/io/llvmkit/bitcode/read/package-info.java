/** Fills a module's store from records. */
@NullMarked
package io.llvmkit.bitcode.read;

import org.jspecify.annotations.NullMarked;
