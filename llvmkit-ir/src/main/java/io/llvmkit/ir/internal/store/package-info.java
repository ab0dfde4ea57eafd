/** The storage of a module, as ids and arrays of ints. Only this package knows how a record is laid out. */
@NullMarked
package io.llvmkit.ir.internal.store;

import org.jspecify.annotations.NullMarked;
