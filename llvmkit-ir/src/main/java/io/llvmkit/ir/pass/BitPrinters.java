package io.llvmkit.ir.pass;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.analysis.value.DemandedBits;
import io.llvmkit.ir.analysis.value.ValueTracking;
import io.llvmkit.ir.type.IntegerType;

/** The text of {@code print<known-bits>} and {@code print<demanded-bits>}: the function, the value, and its bits from the highest. */
final class BitPrinters {
    private BitPrinters() {}

    static void knownBits(IrFunction function, StringBuilder out) {
        ControlFlowGraph graph = ControlFlowGraph.ANALYSIS.get(function);
        String name = function.toNameString();
        ValueTracking.ANALYSIS.get(function).forEachKnownBits((instruction, known) -> {
            if (graph.isReachable(instruction.block())) {
                row(name, instruction, known, out);
            }
        });
    }

    static void demandedBits(IrFunction function, StringBuilder out) {
        DemandedBits demanded = DemandedBits.ANALYSIS.get(function);
        String name = function.toNameString();
        for (IrInstruction instruction : function.instructions()) {
            if (instruction.type().scalarType() instanceof IntegerType) {
                row(name, instruction, KnownBits.constant(demanded.of(instruction)), out);
            }
        }
    }

    private static void row(String function, IrInstruction instruction, KnownBits bits, StringBuilder out) {
        out.append(function)
                .append('\t')
                .append(instruction.toNameString())
                .append('\t')
                .append(bits)
                .append('\n');
    }
}
