package io.llvmkit.ir.pass;

/** A service that gives passes their names in the text of pipelines. {@link PassRegistry#load} finds all providers. */
public interface PassProvider {
    /** Adds this provider's passes, pipelines and extensions. */
    void register(PassRegistry registry);
}
