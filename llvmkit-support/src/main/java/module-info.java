/** Source text, diagnostics, and integers and floats of any LLVM format. */
module io.llvmkit.support {
    requires static transitive org.jspecify;

    exports io.llvmkit.support;
    exports io.llvmkit.support.number;
}
