/** The {@code llvmkit} command. */
@NullMarked
package io.llvmkit.cli;

import org.jspecify.annotations.NullMarked;
