package io.llvmkit.ir.target;

/** The kind of object file that a {@link Triple} names or implies. */
public enum ObjectFormat {
    COFF,
    DXCONTAINER,
    ELF,
    GOFF,
    MACHO,
    SPIRV,
    WASM,
    XCOFF
}
