/** The IR model, with its printer, verifier and analyses. */
module io.llvmkit.ir {
    requires transitive io.llvmkit.support;
    requires it.unimi.dsi.fastutil.core;

    exports io.llvmkit.ir.intrinsic;
    exports io.llvmkit.ir.spec;
    exports io.llvmkit.ir.target;
    exports io.llvmkit.ir.type;
}
