/** Matchers that recognise the shape of a value and return its parts. */
@NullMarked
package io.llvmkit.ir.match;

import org.jspecify.annotations.NullMarked;
