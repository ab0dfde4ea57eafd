package io.llvmkit.inlining;

/** Stands in for the mark of this name, which is in a module that is built later. */
public @interface NotInlined {}
