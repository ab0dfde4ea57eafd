/** Fuzz targets for everything that reads input, and their seeds. */
@NullMarked
package io.llvmkit.fuzz;

import org.jspecify.annotations.NullMarked;
