package io.llvmkit.transforms.memory;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.Pointers;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.VectorType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Splits each {@code alloca} of the entry block whose accesses all have constant offsets into the pieces that are used, and
 * promotes those as {@code mem2reg} does. Copies, fills and accesses of aggregates are split with it, and loads through phis
 * and selects are made direct. A piece that is only copied, and is too large for a register, stays in memory.
 *
 * <p>An alloca is left alone if its address escapes, or if an access is volatile, atomic, scalable or out of bounds. Without a
 * data layout the pass is {@code mem2reg}.
 */
public final class Sroa {
    /** How often, on average, an alloca may be looked at in a round. Each look can cut those that it is copied to. */
    private static final int MAX_VISITS = 32;

    private final Reinterpreter emit;
    private final Set<AllocaInst> queued = new HashSet<>();
    private final Deque<AllocaInst> pending = new ArrayDeque<>();
    private final Set<AllocaInst> promotable = new LinkedHashSet<>();

    private Sroa(Reinterpreter emit) {
        this.emit = emit;
    }

    /** Returns the pass {@code sroa}. */
    public static Transform pass() {
        return Pass.patchBody("sroa", Sroa::run).parallelSafe();
    }

    private static void run(IrFunction function, BodyEditor editor) {
        DataLayout layout = function.module().dataLayout().orElse(null);
        if (layout == null) {
            Mem2Reg.run(function, editor);
            return;
        }
        Promotion.inRounds(function, editor, allocas -> {
            IrBuilder builder = editor.builder(InsertionPoint.atStart(function.entryBlock()));
            return new Sroa(new Reinterpreter(layout, builder)).split(allocas);
        });
    }

    /** Splits what can be split, and returns the allocas that can then be promoted. */
    private List<AllocaInst> split(List<AllocaInst> allocas) {
        allocas.forEach(this::enqueue);
        for (long budget = (long) MAX_VISITS * allocas.size(); budget > 0 && !pending.isEmpty(); budget--) {
            AllocaInst alloca = pending.remove();
            queued.remove(alloca);
            if (alloca.allocatedType().kind().isAggregate() || !Promotion.isPromotable(alloca)) {
                if (!trySplit(alloca) && Promotion.isPromotable(alloca)) {
                    promotable.add(alloca);
                }
            } else {
                promotable.add(alloca);
            }
        }
        return new ArrayList<>(promotable);
    }

    private void enqueue(Value pointer) {
        if (Pointers.underlyingObject(pointer) instanceof AllocaInst alloca
                && alloca.block().isEntry()
                && !promotable.contains(alloca)
                && queued.add(alloca)) {
            pending.add(alloca);
        }
    }

    /** Returns whether the alloca has been replaced, or has been prepared and is to be looked at again. */
    private boolean trySplit(AllocaInst alloca) {
        Slices slices = Slices.of(alloca, emit.layout());
        if (slices == null) {
            return false;
        }
        Partition partition = new Partition(slices, emit.layout());
        if (speculateChoices(slices) || scalarize(slices, partition)) {
            enqueue(alloca);
            return true;
        }
        if (!partition.chooseTypes() || staysAsItIs(slices, partition)) {
            return false;
        }
        for (Slices.Slice slice : slices.slices) {
            if (slice.access() instanceof CallInst call) {
                enqueue(call.argument(slice.writes() ? Transfer.SOURCE : Transfer.DESTINATION));
            }
        }
        for (AllocaInst piece : new Splitting(slices, partition, emit).run()) {
            if (Promotion.isPromotable(piece)) {
                promotable.add(piece);
            }
        }
        return true;
    }

    private static boolean staysAsItIs(Slices slices, Partition partition) {
        if (partition.pieces.size() != 1) {
            return false;
        }
        Partition.Piece only = partition.pieces.get(0);
        return only.type == null && only.size() == slices.size && only.isRead && only.isWritten;
    }

    private boolean speculateChoices(Slices slices) {
        for (NonTerminator choice : slices.choices) {
            List<Value> pointers = List.copyOf(choice.operands());
            LoadSpeculation.apply(choice, emit);
            pointers.stream().filter(pointer -> !pointer.isErased()).forEach(this::enqueue);
        }
        return !slices.choices.isEmpty();
    }

    /** Takes apart the accesses of aggregates, and those of vectors that a cut runs through. */
    private boolean scalarize(Slices slices, Partition partition) {
        boolean changed = false;
        for (Slices.Slice slice : slices.slices) {
            IrType type = slice.type();
            if (type != null
                    && (type.kind().isAggregate()
                            || (type instanceof VectorType
                                    && Reinterpreter.isPlain(type, emit.layout())
                                    && partition.piecesOf(slice).size() > 1))
                    && Scalarization.isSmall(type)) {
                Scalarization.apply((MemoryAccess) slice.access(), emit);
                changed = true;
            }
        }
        return changed;
    }
}
