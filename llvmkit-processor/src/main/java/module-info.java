/** The annotation processor for {@code @IrStruct} records. Used at build time only. */
module io.llvmkit.processor {
    requires java.compiler;
    requires static org.jspecify;

    provides javax.annotation.processing.Processor with
            io.llvmkit.processor.IrStructProcessor;
}
