/** The parser and the code generator of the Kaleidoscope example. */
@NullMarked
package io.llvmkit.examples.kaleidoscope;

import org.jspecify.annotations.NullMarked;
