package io.llvmkit.transforms;

import io.llvmkit.ir.pass.PassProvider;
import io.llvmkit.ir.pass.PassRegistry;

/** The names of the built-in passes and pipelines. {@link PassRegistry#load} finds this class. */
public final class BuiltInPasses implements PassProvider {
    /** Creates the provider. */
    public BuiltInPasses() {}

    @Override
    public void register(PassRegistry registry) {
        // In alphabetical order.
        registry.add("dce", Dce::pass);
        registry.add("strip", Strip::pass);
        registry.add("strip-debug", StripDebug::pass);
    }
}
