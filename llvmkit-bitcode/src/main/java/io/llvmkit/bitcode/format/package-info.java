/** What the blocks and records of a module mean: the tables that the reader and the writer share. */
@NullMarked
package io.llvmkit.bitcode.format;

import org.jspecify.annotations.NullMarked;
