/** Facts about functions, computed from their code. */
@NullMarked
package analysis;

import org.jspecify.annotations.NullMarked;
