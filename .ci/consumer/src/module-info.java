/** The built-in passes are found as a service, so their module need not be required. */
module consumer {
    requires io.llvmkit.asmparser;
    requires io.llvmkit.bitcode;
    requires io.llvmkit.interpreter;
}
