/** Runs IR on the JVM, and reports undefined behaviour. */
module io.llvmkit.interpreter {
    requires transitive io.llvmkit.ir;
    requires it.unimi.dsi.fastutil.core;

    exports io.llvmkit.interpreter;
}
