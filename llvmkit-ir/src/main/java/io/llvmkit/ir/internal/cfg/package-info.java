/** Control-flow graphs and dominance, over the ids of a body. */
@NullMarked
package internal.cfg;

import org.jspecify.annotations.NullMarked;
