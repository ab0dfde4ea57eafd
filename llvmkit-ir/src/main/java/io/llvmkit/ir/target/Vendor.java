package io.llvmkit.ir.target;

/** The second component of a {@link Triple}. */
public enum Vendor {
    UNKNOWN,
    APPLE,
    PC,
    SCEI,
    FSL,
    IBM,
    IMG,
    MTI,
    NVIDIA,
    CSR,
    AMD,
    MESA,
    SUSE,
    OE,
    INTEL,
    META
}
