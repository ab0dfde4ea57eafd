package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.InstructionFlag.NSW;
import static io.llvmkit.ir.spec.InstructionFlag.NUW;
import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.Constants;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.value.ValueTracking;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.simplify.Simplifier;
import io.llvmkit.transforms.simplify.Worklist;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the folds of one function share: the worklist, the simplifier, and short ways to make instructions.
 *
 * <p>A fold answers as a {@link Worklist.Rule} does, and makes nothing unless it succeeds. It may use a value more often
 * than the original did only if that is a constant, since each use of {@code undef} may differ.
 */
final class Combiner {
    static final int NO_WRAP = NUW.mask() | NSW.mask();

    /** A family of folds. */
    interface Fold {
        @Nullable
        Value apply(IrInstruction instruction, Combiner combiner);
    }

    /** What lies between these two is new. */
    private record Gap(@Nullable IrInstruction start, IrInstruction end) {}

    final BodyEditor editor;
    final Constants constants;
    final Simplifier simplifier;
    final Worklist worklist;
    private final Fold fold;
    private final List<Gap> gaps = new ArrayList<>();
    private IrInstruction current;
    private @Nullable IrBuilder builder;

    Combiner(IrFunction function, BodyEditor editor, Fold fold) {
        this.editor = editor;
        this.constants = editor.constants();
        this.simplifier = Simplifier.withFixedEdges(function);
        this.worklist = new Worklist(function, editor);
        this.fold = fold;
        this.current = function.entryBlock().terminator();
    }

    void drain() {
        worklist.drain(this::visit);
    }

    ValueTracking tracking() {
        return simplifier.tracking();
    }

    /** Returns the builder, placed before the instruction that is being folded. */
    IrBuilder build() {
        return before(current);
    }

    /** Returns the builder, placed before any instruction. */
    IrBuilder before(IrInstruction place) {
        if (gaps.isEmpty() || !gaps.get(gaps.size() - 1).end.equals(place)) {
            gaps.add(new Gap(place.previous().orElse(null), place));
        }
        if (builder == null) {
            builder = editor.builder(InsertionPoint.before(place));
        } else {
            builder.moveTo(InsertionPoint.before(place));
        }
        builder.setDebugLocation(current.debugLocation().orElse(null));
        return builder;
    }

    Constant constant(Value like, ApInt value) {
        return constants.intOrSplat(like.type(), value);
    }

    Value binary(Opcode opcode, Value left, Value right) {
        return build().binary(opcode, left, right);
    }

    Value binary(Opcode opcode, Value left, ApInt right) {
        return binary(opcode, left, constant(left, right));
    }

    Value shift(Opcode opcode, Value value, int amount) {
        return binary(opcode, value, ApInt.ofUnsigned(widthOf(value), amount));
    }

    Value compare(IntPredicate predicate, Value left, Value right) {
        return build().icmp(predicate, left, right);
    }

    Value compare(IntPredicate predicate, Value left, ApInt right) {
        return compare(predicate, left, constant(left, right));
    }

    Value intrinsic(String name, Value... arguments) {
        return build().intrinsic(Intrinsic.named(name), arguments);
    }

    /** Gives flags to what was just made, unless that was folded to a constant. */
    Value flagged(Value made, int flags) {
        if (flags != 0 && made instanceof IrInstruction instruction) {
            editor.setFlagMask(instruction, flags);
        }
        return made;
    }

    /** Erases an unused instruction, and returns what a fold answers for that. */
    Value erase(NonTerminator instruction) {
        queueNew();
        worklist.erase(instruction);
        return instruction;
    }

    private @Nullable Value visit(IrInstruction instruction) {
        Value result = simplifier.simplify(instruction);
        if (result != null) {
            return result;
        }
        current = instruction;
        result = fold.apply(instruction, this);
        if (result == null || result.equals(instruction)) {
            queueNew();
            return result;
        }
        boolean isNew = !gaps.isEmpty() && result instanceof IrInstruction made && !made.isUsed();
        String name = isNew ? instruction.name() : "";
        queueNew();
        worklist.replace((NonTerminator) instruction, result);
        if (!name.isEmpty()) {
            editor.setName((LocalValue) result, name);
        }
        return instruction;
    }

    private void queueNew() {
        for (Gap gap : gaps) {
            IrInstruction made = gap.end.previous().orElse(null);
            for (;
                    made != null && !made.equals(gap.start);
                    made = made.previous().orElse(null)) {
                worklist.add(made);
            }
        }
        gaps.clear();
    }
}
