/** What is known of an integer, as bits or as a range, and how each operation carries that to its result. */
@NullMarked
package io.llvmkit.ir.analysis.lattice;

import org.jspecify.annotations.NullMarked;
