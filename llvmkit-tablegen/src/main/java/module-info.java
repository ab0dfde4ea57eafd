/** A TableGen front end, and the annotation processor that makes the intrinsic tables. Used at build time only. */
module io.llvmkit.tablegen {
    requires transitive io.llvmkit.support;
    requires java.compiler;

    exports io.llvmkit.tablegen;

    provides javax.annotation.processing.Processor with
            io.llvmkit.tablegen.intrinsics.IntrinsicsProcessor;
}
