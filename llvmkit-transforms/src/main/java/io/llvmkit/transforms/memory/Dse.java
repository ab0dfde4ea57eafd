package io.llvmkit.transforms.memory;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BlockMap;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.Use;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.transforms.util.DeadCode;
import io.llvmkit.transforms.util.Exceptions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Erases each store, fill and copy whose bytes nothing can read: on every path they are overwritten first, or their
 * {@code alloca} ends. An alloca that is only written goes too. Volatile and atomic accesses stay.
 */
public final class Dse {
    /** How many accesses and edges are looked at after one store. */
    private static final int BUDGET = 128;

    private enum Fate {
        DEAD,
        LIVE,
        OPEN
    }

    private final IrFunction function;
    private final BodyEditor editor;
    private final Interference interference;
    private final BlockMap<List<Access>> accesses;
    private final List<Value> maybeDead = new ArrayList<>();
    private int budget;

    private Dse(IrFunction function, BodyEditor editor) {
        this.function = function;
        this.editor = editor;
        this.interference = new Interference(function);
        this.accesses = new BlockMap<>(function);
    }

    /** Returns the pass {@code dse}. */
    public static Transform pass() {
        return Pass.patchBody("dse", (function, editor) -> new Dse(function, editor).run())
                .parallelSafe();
    }

    private void run() {
        // A coroutine's allocas outlive its return, and a fault can lead to a handler along no edge.
        if (function.hasAttribute(AttributeKind.PRESPLITCOROUTINE) || Exceptions.areAsynchronous(function)) {
            return;
        }
        Set<Value> writtenLater = new HashSet<>();
        for (BasicBlock block : ControlFlowGraph.ANALYSIS.get(function).postOrder()) {
            List<Access> list = accessesOf(block);
            for (int i = list.size() - 1; i >= 0; i--) {
                Access access = list.get(i);
                if (access.isAssignment()
                        && (!writtenLater.add(access.target().base())
                                || access.target().object() instanceof AllocaInst)
                        && isDead(access.target(), block, i + 1)) {
                    erase((NonTerminator) access.instruction);
                }
            }
        }
        eraseDead();
        for (IrInstruction instruction : function.entryBlock().instructions()) {
            if (instruction instanceof AllocaInst alloca) {
                eraseIfOnlyWritten(alloca);
            }
        }
        eraseDead();
    }

    private boolean isDead(Footprint footprint, BasicBlock home, int position) {
        budget = BUDGET;
        Fate fate = scan(footprint, home, position);
        if (fate != Fate.OPEN) {
            return fate == Fate.DEAD;
        }
        ControlFlowGraph graph = ControlFlowGraph.ANALYSIS.get(function);
        boolean isLocal = footprint.object() instanceof AllocaInst;
        // Round a loop any other address may change, and other threads may be waiting for the store.
        boolean mayLoop = footprint.base() instanceof AllocaInst alloca && alloca.isStatic();
        Set<BasicBlock> seen = new HashSet<>();
        Deque<BasicBlock> open = new ArrayDeque<>(List.of(home));
        while (!open.isEmpty()) {
            BasicBlock block = open.remove();
            if (block.successorCount() == 0 && !isLocal) {
                return false;
            }
            for (int i = 0; i < block.successorCount(); i++) {
                BasicBlock next = block.successor(i);
                if (--budget < 0
                        || (!mayLoop && graph.reversePostOrderIndex(next) <= graph.reversePostOrderIndex(block))) {
                    return false;
                }
                fate = seen.add(next) ? scan(footprint, next, 0) : Fate.DEAD;
                if (fate == Fate.LIVE) {
                    return false;
                } else if (fate == Fate.OPEN) {
                    open.add(next);
                }
            }
        }
        return true;
    }

    private Fate scan(Footprint footprint, BasicBlock block, int start) {
        List<Access> list = accessesOf(block);
        for (int i = start; i < list.size(); i++) {
            Access access = list.get(i);
            if (--budget < 0) {
                return Fate.LIVE;
            }
            if (access.instruction.isErased()) {
                continue;
            }
            if ((access.mayStop && !(footprint.object() instanceof AllocaInst))
                    || interference.mayRead(access, footprint)) {
                return Fate.LIVE;
            }
            if (access.kind == Access.Kind.LIFETIME_END
                    ? access.target().base().equals(footprint.object())
                    : access.isAssignment() && access.target().covers(footprint)) {
                return Fate.DEAD;
            }
        }
        return Fate.OPEN;
    }

    private void eraseIfOnlyWritten(AllocaInst alloca) {
        List<NonTerminator> pointers = new ArrayList<>(List.of(alloca));
        List<NonTerminator> writes = new ArrayList<>();
        for (int i = 0; i < pointers.size(); i++) {
            for (Use use : pointers.get(i).uses()) {
                Access access = Access.of(use.user());
                if (use.user() instanceof GetElementPtrInst step) {
                    pointers.add(step);
                } else if (access != null
                        && access.kind != Access.Kind.OTHER
                        && access.writes
                        && use.operandIndex() == 1) {
                    writes.add((NonTerminator) access.instruction);
                } else {
                    return;
                }
            }
        }
        writes.forEach(this::erase);
        maybeDead.addAll(pointers);
    }

    private void erase(NonTerminator write) {
        maybeDead.addAll(write.operands());
        editor.erase(write);
    }

    private void eraseDead() {
        maybeDead.forEach(value -> DeadCode.eraseIfDead(value, editor));
        maybeDead.clear();
    }

    private List<Access> accessesOf(BasicBlock block) {
        return accesses.computeIfAbsent(block, Access::allOf);
    }
}
