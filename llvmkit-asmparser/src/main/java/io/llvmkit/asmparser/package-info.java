/** Reads LLVM's text format. {@link io.llvmkit.asmparser.AsmParser} gives a module, and {@link io.llvmkit.asmparser.Lexer} its tokens. */
@NullMarked
package io.llvmkit.asmparser;

import org.jspecify.annotations.NullMarked;
