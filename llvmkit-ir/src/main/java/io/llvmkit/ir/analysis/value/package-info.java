/** What is known of a value: its bits, its range, its class, and whether it can be poison. */
@NullMarked
package io.llvmkit.ir.analysis.value;

import org.jspecify.annotations.NullMarked;
