package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.AggregateConstant;
import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.Argument;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ConstantExpression;
import io.llvmkit.ir.FloatConstant;
import io.llvmkit.ir.FreezeInst;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Placeholder;
import io.llvmkit.ir.PoisonConstant;
import io.llvmkit.ir.SplatConstant;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.Speculation;
import io.llvmkit.ir.spec.AttachmentKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Proves that a value is not {@code undef} or poison, and that poison in one value means poison in another. */
final class Definedness {
    private static final int MAX_DEPTH = 6;
    private static final int MAX_STEPS = 64;
    private static final int MAX_SCAN = 32;

    /** What is to be ruled out. */
    enum Kind {
        UNDEF,
        POISON,
        EITHER
    }

    private final Kind kind;
    private final boolean readsUses;
    private int steps;

    private Definedness(Kind kind, boolean readsUses) {
        this.kind = kind;
        this.readsUses = readsUses;
    }

    static boolean isNever(Kind kind, Value value) {
        return new Definedness(kind, true).isNever(value, 0);
    }

    /** A cheaper test, which looks only at how a value is made and not at the code that follows it. */
    static boolean isNeverByConstruction(Kind kind, Value value) {
        return new Definedness(kind, false).isNever(value, 0);
    }

    private boolean isNever(Value value, int depth) {
        if (depth > MAX_DEPTH || steps++ > MAX_STEPS) {
            return false;
        }
        if (value instanceof Constant constant) {
            return isNeverInConstant(constant, depth);
        }
        if (isStatedDefined(value)) {
            return true;
        }
        if (value instanceof IrInstruction instruction
                && !Poison.canCreate(instruction, kind != Kind.UNDEF, true)
                && holdsOfOperands(instruction, depth)) {
            return true;
        }
        return readsUses
                && depth <= 1
                && value instanceof LocalValue local
                && isUndefinedBehaviorIf(local, kind == Kind.POISON);
    }

    private boolean holdsOfOperands(IrInstruction instruction, int depth) {
        for (Value operand : instruction instanceof CallSite call ? call.arguments() : instruction.operands()) {
            if (!(instruction instanceof PhiInst && operand.equals(instruction)) && !isNever(operand, depth + 1)) {
                return false;
            }
        }
        return true;
    }

    private boolean isNeverInConstant(Constant constant, int depth) {
        if (constant.isUndefOrPoison()) {
            return kind == (constant instanceof PoisonConstant ? Kind.UNDEF : Kind.POISON);
        }
        if (constant instanceof ConstantExpression expression) {
            boolean isPlain = expression.flags().isEmpty()
                    && switch (expression.opcode()) {
                        case EXTRACTELEMENT, INSERTELEMENT, SHUFFLEVECTOR, ADDRSPACECAST -> false;
                        default -> true;
                    };
            if (!isPlain && kind != Kind.UNDEF) {
                return false;
            }
        } else if (!(constant instanceof AggregateConstant || constant instanceof SplatConstant)) {
            return true;
        }
        return constant.operands().stream()
                .allMatch(part ->
                        part instanceof IntConstant || part instanceof FloatConstant || isNever(part, depth + 1));
    }

    private static boolean isStatedDefined(Value value) {
        if (value instanceof Argument argument) {
            return Poison.needsDefinedValue(argument::hasAttribute);
        }
        if (value instanceof CallSite call) {
            return Poison.needsDefinedValue(call::hasResultAttribute);
        }
        if (value instanceof LoadInst load) {
            return load.attachment(AttachmentKind.NOUNDEF).isPresent()
                    || load.attachment(AttachmentKind.DEREFERENCEABLE).isPresent()
                    || load.attachment(AttachmentKind.DEREFERENCEABLE_OR_NULL).isPresent();
        }
        return value instanceof FreezeInst || value instanceof AllocaInst;
    }

    /** Returns whether the code that is sure to run after a value's definition cannot bear it to be poison, or undef too. */
    static boolean isUndefinedBehaviorIf(LocalValue value, boolean poisonOnly) {
        if (value instanceof Terminator
                || value instanceof Placeholder
                || (value instanceof IrInstruction own && own.isDetached())) {
            return false;
        }
        BasicBlock block = value instanceof IrInstruction own
                ? own.block()
                : value.function().entryBlock();
        Optional<IrInstruction> next = value instanceof IrInstruction own ? own.next() : block.firstNonPhi();
        List<Value> tainted = new ArrayList<>(List.of(value));
        List<BasicBlock> seen = new ArrayList<>(List.of(block));
        for (int step = 0; step < MAX_SCAN && next.isPresent(); step++) {
            IrInstruction at = next.get();
            boolean spreads = false;
            for (int i = 0; i < Math.min(at.operandCount(), MAX_SCAN); i++) {
                if (tainted.contains(at.operand(i))) {
                    if (Poison.isUndefinedBehavior(at, i, poisonOnly)) {
                        return true;
                    }
                    spreads |= poisonOnly && Poison.propagates(at, i);
                }
            }
            if (spreads) {
                tainted.add(at);
            }
            if (!Speculation.alwaysContinues(at)) {
                return false;
            }
            next = at.next();
            if (at instanceof BranchInst branch && !branch.isConditional() && !seen.contains(branch.target())) {
                seen.add(branch.target());
                next = branch.target().firstNonPhi();
            }
        }
        return false;
    }

    static boolean impliesPoison(Value assumed, Value value, int depth) {
        if (isNever(Kind.POISON, assumed) || flowsInto(assumed, value, 0)) {
            return true;
        }
        // Poison that an instruction cannot make itself has come from one of its operands.
        return depth < 2
                && assumed instanceof IrInstruction instruction
                && !(instruction instanceof PhiInst)
                && !Poison.canCreate(instruction, true, true)
                && instruction.operands().stream().allMatch(operand -> impliesPoison(operand, value, depth + 1));
    }

    private static boolean flowsInto(Value source, Value value, int depth) {
        if (source.equals(value)) {
            return true;
        }
        if (depth < 3 && value instanceof IrInstruction instruction) {
            for (int i = 0; i < instruction.operandCount(); i++) {
                if (Poison.propagates(instruction, i) && flowsInto(source, instruction.operand(i), depth + 1)) {
                    return true;
                }
            }
        }
        return false;
    }
}
