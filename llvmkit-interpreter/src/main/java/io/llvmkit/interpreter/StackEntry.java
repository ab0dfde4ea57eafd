package io.llvmkit.interpreter;

import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.spec.NodeKind;
import java.util.Optional;

/**
 * One level of the guest's call stack.
 *
 * @param instruction what was running at that level
 */
public record StackEntry(IrInstruction instruction) {
    /** Returns {@code FILE:LINE:COLUMN} in the program's own source, if there is debug info. */
    public Optional<String> sourceLocation() {
        return instruction
                .debugLocation()
                .filter(node -> node.kind() == NodeKind.DI_LOCATION)
                .map(location -> {
                    String file = location.node("scope")
                            .flatMap(scope -> scope.kind() == NodeKind.DI_SUBPROGRAM
                                            || scope.kind() == NodeKind.DI_LEXICAL_BLOCK
                                            || scope.kind() == NodeKind.DI_LEXICAL_BLOCK_FILE
                                    ? scope.node("file")
                                    : Optional.empty())
                            .filter(node -> node.kind() == NodeKind.DI_FILE)
                            .map(node -> node.string("filename"))
                            .orElse(instruction.module().sourceFileName());
                    return file + ":" + location.number("line") + ":" + location.number("column");
                });
    }

    /** Returns the function, the source location if there is one, and the instruction. */
    @Override
    public String toString() {
        return place() + ": " + instruction.toString().strip();
    }

    String place() {
        return Globals.nameOf(instruction.function())
                + sourceLocation().map(location -> " at " + location).orElse("");
    }
}
