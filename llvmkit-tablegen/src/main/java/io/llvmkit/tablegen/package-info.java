/** A front end for TableGen, the record language that LLVM describes its intrinsics in. Start at {@link io.llvmkit.tablegen.TableGen}. */
@NullMarked
package io.llvmkit.tablegen;

import org.jspecify.annotations.NullMarked;
