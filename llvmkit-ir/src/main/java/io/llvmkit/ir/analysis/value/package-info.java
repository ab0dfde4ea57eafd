/** What is known of a value: its bits, its range, its class, and whether it can be poison. */
@NullMarked
package analysis.value;

import org.jspecify.annotations.NullMarked;
