/** The container that bitcode is stored in: blocks, records and abbreviations. It knows nothing of IR. */
@NullMarked
package io.llvmkit.bitcode.stream;

import org.jspecify.annotations.NullMarked;
