/** The lexer and parser of LLVM's text format. */
module io.llvmkit.asmparser {
    requires transitive io.llvmkit.ir;
    requires it.unimi.dsi.fastutil.core;

    exports io.llvmkit.asmparser;
}
