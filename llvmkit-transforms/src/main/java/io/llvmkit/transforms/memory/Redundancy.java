package io.llvmkit.transforms.memory;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BlockMap;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.InlineAsm;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.StoreInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.ValueSet;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.analysis.DominatorTree;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.transforms.simplify.Simplifier;
import io.llvmkit.transforms.util.DeadCode;
import io.llvmkit.transforms.util.Instructions;
import io.llvmkit.transforms.util.Merging;
import io.llvmkit.transforms.util.SsaUpdater;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The passes {@code early-cse} and {@code gvn}. In one walk of the dominator tree they simplify instructions, replace those
 * that repeat an operation or a call that writes nothing, use what branches say of their conditions, replace loads of what is
 * known, and erase stores of what is there already. They change no edge, and add no load.
 *
 * <p>{@code early-cse} looks a short way back for one access that tells what a load gives. {@code gvn} looks further, and joins
 * the values of several with phis.
 */
public final class Redundancy {
    /** The budget of a search through memory, and how many values it may join. */
    private enum Effort {
        QUICK(160, 1),
        THOROUGH(640, 8);

        final int budget;
        final int witnesses;

        Effort(int budget, int witnesses) {
            this.budget = budget;
            this.witnesses = witnesses;
        }
    }

    /** A block to visit, with what is known at the end of its immediate dominator. */
    private record Visit(BasicBlock block, int expressions, int facts, int memory) {}

    private final IrFunction function;
    private final BodyEditor editor;
    private final Effort effort;
    private final Simplifier simplifier;
    private final Expressions expressions;
    private final BranchFacts facts;
    private final BlockMap<List<Access>> accesses;
    private final Contents contents;
    private final ValueSet visitedLoads;
    private final Set<Value> accessedBases = new HashSet<>();
    private final List<Value> maybeDead = new ArrayList<>();

    /** A number for the state of memory, which changes at each write and each join. */
    private int memory;

    private int memoryStates;

    private Redundancy(IrFunction function, BodyEditor editor, Effort effort) {
        this.function = function;
        this.editor = editor;
        this.effort = effort;
        this.simplifier = Simplifier.of(function);
        this.expressions = new Expressions(function);
        this.facts = new BranchFacts(function, expressions, editor);
        this.accesses = new BlockMap<>(function);
        this.visitedLoads = new ValueSet(function);
        this.contents = new Contents(function, accesses, editor, visitedLoads::contains);
    }

    /** Returns the pass {@code early-cse}. */
    public static Transform earlyCsePass() {
        return pass("early-cse", Effort.QUICK);
    }

    /** Returns the pass {@code gvn}. */
    public static Transform gvnPass() {
        return pass("gvn", Effort.THOROUGH);
    }

    private static Transform pass(String name, Effort effort) {
        return Pass.patchBody(name, (function, editor) -> new Redundancy(function, editor, effort).run())
                .parallelSafe();
    }

    private void run() {
        DominatorTree tree = DominatorTree.ANALYSIS.get(function);
        Deque<Visit> pending = new ArrayDeque<>();
        pending.push(new Visit(function.entryBlock(), 0, 0, 0));
        while (!pending.isEmpty()) {
            Visit visit = pending.pop();
            enter(visit);
            visitInstructions(visit.block);
            List<BasicBlock> children = tree.children(visit.block);
            if (children.size() > 1) {
                // A join comes after the blocks that lead to it.
                children = new ArrayList<>(children);
                children.sort(Comparator.comparingInt(ControlFlowGraph.ANALYSIS.get(function)::reversePostOrderIndex));
            }
            for (int i = children.size() - 1; i >= 0; i--) {
                pending.push(new Visit(children.get(i), expressions.size(), facts.size(), memory));
            }
        }
        maybeDead.forEach(value -> DeadCode.eraseIfDead(value, editor));
    }

    private void enter(Visit visit) {
        expressions.truncate(visit.expressions);
        facts.truncate(visit.facts);
        if (visit.block.predecessorCount(2) == 1) {
            memory = visit.memory;
            facts.enter(
                    visit.block, visit.block.singlePredecessor().orElseThrow().terminator());
        } else {
            memory = ++memoryStates;
        }
    }

    private void visitInstructions(BasicBlock block) {
        List<IrInstruction> instructions = block.instructions().toList();
        List<Access> list = accesses.computeIfAbsent(block, unused -> Access.allOf(instructions));
        int position = 0;
        for (IrInstruction instruction : instructions) {
            Access access =
                    position < list.size() && list.get(position).instruction.equals(instruction)
                            ? list.get(position++)
                            : null;
            if (!(instruction instanceof PhiInst)) {
                facts.substitute(instruction);
            }
            if (access != null) {
                access.refresh();
            }
            if (instruction instanceof NonTerminator candidate) {
                visit(candidate, access, position - 1);
            }
            if (access != null && access.writes && !instruction.isErased()) {
                memory = ++memoryStates;
            }
        }
    }

    private void visit(NonTerminator instruction, @Nullable Access access, int position) {
        if (instruction instanceof StoreInst store) {
            if (access != null
                    && access.kind == Access.Kind.STORE
                    && changesNothing(store, access.target(), position)) {
                erase(store);
            }
            return;
        }
        if (DeadCode.isDead(instruction)) {
            erase(instruction);
            return;
        }
        if (!instruction.hasResult()) {
            if (access != null && access.isAssignment()) {
                accessedBases.add(access.target().base());
            }
            return;
        }
        Value known = simplifier.simplify(instruction);
        if (known == null && access != null && access.kind == Access.Kind.LOAD) {
            known = forward((LoadInst) instruction, access.target(), position);
        } else if (known == null && isRepeatable(instruction, access)) {
            known = expressions.findOrAdd(instruction, access != null && access.reads ? memory : 0);
            if (known instanceof IrInstruction earlier) {
                Merging.absorb(earlier, instruction, editor);
            }
        }
        if (known != null) {
            editor.replaceAllUses(instruction, known);
            erase(instruction);
        }
    }

    /** Operands go at the end, so that the tables never name what is erased. */
    private void erase(NonTerminator instruction) {
        for (int i = 0; i < instruction.operandCount(); i++) {
            if (instruction.operand(i) instanceof NonTerminator operand && operand.hasOneUse()) {
                maybeDead.add(operand);
            }
        }
        DeadCode.erase(instruction, editor);
    }

    private boolean isRepeatable(NonTerminator instruction, @Nullable Access access) {
        if (instruction instanceof CallInst call) {
            // A coroutine may go on in another thread, where a call that reads no memory gives another value.
            return (access == null || !access.writes)
                    && Instructions.canDuplicate(call)
                    && !(call.callee() instanceof InlineAsm)
                    && !call.hasResultAttribute(AttributeKind.NOALIAS)
                    && !call.hasFunctionAttribute(AttributeKind.RETURNS_TWICE)
                    && !function.hasAttribute(AttributeKind.PRESPLITCOROUTINE);
        }
        return access == null
                && !(instruction instanceof AllocaInst)
                && !instruction.opcode().isExceptionPad();
    }

    private @Nullable Value forward(LoadInst load, Footprint footprint, int position) {
        boolean isFirst = accessedBases.add(footprint.base());
        int limit = Instructions.fitsPhi(load) ? effort.witnesses : 1;
        List<Contents.Witness> witnesses = isFirst && !isWorthSearching(footprint.base())
                ? List.of()
                : contents.find(load.block(), position, footprint, load.type(), effort.budget, limit);
        if (witnesses.isEmpty()) {
            visitedLoads.add(load);
            return null;
        }
        if (witnesses.size() == 1) {
            return contents.valueOf(witnesses.get(0), load);
        }
        SsaUpdater updater = new SsaUpdater(load.type(), "", editor);
        for (Contents.Witness witness : witnesses) {
            updater.define(witness.access().instruction.block(), contents.valueOf(witness, load));
        }
        return updater.valueAtStart(load.block());
    }

    /** Returns whether memory at a base may be known although no access has gone through it. */
    private boolean isWorthSearching(Value base) {
        return base instanceof AllocaInst || effort == Effort.THOROUGH;
    }

    private boolean changesNothing(StoreInst store, Footprint footprint, int position) {
        Value value = store.value();
        if (accessedBases.add(footprint.base()) || !(value instanceof LoadInst || effort == Effort.THOROUGH)) {
            return false;
        }
        // A store may give memory another type, so its tag says nothing of the writes before it.
        List<Contents.Witness> witnesses =
                contents.find(store.block(), position, footprint.withTag(null), value.type(), Effort.QUICK.budget, 1);
        if (witnesses.isEmpty()) {
            return false;
        }
        Access earlier = witnesses.get(0).access();
        if (earlier.kind == Access.Kind.FILL) {
            return value.equals(witnesses.get(0).constant());
        }
        return value.equals(earlier.instruction instanceof StoreInst other ? other.value() : earlier.instruction)
                && Objects.equals(earlier.target().tag(), footprint.tag());
    }
}
