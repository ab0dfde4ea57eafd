package io.llvmkit.transforms.bits;

import static io.llvmkit.ir.spec.Opcode.AND;
import static io.llvmkit.ir.spec.Opcode.OR;
import static io.llvmkit.ir.spec.Opcode.SEXT;
import static io.llvmkit.ir.spec.Opcode.XOR;
import static io.llvmkit.transforms.simplify.Patterns.termOf;
import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.AttributeList;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.ValueSet;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.analysis.value.DemandedBits;
import io.llvmkit.ir.analysis.value.ValueTracking;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.simplify.Patterns.Term;
import io.llvmkit.transforms.util.DeadCode;
import io.llvmkit.transforms.util.Instructions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plans edits that keep the demanded bits of every value, and then makes them all, since the first edit ends the analysis.
 * Each instruction gets the first edit that is planned for it.
 */
final class BitEdits {
    private record Candidate(NonTerminator instruction, ApInt demanded) {}

    private record Edit(NonTerminator instruction, Supplier<Value> replacement) {}

    private final IrFunction function;
    private final BodyEditor editor;
    private final List<Candidate> candidates = new ArrayList<>();
    private final List<Edit> edits = new ArrayList<>();
    private final ValueSet partlyDemanded;
    private final ValueSet planned;

    BitEdits(IrFunction function, BodyEditor editor) {
        this.function = function;
        this.editor = editor;
        this.partlyDemanded = new ValueSet(function);
        this.planned = new ValueSet(function);
        DemandedBits demand = DemandedBits.ANALYSIS.get(function);
        for (BasicBlock block : ControlFlowGraph.ANALYSIS.get(function).reversePostOrder()) {
            for (IrInstruction each : block.instructions()) {
                if (each instanceof NonTerminator instruction) {
                    note(instruction, demand);
                }
            }
        }
    }

    private void note(NonTerminator instruction, DemandedBits demand) {
        int width = widthOf(instruction);
        if (width > 0) {
            ApInt demanded = demand.isDead(instruction) ? ApInt.zero(width) : demand.of(instruction);
            if (!demanded.isAllOnes()) {
                partlyDemanded.add(instruction);
                candidates.add(new Candidate(instruction, demanded));
            }
        } else if (demand.isDead(instruction)) {
            // It demands nothing of its operands, so it must go before they change: a dead load could fault.
            plan(instruction, () -> editor.constants().poison(instruction.type()));
        }
    }

    BitEdits useKnownBits() {
        ValueTracking tracking = ValueTracking.of(function);
        for (Candidate candidate : candidates) {
            NonTerminator instruction = candidate.instruction;
            KnownBits known = tracking.knownBits(instruction);
            if (candidate.demanded.isSubsetOf(known.zeros().or(known.ones()))) {
                plan(instruction, () -> constant(instruction, known.ones().and(candidate.demanded)));
            }
        }
        return this;
    }

    BitEdits dropIdleWork() {
        for (Candidate candidate : candidates) {
            NonTerminator instruction = candidate.instruction;
            ApInt demanded = candidate.demanded;
            Term term = bitwiseTerm(instruction);
            if (demanded.isZero()) {
                plan(instruction, () -> constant(instruction, demanded));
            } else if (instruction.is(SEXT) && demanded.activeBits() <= widthOf(instruction.operand(0))) {
                plan(instruction, () -> builder(instruction).zext(instruction.operand(0), instruction.type()));
            } else if (term != null
                    && !demanded.intersects(instruction.is(AND) ? term.c().not() : term.c())) {
                plan(instruction, () -> instruction.operand(0));
            }
        }
        return this;
    }

    BitEdits shrinkConstants() {
        for (Candidate candidate : candidates) {
            NonTerminator instruction = candidate.instruction;
            Term term = bitwiseTerm(instruction);
            if (term != null && !term.c().isAllOnes() && !term.c().isSubsetOf(candidate.demanded)) {
                Constant smaller = constant(instruction, term.c().and(candidate.demanded));
                plan(
                        instruction,
                        () -> builder(instruction).binary(instruction.opcode(), instruction.operand(0), smaller));
            }
        }
        return this;
    }

    void apply() {
        dropPromises();
        for (Edit edit : edits) {
            // Debug records are left out: a variable would show bits that it never had.
            if (edit.instruction.isUsed() && Instructions.fitsPhi(edit.instruction)) {
                editor.replaceUses(edit.instruction, edit.replacement.get(), use -> true);
            }
        }
        for (int i = edits.size() - 1; i >= 0; i--) {
            DeadCode.eraseIfDead(edits.get(i).instruction, editor);
        }
    }

    /** What follows from a changed value may now wrap, or leave its range, in bits that nothing demands. */
    private void dropPromises() {
        ValueSet seen = new ValueSet(function);
        List<IrInstruction> changed = new ArrayList<>();
        edits.forEach(edit -> changed.add(edit.instruction));
        while (!changed.isEmpty()) {
            for (IrInstruction user : changed.remove(changed.size() - 1).users()) {
                if (seen.add(user)) {
                    dropPromises(user);
                    if (partlyDemanded.contains(user)) {
                        changed.add(user);
                    }
                }
            }
        }
    }

    private void dropPromises(IrInstruction user) {
        if (widthOf(user) == 0 || !DeadCode.isRemovable(user)) {
            return;
        }
        editor.setFlagMask(user, 0);
        if (user instanceof CallInst call && call.intrinsic().isPresent()) {
            editor.setAttachment(call, AttachmentKind.RANGE, null);
            AttributeList list = call.attributes();
            for (int i = list.parameterLimit() - 1; i >= 0; i--) {
                list = list.withParameter(i, list.parameter(i).without(AttributeKind.RANGE));
            }
            editor.setAttributes(call, list.withResult(list.result().without(AttributeKind.RANGE)));
        }
    }

    private void plan(NonTerminator instruction, Supplier<Value> replacement) {
        if (DeadCode.isRemovable(instruction) && !Instructions.isMustTail(instruction) && planned.add(instruction)) {
            edits.add(new Edit(instruction, replacement));
        }
    }

    private static @Nullable Term bitwiseTerm(IrInstruction instruction) {
        return instruction.is(AND) || instruction.is(OR) || instruction.is(XOR) ? termOf(instruction) : null;
    }

    private Constant constant(Value like, ApInt value) {
        return editor.constants().intOrSplat(like.type(), value);
    }

    private IrBuilder builder(IrInstruction place) {
        IrBuilder builder = editor.builder(InsertionPoint.before(place));
        builder.setDebugLocation(place.debugLocation().orElse(null));
        return builder;
    }
}
