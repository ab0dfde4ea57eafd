/** The built-in passes and pipelines. */
module io.llvmkit.transforms {
    requires transitive io.llvmkit.ir;

    exports io.llvmkit.transforms;

    provides io.llvmkit.ir.pass.PassProvider with
            io.llvmkit.transforms.BuiltInPasses;
}
