/** The verifier, which decides whether a module is valid IR and says why not. */
@NullMarked
package verify;

import org.jspecify.annotations.NullMarked;
