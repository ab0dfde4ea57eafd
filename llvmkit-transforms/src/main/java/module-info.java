/** The built-in passes and pipelines. */
module io.llvmkit.transforms {
    requires transitive io.llvmkit.ir;
    requires it.unimi.dsi.fastutil.core;

    exports io.llvmkit.transforms;

    provides io.llvmkit.ir.pass.PassProvider with
            io.llvmkit.transforms.BuiltInPasses;
}
