package io.llvmkit.support;

/** How much a {@link Diagnostic} weighs. */
public enum Severity {
    /** The input is faulty but usable. */
    WARNING,
    /** The input or the call is refused. */
    ERROR
}
