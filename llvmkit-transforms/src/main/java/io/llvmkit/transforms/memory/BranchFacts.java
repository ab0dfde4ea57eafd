package io.llvmkit.transforms.memory;

import static java.util.Objects.requireNonNull;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.BlockMap;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CompareInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.SwitchInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.ValueMap;
import io.llvmkit.ir.analysis.memory.Pointers;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.transforms.util.Instructions;
import java.util.ArrayList;
import java.util.List;

/** The constants that values are known to equal at a place in the dominator tree, from the branches that lead there. */
final class BranchFacts {
    /** How many parts of one condition are learnt from. */
    private static final int MAX_PARTS = 8;

    private final Expressions expressions;
    private final BodyEditor editor;
    private final ValueMap<Constant> known;
    private final BlockMap<IntConstant> caseValues;
    private final List<LocalValue> learnt = new ArrayList<>();
    private int budget;

    BranchFacts(IrFunction function, Expressions expressions, BodyEditor editor) {
        this.expressions = expressions;
        this.editor = editor;
        this.known = new ValueMap<>(function);
        this.caseValues = new BlockMap<>(function);
    }

    int size() {
        return learnt.size();
    }

    /** Forgets all but the first facts. */
    void truncate(int size) {
        while (learnt.size() > size) {
            known.remove(learnt.remove(learnt.size() - 1));
        }
    }

    /** Learns from the only edge into a block. */
    void enter(BasicBlock block, Terminator from) {
        budget = MAX_PARTS;
        if (from instanceof BranchInst branch && branch.isConditional()) {
            learn(
                    branch.condition(),
                    editor.constants().bool(branch.trueTarget().equals(block)));
        } else if (from instanceof SwitchInst choice && !choice.defaultTarget().equals(block)) {
            if (!caseValues.containsKey(block)) {
                choice.cases().forEach(each -> caseValues.put(each.target(), each.value()));
            }
            learn(choice.condition(), requireNonNull(caseValues.get(block)));
        }
    }

    /** Puts the constants in for the operands of an instruction other than a phi. */
    void substitute(IrInstruction instruction) {
        for (int i = learnt.isEmpty() ? -1 : instruction.operandCount() - 1; i >= 0; i--) {
            Constant constant = known.get(instruction.operand(i));
            if (constant != null && Instructions.fitsPhi(instruction.operand(i))) {
                editor.setOperand(instruction, i, constant);
            }
        }
    }

    private void learn(Value value, Constant constant) {
        if (--budget < 0 || !(value instanceof LocalValue local) || known.containsKey(value)) {
            return;
        }
        if (!local.hasOneUse()) {
            known.put(local, constant);
            learnt.add(local);
        }
        if (!value.type().equals(IntegerType.I1)) {
            return;
        }
        boolean holds = constant.isOne();
        if (value instanceof CompareInst compare) {
            expressions.add(compare, constant);
            // Equal pointers may still differ in what they may reach, unless they are null.
            if (compare instanceof IntCompareInst test
                    && test.predicate() == (holds ? IntPredicate.EQ : IntPredicate.NE)
                    && test.right() instanceof Constant right
                    && (right instanceof IntConstant || (right.isZero() && isNullUnusable(test)))) {
                learn(test.left(), right);
            }
        } else if (value instanceof BinaryInst both && both.is(holds ? Opcode.AND : Opcode.OR)) {
            learn(both.left(), constant);
            learn(both.right(), constant);
        } else if (value instanceof SelectInst select
                && (holds ? select.falseValue() : select.trueValue())
                        .equals(editor.constants().bool(!holds))) {
            learn(select.condition(), constant);
            learn(holds ? select.trueValue() : select.falseValue(), constant);
        }
    }

    private static boolean isNullUnusable(IntCompareInst test) {
        return test.left().type() instanceof PointerType type
                && !(test.left() instanceof AllocaInst)
                && !Pointers.isNullValid(test.function(), type.addressSpace());
    }
}
