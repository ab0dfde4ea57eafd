/** What several passes share: deleting dead code, merging instructions, repairing SSA form and tidying control flow. */
@NullMarked
package io.llvmkit.transforms.util;

import org.jspecify.annotations.NullMarked;
