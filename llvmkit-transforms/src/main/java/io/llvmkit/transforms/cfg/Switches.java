package io.llvmkit.transforms.cfg;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.SwitchInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.transforms.util.ControlFlow;
import io.llvmkit.transforms.util.DeadCode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers comparisons of one integer with constants into a switch, and removes the cases that a switch does not need. */
final class Switches {
    private static final int MAX_GATHERED = 64;

    /** A terminator that compares a value with constants. */
    private record Dispatch(Value value, List<SwitchInst.Case> cases, BasicBlock otherwise) {
        static @Nullable Dispatch of(Terminator terminator) {
            if (terminator instanceof SwitchInst choice && choice.caseCount() < MAX_GATHERED) {
                return new Dispatch(choice.condition(), choice.cases(), choice.defaultTarget());
            }
            if (terminator instanceof BranchInst branch
                    && branch.isConditional()
                    && branch.condition() instanceof IntCompareInst compare
                    && compare.predicate().isEquality()
                    && compare.right() instanceof IntConstant constant
                    && compare.hasOneUse()) {
                int equal = compare.predicate() == IntPredicate.EQ ? 0 : 1;
                return new Dispatch(
                        compare.left(),
                        List.of(new SwitchInst.Case(constant, branch.successor(equal))),
                        branch.successor(1 - equal));
            }
            return null;
        }
    }

    private Switches() {}

    /** Drops the cases that lead to the default or to undefined behaviour, and makes a branch of what has one or none. */
    static boolean prune(SwitchInst choice, Reshaping work) {
        BasicBlock otherwise = choice.defaultTarget();
        List<SwitchInst.Case> cases = new ArrayList<>(choice.cases());
        cases.removeIf(each -> each.target().equals(choice.defaultTarget()) || DeadEnds.isDeadEnd(each.target()));
        if (cases.size() <= 2 && !cases.isEmpty() && DeadEnds.isDeadEnd(otherwise)) {
            otherwise = cases.remove(cases.size() - 1).target();
        }
        if (choice.condition() instanceof SelectInst select) {
            BasicBlock ifTrue = ControlFlow.targetFor(choice, select.trueValue());
            BasicBlock ifFalse = ControlFlow.targetFor(choice, select.falseValue());
            if (ifTrue != null && ifFalse != null) {
                work.revisitSuccessors(choice.block());
                work.editor.replaceWithBranch(choice, select.condition(), ifTrue, ifFalse);
                DeadCode.eraseIfDead(select, work.editor);
                return true;
            }
        }
        if (cases.size() == choice.caseCount() && cases.size() > 1) {
            return false;
        }
        replace(choice, new Dispatch(choice.condition(), cases, otherwise), work);
        return true;
    }

    /** Takes over the cases of the block that a comparison falls through to, if that only compares the same value. */
    static boolean absorbComparison(Terminator terminator, Reshaping work) {
        Dispatch first = Dispatch.of(terminator);
        if (first == null) {
            return false;
        }
        BasicBlock block = terminator.block();
        BasicBlock next = first.otherwise;
        Terminator last = next.terminator();
        Dispatch second = Dispatch.of(last);
        if (second == null
                || !second.value.equals(first.value)
                || !ControlFlow.isOnlyEnteredFrom(next, block)
                || !holdsOnly(next, last)) {
            return false;
        }
        Set<BasicBlock> oldTargets = new HashSet<>(terminator.successors());
        for (BasicBlock target : last.successors()) {
            if (Reshaping.hasWidePhis(target)
                    || (oldTargets.contains(target) && !Reshaping.phisAgree(target, block, next))) {
                return false;
            }
        }
        Map<IntConstant, SwitchInst.Case> cases = new LinkedHashMap<>();
        first.cases.forEach(each -> cases.put(each.value(), each));
        second.cases.forEach(each -> cases.putIfAbsent(each.value(), each));
        List<BasicBlock> targets = new ArrayList<>(List.of(second.otherwise));
        cases.values().forEach(each -> targets.add(each.target()));
        for (BasicBlock target : targets) {
            if (oldTargets.add(target)) {
                target.phis().forEach(phi -> work.editor.addIncoming(phi, phi.valueFor(next), block));
            }
        }
        replace(terminator, new Dispatch(first.value, new ArrayList<>(cases.values()), second.otherwise), work);
        work.eraseOrphan(next);
        return true;
    }

    private static boolean holdsOnly(BasicBlock block, Terminator terminator) {
        IrInstruction first = block.instructions().first();
        return first.equals(terminator)
                || (terminator instanceof BranchInst
                        && first.equals(terminator.operand(0))
                        && first.next().orElseThrow().equals(terminator));
    }

    /** Turns a branch on {@code x == 1 || x == 5}, or on the opposite, into a switch. */
    static boolean fromDisjunction(BranchInst branch, Reshaping work) {
        return !(branch.condition() instanceof IntCompareInst)
                && (fromChain(branch, true, work) || fromChain(branch, false, work));
    }

    private static boolean fromChain(BranchInst branch, boolean isOr, Reshaping work) {
        Value value = null;
        Set<IntConstant> constants = new LinkedHashSet<>();
        List<Value> parts = new ArrayList<>(List.of(branch.condition()));
        for (int i = 0; i < parts.size(); i++) {
            if (!(parts.get(i) instanceof IrInstruction part) || !part.hasOneUse() || i > MAX_GATHERED) {
                return false;
            }
            if (part.is(isOr ? Opcode.OR : Opcode.AND)) {
                parts.addAll(part.operands());
            } else if (part instanceof SelectInst
                    && part.operand(isOr ? 1 : 2) instanceof IntConstant decided
                    && decided.isOne() == isOr) {
                parts.addAll(List.of(part.operand(0), part.operand(isOr ? 2 : 1)));
            } else if (part instanceof IntCompareInst compare
                    && compare.predicate() == (isOr ? IntPredicate.EQ : IntPredicate.NE)
                    && compare.right() instanceof IntConstant constant
                    && (value == null || value.equals(compare.left()))) {
                value = compare.left();
                constants.add(constant);
            } else {
                return false;
            }
        }
        if (value == null || constants.size() < 2) {
            return false;
        }
        List<SwitchInst.Case> cases = new ArrayList<>();
        constants.forEach(each -> cases.add(new SwitchInst.Case(each, branch.successor(isOr ? 0 : 1))));
        replace(branch, new Dispatch(value, cases, branch.successor(isOr ? 1 : 0)), work);
        return true;
    }

    private static void replace(Terminator old, Dispatch dispatch, Reshaping work) {
        Value condition = old.operand(0);
        work.revisitSuccessors(old.block());
        if (dispatch.cases.isEmpty()) {
            work.editor.replaceWithBranch(old, dispatch.otherwise);
        } else if (dispatch.cases.size() == 1) {
            SwitchInst.Case only = dispatch.cases.get(0);
            Value isEqual = work.before(old).icmp(IntPredicate.EQ, dispatch.value, only.value());
            work.editor.replaceWithBranch(old, isEqual, only.target(), dispatch.otherwise);
        } else {
            MetadataNode location = old.debugLocation().orElse(null);
            Terminator choice = work.editor.replaceTerminator(
                    old, end -> work.editor.builder(end).switchOn(dispatch.value, dispatch.otherwise, dispatch.cases));
            work.editor.setDebugLocation(choice, location);
        }
        DeadCode.eraseIfDead(condition, work.editor);
    }
}
