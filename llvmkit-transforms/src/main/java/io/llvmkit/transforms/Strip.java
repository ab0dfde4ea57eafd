package io.llvmkit.transforms;

import io.llvmkit.ir.Argument;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ConstantExpression;
import io.llvmkit.ir.GlobalValue;
import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Removes debug info, and the names that cannot affect linking: those of arguments, blocks, instructions, and of local
 * variables and functions that are not in {@code llvm.used} or {@code llvm.compiler.used}. Struct types keep their names.
 */
final class Strip {
    private Strip() {}

    /** Returns the pass {@code strip}. */
    static Transform pass() {
        return Pass.rewriteModule("strip", Strip::run).required();
    }

    private static void run(ModuleEditor module) {
        StripDebug.run(module);
        Set<Constant> pinned = pinnedGlobals(module);
        for (GlobalValue global : module.globals()) {
            boolean hasSymbol = global instanceof GlobalVariable || global instanceof IrFunction;
            if (hasSymbol
                    && global.linkage().isLocal()
                    && !pinned.contains(global)
                    && !global.name().isEmpty()) {
                module.setName(global, "");
            }
            if (global instanceof IrFunction function && !function.isDeclaration()) {
                stripLocalNames(function, module);
            }
        }
    }

    private static void stripLocalNames(IrFunction function, ModuleEditor module) {
        for (Argument argument : function.arguments()) {
            if (!argument.name().isEmpty()) {
                module.setName(argument, "");
            }
        }
        for (BasicBlock block : function.blocks()) {
            if (!block.name().isEmpty()) {
                module.setName(block, "");
            }
        }
        for (IrInstruction instruction : function.instructions()) {
            if (!instruction.name().isEmpty()) {
                module.setName(instruction, "");
            }
        }
    }

    private static Set<Constant> pinnedGlobals(ModuleEditor module) {
        Set<Constant> pinned = new HashSet<>();
        for (String list : List.of("llvm.used", "llvm.compiler.used")) {
            for (Constant member : module.variable(list)
                    .flatMap(GlobalVariable::initializer)
                    .map(Constant::operands)
                    .orElse(List.of())) {
                while (member instanceof ConstantExpression cast) {
                    member = cast.operands().get(0);
                }
                pinned.add(member);
            }
        }
        return pinned;
    }
}
