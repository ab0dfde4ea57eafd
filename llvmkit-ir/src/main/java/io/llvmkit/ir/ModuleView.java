package io.llvmkit.ir;

import java.util.List;

/** What can be read of a module. */
public sealed interface ModuleView permits IrModule {
    /** Returns the functions, declared and defined, in order. */
    List<IrFunction> functions();
}
