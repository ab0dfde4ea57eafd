/** The pass that simplifies control flow, with one file for each family of its rules. */
@NullMarked
package io.llvmkit.transforms.cfg;

import org.jspecify.annotations.NullMarked;
