package io.llvmkit.transforms;

import io.llvmkit.ir.pass.PassRegistry;

/** The passes of each optimisation level. */
final class DefaultPipelines {
    private static final String O0 = "always-inline";

    /**
     * Most functions are inlined and then erased, so the walk over the call graph does only what makes a callee's cost
     * right. The rest is done once, for the functions that are left.
     */
    private static final String O1 = """
            globaldce,
            function(lower-expect, simplifycfg, sroa),
            cgscc(
              inline,
              function(sroa, early-cse, instcombine, simplifycfg),
              function-attrs),
            elim-avail-extern,
            globaldce,
            function(
              lower-constant-intrinsics, sroa, loop-rotate, licm, gvn, sccp, memcpyopt, dse, adce, loop-deletion,
              instcombine,
              simplifycfg<no-keep-loops;hoist-common-insts;sink-common-insts>,
              drop-broken-records),
            globaldce""";

    private DefaultPipelines() {}

    static void register(PassRegistry registry) {
        registry.addPipeline("default<O0>", O0);
        registry.addPipeline("default<O1>", O1);
        registry.addWithParameters("default", level -> {
            throw new IllegalArgumentException("there is no level '" + level + "', only O0 and O1");
        });
    }
}
