/** The reader and writer of LLVM bitcode. */
module io.llvmkit.bitcode {
    requires transitive io.llvmkit.ir;
    requires it.unimi.dsi.fastutil.core;

    exports io.llvmkit.bitcode;
}
