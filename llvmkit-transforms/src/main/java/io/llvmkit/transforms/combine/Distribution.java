package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.Opcode.BITCAST;
import static io.llvmkit.ir.spec.Opcode.SEXT;
import static io.llvmkit.ir.spec.Opcode.ZEXT;
import static io.llvmkit.transforms.simplify.Patterns.isBool;
import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CastInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.analysis.memory.Speculation;
import io.llvmkit.support.number.ApInt;
import org.jspecify.annotations.Nullable;

/** Moves a cast, or an operation with a constant, into the inputs of a select or a phi, where it simplifies. */
final class Distribution {
    private Distribution() {}

    static @Nullable Value fold(NonTerminator operation, Combiner combiner) {
        int index = operation.operandCount() == 2 && operation.operand(0) instanceof Constant ? 1 : 0;
        if (!(operation.operand(index) instanceof IrInstruction choice)
                || (operation.operandCount() == 2 && !(operation.operand(1 - index) instanceof Constant))
                || (operation.opcode().isIntegerDivision() && !Speculation.isSafeToSpeculate(operation))
                || operation.is(BITCAST)) {
            return null;
        }
        if (choice instanceof SelectInst select) {
            return intoSelect(operation, index, select, combiner);
        }
        if (choice instanceof PhiInst phi) {
            return intoPhi(operation, index, phi, combiner);
        }
        return choice instanceof CastInst cast && (cast.is(ZEXT) || cast.is(SEXT)) && isBool(cast.value())
                ? intoExtendedBoolean(operation, index, cast, combiner)
                : null;
    }

    private static @Nullable Value intoSelect(
            NonTerminator operation, int index, SelectInst select, Combiner combiner) {
        Value ifTrue = simplified(operation, index, select.trueValue(), combiner);
        Value ifFalse = simplified(operation, index, select.falseValue(), combiner);
        boolean pays = (ifTrue != null && ifFalse != null)
                || ((ifTrue != null || ifFalse != null) && select.hasOneUse() && operation instanceof IntCompareInst);
        if (!pays) {
            return null;
        }
        ifTrue = ifTrue != null ? ifTrue : copy(operation, index, select.trueValue(), operation, combiner);
        ifFalse = ifFalse != null ? ifFalse : copy(operation, index, select.falseValue(), operation, combiner);
        return combiner.build().select(select.condition(), ifTrue, ifFalse);
    }

    private static @Nullable Value intoExtendedBoolean(
            NonTerminator operation, int index, CastInst cast, Combiner combiner) {
        int width = widthOf(cast);
        Value set = combiner.constant(cast, cast.is(ZEXT) ? ApInt.one(width) : ApInt.allOnes(width));
        Value ifTrue = simplified(operation, index, set, combiner);
        Value ifFalse = simplified(operation, index, combiner.constants.zero(cast.type()), combiner);
        return ifTrue == null || ifFalse == null ? null : combiner.build().select(cast.value(), ifTrue, ifFalse);
    }

    /** One input that does not simplify gets the operation at the end of its block, unless that closes a loop. */
    private static @Nullable Value intoPhi(NonTerminator operation, int index, PhiInst phi, Combiner combiner) {
        int count = phi.incomingCount();
        if (count > PhiFolds.MAX_INPUTS || !phi.hasOneUse() || !phi.block().equals(operation.block())) {
            return null;
        }
        @Nullable Value[] inputs = new Value[count];
        boolean hasCopy = false;
        for (int i = 0; i < count; i++) {
            inputs[i] = simplified(operation, index, phi.incomingValue(i), combiner);
            if (inputs[i] == null) {
                if (hasCopy || !leadsOnlyForwardTo(phi.incomingBlock(i), phi.block())) {
                    return null;
                }
                hasCopy = true;
            }
        }
        PhiInst result = combiner.before(phi).phi(operation.type());
        for (int i = 0; i < count; i++) {
            BasicBlock from = phi.incomingBlock(i);
            Value input = inputs[i];
            if (input == null) {
                input = copy(operation, index, phi.incomingValue(i), from.terminator(), combiner);
            }
            combiner.editor.addIncoming(result, input, from);
        }
        return result;
    }

    private static boolean leadsOnlyForwardTo(BasicBlock from, BasicBlock to) {
        ControlFlowGraph graph = ControlFlowGraph.ANALYSIS.get(from.function());
        return from.terminator() instanceof BranchInst branch
                && !branch.isConditional()
                && graph.isReachable(from)
                && graph.reversePostOrderIndex(from) < graph.reversePostOrderIndex(to);
    }

    private static @Nullable Value simplified(NonTerminator operation, int index, Value input, Combiner combiner) {
        if (operation instanceof CastInst) {
            return combiner.simplifier.cast(operation.opcode(), input, operation.type());
        }
        Value left = index == 0 ? input : operation.operand(0);
        Value right = index == 0 ? operation.operand(1) : input;
        return operation instanceof IntCompareInst compare
                ? combiner.simplifier.compare(compare.predicate(), left, right)
                : combiner.simplifier.binary(operation.opcode(), left, right);
    }

    private static Value copy(NonTerminator operation, int index, Value input, IrInstruction place, Combiner combiner) {
        NonTerminator copy =
                combiner.editor.copy(operation, combiner.before(place).position());
        combiner.editor.setOperand(copy, index, input);
        return copy;
    }
}
