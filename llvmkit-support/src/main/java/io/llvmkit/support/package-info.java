/** What the other modules share: source text, diagnostics and the errors that carry them. */
@NullMarked
package io.llvmkit.support;

import org.jspecify.annotations.NullMarked;
