/** The vocabulary of the language: opcodes, linkages, attributes and the other enums and tables. */
@NullMarked
package io.llvmkit.ir.spec;

import org.jspecify.annotations.NullMarked;
