package io.llvmkit.ir.pass;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.ModuleView;
import java.util.List;

/**
 * One run of one pass.
 *
 * @param pass the pass, which is never a pipeline
 * @param module the module
 * @param functions the function of a function or loop pass, the members of a component, or none for a module pass
 * @param subject what it is run on, in words for a message, such as {@code @main}
 */
public record PassEvent(Pass pass, ModuleView module, List<IrFunction> functions, String subject) {
    /** Returns words such as {@code 'dce' on @main}. */
    @Override
    public String toString() {
        return "'" + pass.name() + "' on " + subject;
    }
}
