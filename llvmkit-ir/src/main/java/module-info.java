/** The IR model, with its printer, verifier and analyses. */
module io.llvmkit.ir {
    requires transitive io.llvmkit.support;
    requires it.unimi.dsi.fastutil.core;

    exports io.llvmkit.ir;
    exports io.llvmkit.ir.analysis;
    exports io.llvmkit.ir.analysis.lattice;
    exports io.llvmkit.ir.analysis.memory;
    exports io.llvmkit.ir.analysis.value;
    exports io.llvmkit.ir.debug;
    exports io.llvmkit.ir.intrinsic;
    exports io.llvmkit.ir.pass;
    exports io.llvmkit.ir.semantics;
    exports io.llvmkit.ir.match;
    exports io.llvmkit.ir.spec;
    exports io.llvmkit.ir.target;
    exports io.llvmkit.ir.type;
    exports io.llvmkit.ir.typed;
    exports io.llvmkit.ir.internal.jit to
            io.llvmkit.asmparser,
            io.llvmkit.bitcode;
    exports io.llvmkit.ir.internal.print to
            io.llvmkit.asmparser,
            io.llvmkit.bitcode;
    exports io.llvmkit.ir.internal.schema to
            io.llvmkit.asmparser,
            io.llvmkit.bitcode;
    exports io.llvmkit.ir.internal.store to
            io.llvmkit.asmparser,
            io.llvmkit.bitcode;
    exports io.llvmkit.ir.internal.typing to
            io.llvmkit.asmparser,
            io.llvmkit.bitcode;
    exports io.llvmkit.ir.verify;
    exports io.llvmkit.ir.internal.fold to
            io.llvmkit.asmparser,
            io.llvmkit.bitcode;
    exports io.llvmkit.ir.internal.edit to
            io.llvmkit.asmparser,
            io.llvmkit.bitcode;
    exports io.llvmkit.ir.internal.upgrade to
            io.llvmkit.asmparser,
            io.llvmkit.bitcode;

    uses io.llvmkit.ir.pass.PassProvider;
}
