package io.llvmkit.ir.debug;

/** A function or a block in one: what local variables and locations are in. */
public sealed interface DiLocalScope extends DiScope permits DiSubprogram, DiBlock {}
