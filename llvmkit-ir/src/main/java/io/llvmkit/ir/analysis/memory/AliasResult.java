package io.llvmkit.ir.analysis.memory;

/** How two locations lie to each other. */
public enum AliasResult {
    /** They share no byte. */
    NO_ALIAS,
    /** Nothing is known. */
    MAY_ALIAS,
    /** They overlap, and start at different addresses. */
    PARTIAL_ALIAS,
    /** They start at the same address. Their sizes may differ. */
    MUST_ALIAS
}
