/** The fields of each kind of debug node, and the constants that they hold. */
@NullMarked
package io.llvmkit.ir.internal.schema;

import org.jspecify.annotations.NullMarked;
