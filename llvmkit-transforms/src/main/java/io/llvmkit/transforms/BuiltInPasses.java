package io.llvmkit.transforms;

import io.llvmkit.ir.pass.PassProvider;
import io.llvmkit.ir.pass.PassRegistry;
import io.llvmkit.transforms.bits.Bdce;
import io.llvmkit.transforms.bits.SimplifyDemandedBits;
import io.llvmkit.transforms.cfg.SimplifyCfg;
import io.llvmkit.transforms.combine.InstCombine;
import io.llvmkit.transforms.gc.RewriteStatepoints;
import io.llvmkit.transforms.inline.Inliner;
import io.llvmkit.transforms.loop.LoopDeletion;
import io.llvmkit.transforms.loop.LoopRotate;
import io.llvmkit.transforms.loop.LoopSimplify;
import io.llvmkit.transforms.memory.Dse;
import io.llvmkit.transforms.memory.Licm;
import io.llvmkit.transforms.memory.Mem2Reg;
import io.llvmkit.transforms.memory.MemCpyOpt;
import io.llvmkit.transforms.memory.Redundancy;
import io.llvmkit.transforms.memory.Sroa;
import io.llvmkit.transforms.simplify.InstSimplify;

/** The names of the built-in passes and pipelines. {@link PassRegistry#load} finds this class. */
public final class BuiltInPasses implements PassProvider {
    /** Creates the provider. */
    public BuiltInPasses() {}

    @Override
    public void register(PassRegistry registry) {
        DefaultPipelines.register(registry);
        // In alphabetical order.
        registry.add("adce", Adce::pass);
        registry.add("always-inline", Inliner::alwaysPass);
        registry.add("bdce", Bdce::pass);
        registry.add("dce", Dce::pass);
        registry.add("drop-broken-records", DropBrokenRecords::pass);
        registry.add("dse", Dse::pass);
        registry.add("early-cse", Redundancy::earlyCsePass);
        registry.add("elim-avail-extern", GlobalDce::availableExternallyPass);
        registry.add("function-attrs", FunctionAttrs::pass);
        registry.add("globaldce", GlobalDce::pass);
        registry.add("gvn", Redundancy::gvnPass);
        registry.add("inline", Inliner::pass);
        registry.add("instcombine", InstCombine::pass);
        registry.add("instsimplify", InstSimplify::pass);
        registry.add("licm", Licm::pass);
        registry.add("loop-deletion", LoopDeletion::pass);
        registry.add("loop-rotate", LoopRotate::pass);
        registry.add("loop-simplify", LoopSimplify::pass);
        registry.add("lower-constant-intrinsics", LowerHints::constantPass);
        registry.add("lower-expect", LowerHints::expectPass);
        registry.add("mem2reg", Mem2Reg::pass);
        registry.add("memcpyopt", MemCpyOpt::pass);
        registry.add("reassociate", Reassociate::pass);
        registry.add("rewrite-statepoints-for-gc", RewriteStatepoints::pass);
        registry.add("sccp", Sccp::pass);
        registry.add("simplify-demanded-bits", SimplifyDemandedBits::pass);
        registry.addWithParameters("simplifycfg", SimplifyCfg::pass);
        registry.add("sroa", Sroa::pass);
        registry.add("strip", Strip::pass);
        registry.add("strip-debug", StripDebug::pass);
    }
}
