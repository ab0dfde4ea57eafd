package io.llvmkit.transforms.combine;

import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.CastInst;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ExtractValueInst;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.InsertValueInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.StoreInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites instructions into fewer, cheaper or more canonical ones, after all that {@code instsimplify} does. It changes no
 * edge, but may swap the two of a branch.
 *
 * <p>In canonical form a constant is the right operand, an ordering against a constant is strict, a constant is added and
 * not subtracted, and a constant offset is a {@code getelementptr} of bytes.
 */
public final class InstCombine {
    private InstCombine() {}

    /** Returns the pass {@code instcombine}. */
    public static Transform pass() {
        return Pass.reshapeCfg("instcombine", InstCombine::run).parallelSafe();
    }

    private static void run(IrFunction function, CfgEditor editor) {
        Combiner combiner = new Combiner(function, editor, InstCombine::fold);
        combiner.drain();
        MemoryFolds.eraseUnreadAllocas(function, combiner);
        combiner.drain();
        // These end the analyses that the others ask, so they come last.
        for (BasicBlock block : ControlFlowGraph.ANALYSIS.get(function).reversePostOrder()) {
            BranchFolds.fold(block.terminator(), editor);
        }
    }

    private static @Nullable Value fold(IrInstruction instruction, Combiner combiner) {
        if (instruction instanceof BinaryInst binary) {
            return binary(binary, combiner);
        }
        if (instruction instanceof CastInst cast) {
            Value result = CastFolds.fold(cast, combiner);
            return result != null ? result : Distribution.fold(cast, combiner);
        }
        return switch (instruction.opcode()) {
            case ICMP -> CompareFolds.fold((IntCompareInst) instruction, combiner);
            case SELECT -> SelectFolds.fold((SelectInst) instruction, combiner);
            case PHI -> PhiFolds.fold((PhiInst) instruction, combiner);
            case GETELEMENTPTR -> AddressFolds.fold((GetElementPtrInst) instruction, combiner);
            case STORE -> MemoryFolds.store((StoreInst) instruction, combiner);
            case CALL -> CallFolds.fold((CallInst) instruction, combiner);
            case EXTRACTVALUE -> AggregateFolds.extract((ExtractValueInst) instruction, combiner);
            case INSERTVALUE -> AggregateFolds.insert((InsertValueInst) instruction, combiner);
            default -> null;
        };
    }

    private static @Nullable Value binary(BinaryInst binary, Combiner combiner) {
        if (binary.left() instanceof Constant
                && !(binary.right() instanceof Constant)
                && binary.opcode().isCommutative()) {
            combiner.editor.swapOperands(binary);
            return binary;
        }
        Value result = switch (binary.opcode()) {
            case ADD -> SumFolds.add(binary, combiner);
            case SUB -> SumFolds.sub(binary, combiner);
            case MUL -> ProductFolds.mul(binary, combiner);
            case UDIV, UREM -> ProductFolds.unsignedDivision(binary, combiner);
            case SDIV, SREM -> ProductFolds.signedDivision(binary, combiner);
            case SHL, LSHR, ASHR -> ShiftFolds.fold(binary, combiner);
            case AND, OR, XOR -> BitwiseFolds.fold(binary, combiner);
            default -> null;
        };
        return result != null || widthOf(binary) == 0 ? result : Distribution.fold(binary, combiner);
    }
}
