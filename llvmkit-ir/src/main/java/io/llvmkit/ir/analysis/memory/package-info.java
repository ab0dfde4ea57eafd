/** What pointers point to, and what instructions do to memory. */
@NullMarked
package analysis.memory;

import org.jspecify.annotations.NullMarked;
