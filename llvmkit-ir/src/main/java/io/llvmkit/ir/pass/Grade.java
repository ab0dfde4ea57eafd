package io.llvmkit.ir.pass;

/** How much a pass can change, from least to most. */
public enum Grade {
    /** Nothing. */
    INSPECT,
    /** The instructions of one function. */
    PATCH_BODY,
    /** Also its blocks and edges. */
    RESHAPE_CFG,
    /** Anything. */
    REWRITE_MODULE
}
