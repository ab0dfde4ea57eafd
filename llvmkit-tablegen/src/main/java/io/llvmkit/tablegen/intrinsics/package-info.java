/** Turns TableGen records into the intrinsic tables of llvmkit-ir, and into the flat files that it keeps. */
@NullMarked
package io.llvmkit.tablegen.intrinsics;

import org.jspecify.annotations.NullMarked;
