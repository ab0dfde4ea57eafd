package io.llvmkit.transforms.memory;

import static java.util.Objects.requireNonNull;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BlockMap;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ConstantFolding;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.StoreInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.DominatorTree;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.transforms.util.Merging;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds what memory holds at an access, by searching back along every path for the load, store or fill that tells. The search
 * follows an address through phis, and bytes through the copy that wrote them. It gives up when its budget is spent.
 */
final class Contents {
    /** What a step to another block, or past a write, costs in comparison with one past a load. */
    private static final int COSTLY_STEP = 4;

    private static final int MAX_ADDRESS_DEPTH = 3;

    private final BlockMap<List<Access>> accesses;
    private final Interference interference;
    private final DominatorTree tree;
    private final BodyEditor editor;
    private final @Nullable DataLayout layout;
    private final ConstantFolding folding;
    private final Predicate<IrInstruction> isVisited;

    /** An access that tells the bytes at an offset into its target. A constant is what it gives, if that is known. */
    record Witness(Access access, long offset, @Nullable Constant constant) {}

    /** @param isVisited the loads that may be witnesses: a later one is better replaced by the one that asks */
    Contents(
            IrFunction function,
            BlockMap<List<Access>> accesses,
            BodyEditor editor,
            Predicate<IrInstruction> isVisited) {
        this.accesses = accesses;
        this.interference = new Interference(function);
        this.tree = DominatorTree.ANALYSIS.get(function);
        this.editor = editor;
        this.layout = function.module().dataLayout().orElse(null);
        this.folding = ConstantFolding.thorough(function.module());
        this.isVisited = isVisited;
    }

    /**
     * Returns witnesses that every path to a position among a block's accesses passes one of, at most one in a block, or an
     * empty list if more than {@code limit} would be needed.
     */
    List<Witness> find(BasicBlock block, int position, Footprint footprint, IrType type, int budget, int limit) {
        Search search = new Search(type, budget);
        return search.run(block, position, footprint, limit) ? search.witnesses : List.of();
    }

    /** Returns the value that a witness tells, computed right before it or, for a load, right after. */
    Value valueOf(Witness witness, LoadInst load) {
        IrInstruction instruction = witness.access.instruction;
        if (witness.constant != null) {
            return witness.constant;
        }
        if (instruction instanceof LoadInst earlier) {
            Merging.absorb(earlier, load, editor);
        }
        Value whole = instruction instanceof StoreInst store ? store.value() : instruction;
        if (whole.type().equals(load.type())) {
            return whole;
        }
        Reinterpreter emit = new Reinterpreter(requireNonNull(layout), editor.builder(InsertionPoint.before(load)));
        emit.moveBefore(instruction instanceof LoadInst ? instruction.next().orElseThrow() : instruction);
        return witness.access.kind == Access.Kind.FILL
                ? emit.repeat(witness.access.transfer().source(), load.type())
                : emit.extract(whole, witness.offset, load.type());
    }

    private final class Search {
        final List<Witness> witnesses = new ArrayList<>(2);
        private final IrType type;
        private int budget;

        Search(IrType type, int budget) {
            this.type = type;
            this.budget = budget;
        }

        boolean run(BasicBlock home, int position, Footprint footprint, int limit) {
            Footprint atHome = scan(home, position, footprint);
            if (atHome == null) {
                return budget >= 0;
            }
            Map<BasicBlock, Footprint> atEnd = new HashMap<>();
            Deque<BasicBlock> pending = new ArrayDeque<>();
            boolean isOpen = leave(home, atHome, atEnd, pending);
            while (isOpen && !pending.isEmpty()) {
                BasicBlock block = pending.remove();
                Footprint atStart = scan(block, accessesOf(block).size(), requireNonNull(atEnd.get(block)));
                if (atStart == null) {
                    isOpen = budget >= 0 && witnesses.size() <= limit;
                } else {
                    isOpen = block.equals(home) ? isSame(atStart, atHome) : leave(block, atStart, atEnd, pending);
                }
            }
            return isOpen;
        }

        private boolean leave(
                BasicBlock block, Footprint footprint, Map<BasicBlock, Footprint> atEnd, Deque<BasicBlock> pending) {
            PhiInst phi =
                    footprint.base() instanceof PhiInst base && base.block().equals(block) ? base : null;
            if (block.isEntry() || (phi == null && dependsOn(footprint.base(), block, 0))) {
                return false;
            }
            budget -= COSTLY_STEP * block.predecessorCount(budget / COSTLY_STEP + 1);
            if (budget < 0) {
                return false;
            }
            for (BasicBlock predecessor : block.predecessors()) {
                Footprint there = phi == null
                        ? footprint
                        : footprint.movedTo(phi.valueFor(predecessor), footprint.offset(), footprint.tag());
                if (there == null || !tree.isReachable(predecessor)) {
                    return false;
                }
                Footprint known = atEnd.putIfAbsent(predecessor, there);
                if (known == null) {
                    pending.add(predecessor);
                } else if (!isSame(known, there)) {
                    return false;
                }
            }
            return true;
        }

        /** Returns the bytes to look for before the block, or null at a witness, or with the budget spent on failure. */
        private @Nullable Footprint scan(BasicBlock block, int end, Footprint wanted) {
            List<Access> list = accessesOf(block);
            Footprint footprint = wanted;
            for (int i = end - 1; i >= 0 && footprint != null; i--) {
                Access access = list.get(i);
                budget -= access.writes ? COSTLY_STEP : 1;
                if (budget < 0) {
                    return null;
                }
                if (!access.instruction.isErased()) {
                    footprint = pass(access, footprint);
                }
            }
            return footprint;
        }

        private @Nullable Footprint pass(Access access, Footprint footprint) {
            if (access.kind == Access.Kind.LOAD) {
                // A wider load is poison if any of its bytes is, so it tells nothing of a part.
                boolean tells = isVisited.test(access.instruction)
                        && access.target().startsWith(footprint)
                        && access.target().size() == footprint.size()
                        && converts(access.instruction.type());
                return tells ? found(access, 0, null) : footprint;
            }
            if (!interference.mayWrite(access, footprint)) {
                return footprint;
            }
            if (access.kind == Access.Kind.OTHER || !access.target().base().equals(footprint.base())) {
                return fail();
            }
            if (access.kind == Access.Kind.LIFETIME_START) {
                return found(access, 0, editor.constants().undef(type));
            }
            long offset = footprint.offset() - access.target().offset();
            if (access.instruction instanceof StoreInst store
                    && offset == 0
                    && store.accessedType().equals(type)) {
                return found(access, 0, null);
            }
            return access.target().covers(footprint) ? passCovering(access, footprint, offset) : fail();
        }

        private @Nullable Footprint passCovering(Access access, Footprint footprint, long offset) {
            if (access.kind == Access.Kind.COPY) {
                Footprint source = footprint.movedTo(access.transfer().source(), offset, null);
                if (source != null
                        && source.base() instanceof GlobalVariable variable
                        && variable.isConstant()
                        && variable.hasDefinitiveInitializer()) {
                    Constant read = folding.read(type, variable.initializer().orElseThrow(), source.offset())
                            .orElse(null);
                    return read == null ? fail() : found(access, offset, read);
                }
                return source == null ? fail() : source;
            }
            Value written = access.instruction instanceof StoreInst store
                    ? store.value()
                    : access.transfer().source();
            if (written instanceof Constant constant && constant.isZero() && isPlain(written.type()) && isPlain(type)) {
                return found(access, offset, editor.constants().zero(type));
            }
            return converts(written.type()) ? found(access, offset, null) : fail();
        }

        /** An integer has lost the provenance of a pointer, and the lanes of a vector are poison one by one. */
        private boolean converts(IrType from) {
            return from.equals(type)
                    || (isPlain(from)
                            && isPlain(type)
                            && !(from instanceof VectorType)
                            && !(type instanceof PointerType));
        }

        private @Nullable Footprint found(Access access, long offset, @Nullable Constant constant) {
            witnesses.add(new Witness(access, offset, constant));
            return null;
        }

        private @Nullable Footprint fail() {
            budget = -1;
            return null;
        }
    }

    private boolean isPlain(IrType type) {
        return layout != null && Reinterpreter.isPlain(type, layout);
    }

    private List<Access> accessesOf(BasicBlock block) {
        return accesses.computeIfAbsent(block, Access::allOf);
    }

    private static boolean isSame(Footprint first, Footprint second) {
        return first.startsWith(second) && Objects.equals(first.tag(), second.tag());
    }

    /** Returns whether an address may have been another one before a block last ran. */
    private static boolean dependsOn(Value address, BasicBlock block, int depth) {
        if (address instanceof GetElementPtrInst step && depth < MAX_ADDRESS_DEPTH) {
            for (int i = 0; i < step.operandCount(); i++) {
                if (dependsOn(step.operand(i), block, i == 0 ? depth + 1 : MAX_ADDRESS_DEPTH)) {
                    return true;
                }
            }
            return false;
        }
        return address instanceof IrInstruction instruction
                && instruction.block().equals(block);
    }
}
