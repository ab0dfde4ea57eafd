/** Programs that build IR. Each prints its module. */
@NullMarked
package io.llvmkit.examples;

import org.jspecify.annotations.NullMarked;
