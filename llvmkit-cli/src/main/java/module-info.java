/** The {@code llvmkit} command. */
module io.llvmkit.cli {
    requires io.llvmkit.asmparser;
    requires io.llvmkit.interpreter;
    requires io.llvmkit.transforms;
    requires io.llvmkit.bitcode;
}
