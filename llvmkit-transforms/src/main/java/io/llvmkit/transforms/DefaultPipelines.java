package io.llvmkit.transforms;

import io.llvmkit.ir.pass.PassRegistry;

/** The passes of each optimisation level. */
final class DefaultPipelines {
    private static final String O0 = "always-inline";

    private static final String O1 = """
            globaldce,
            function(lower-expect, simplifycfg, sroa, early-cse, instcombine, simplifycfg),
            always-inline,
            cgscc(
              inline,
              function(
                sroa, early-cse, simplifycfg, instcombine,
                loop-rotate, loop-simplify, licm,
                sroa, gvn, sccp, dse, adce, loop-deletion, simplifycfg, instcombine),
              function-attrs),
            elim-avail-extern,
            globaldce,
            function(
              lower-constant-intrinsics, instcombine,
              simplifycfg<no-keep-loops;hoist-common-insts;sink-common-insts>, instcombine),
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
