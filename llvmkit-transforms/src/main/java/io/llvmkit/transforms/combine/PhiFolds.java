package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.Opcode.BITCAST;
import static io.llvmkit.ir.spec.Opcode.TRUNC;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.CastInst;
import io.llvmkit.ir.CompareInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ExtractValueInst;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.transforms.util.Instructions;
import io.llvmkit.transforms.util.Merging;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Folds of phis: those that are dead, repeat another, only pass one value round, or merge like operations. */
final class PhiFolds {
    /** Wider phis are only simplified. */
    static final int MAX_INPUTS = 128;

    /** How many other phis are looked at. */
    private static final int MAX_PHIS = 16;

    private PhiFolds() {}

    static @Nullable Value fold(PhiInst phi, Combiner combiner) {
        if (phi.incomingCount() > MAX_INPUTS) {
            return null;
        }
        if (isDeadCycle(phi)) {
            return combiner.constants.poison(phi.type());
        }
        Value result = twin(phi);
        result = result != null ? result : onlyValue(phi);
        return result != null || phi.block().terminator().is(Opcode.CATCHSWITCH)
                ? result
                : sinkOperation(phi, combiner);
    }

    private static boolean isDeadCycle(PhiInst phi) {
        IrInstruction link = phi;
        for (int i = 0; i < MAX_PHIS && link.hasOneUse(); i++) {
            link = link.users().get(0);
            if (link.equals(phi)) {
                return true;
            }
            if (!(link instanceof PhiInst
                    || link instanceof GetElementPtrInst
                    || link instanceof CastInst
                    || (link instanceof BinaryInst && !link.opcode().isIntegerDivision()))) {
                return false;
            }
        }
        return false;
    }

    /** Returns a phi nearby that has the same inputs. */
    private static @Nullable Value twin(PhiInst phi) {
        IrInstruction other = phi.block().instructions().first();
        for (int i = 0; i < MAX_PHIS && other instanceof PhiInst twin; i++) {
            boolean isSame = !twin.equals(phi) && twin.flagMask() == phi.flagMask();
            for (int input = 0; isSame && input < phi.incomingCount(); input++) {
                isSame = twin.incomingValue(input).equals(phi.incomingValue(input))
                        && twin.incomingBlock(input).equals(phi.incomingBlock(input));
            }
            if (isSame) {
                return twin;
            }
            other = twin.next().orElse(null);
        }
        return null;
    }

    /** Returns the one value that enters a web of phis. */
    private static @Nullable Value onlyValue(PhiInst phi) {
        List<PhiInst> web = new ArrayList<>(List.of(phi));
        Value only = null;
        for (int next = 0; next < web.size(); next++) {
            PhiInst member = web.get(next);
            if (web.size() > MAX_PHIS || member.incomingCount() > MAX_PHIS) {
                return null;
            }
            for (int i = 0; i < member.incomingCount(); i++) {
                Value input = member.incomingValue(i);
                if (input instanceof PhiInst other) {
                    if (!web.contains(other)) {
                        web.add(other);
                    }
                } else if (only == null) {
                    only = input;
                } else if (!only.equals(input)) {
                    return null;
                }
            }
        }
        return only;
    }

    /** Merges the operands of like operations, if they differ in just one, and does the operation after the phi. */
    private static @Nullable Value sinkOperation(PhiInst phi, Combiner combiner) {
        if (!(phi.incomingValue(0) instanceof NonTerminator first) || !canSink(first)) {
            return null;
        }
        int differing = -1;
        for (int i = 0; i < phi.incomingCount(); i++) {
            if (!(phi.incomingValue(i) instanceof NonTerminator other && other.hasOneUse())
                    || !Instructions.isSameOperation(first, other)) {
                return null;
            }
            for (int operand = 0; operand < first.operandCount(); operand++) {
                if (!first.operand(operand).equals(other.operand(operand))) {
                    if (differing >= 0 && differing != operand) {
                        return null;
                    }
                    differing = operand;
                }
            }
        }
        if (!canMerge(first, Math.max(differing, 0), phi)) {
            return null;
        }
        return sink(phi, first, Math.max(differing, 0), combiner);
    }

    private static boolean canSink(NonTerminator operation) {
        return (operation instanceof BinaryInst && !operation.opcode().isIntegerDivision())
                || operation instanceof CompareInst
                || operation instanceof GetElementPtrInst
                || operation instanceof ExtractValueInst
                || (operation instanceof CastInst && !operation.is(TRUNC) && !operation.is(BITCAST));
    }

    /** Constants and allocas say more where they are, and an operand from the phi's block would be that of another round. */
    private static boolean canMerge(NonTerminator first, int differing, PhiInst phi) {
        for (int operand = 0; operand < first.operandCount(); operand++) {
            if (operand != differing
                    && first.operand(operand) instanceof IrInstruction common
                    && common.block().equals(phi.block())) {
                return false;
            }
        }
        ControlFlowGraph graph = ControlFlowGraph.ANALYSIS.get(phi.function());
        for (int i = 0; i < phi.incomingCount(); i++) {
            Value input = ((IrInstruction) phi.incomingValue(i)).operand(differing);
            if (input instanceof Constant
                    || input instanceof AllocaInst
                    || !Instructions.fitsPhi(input)
                    || !graph.isReachable(phi.incomingBlock(i))) {
                return false;
            }
        }
        return true;
    }

    private static Value sink(PhiInst phi, NonTerminator first, int differing, Combiner combiner) {
        PhiInst merged = combiner.before(phi).phi(first.operand(differing).type());
        NonTerminator sunk = combiner.editor.copy(first, InsertionPoint.afterPhis(phi.block()));
        for (int i = 0; i < phi.incomingCount(); i++) {
            IrInstruction input = (IrInstruction) phi.incomingValue(i);
            combiner.editor.addIncoming(merged, input.operand(differing), phi.incomingBlock(i));
            Merging.combine(sunk, input, combiner.editor);
        }
        combiner.editor.setOperand(sunk, differing, merged);
        combiner.worklist.add(sunk);
        return sunk;
    }
}
