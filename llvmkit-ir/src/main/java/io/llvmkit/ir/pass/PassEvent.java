package io.llvmkit.ir.pass;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.ModuleView;
import java.util.Optional;

/**
 * One run of one pass.
 *
 * @param pass the pass, which is never a pipeline
 * @param module the module
 * @param function the function, for a function pass or a loop pass
 * @param subject what it is run on, in words for a message, such as {@code @main}
 */
public record PassEvent(Pass pass, ModuleView module, Optional<IrFunction> function, String subject) {}
