package io.llvmkit.transforms.memory;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BlockMap;
import io.llvmkit.ir.BlockSet;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.CatchSwitchInst;
import io.llvmkit.ir.DebugRecord;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.StoreInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.ValueMap;
import io.llvmkit.ir.analysis.DominanceFrontiers;
import io.llvmkit.ir.analysis.DominatorTree;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.SpecialType;
import io.llvmkit.ir.type.TargetExtensionType;
import io.llvmkit.transforms.util.ControlFlow;
import io.llvmkit.transforms.util.Instructions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Replaces a batch of allocas with SSA values, in one walk of the dominator tree. */
final class Promotion {
    /** Each round uncovers the allocas whose address was kept in those of the round before. */
    private static final int MAX_ROUNDS = 16;

    /** For a variable that is live in more blocks, it is cheaper to place every phi and to erase the unused ones. */
    private static final int MAX_LIVE_BLOCKS = 256;

    private final IrFunction function;
    private final BodyEditor editor;
    private final DominatorTree tree;
    private final List<Local> locals = new ArrayList<>();
    private final ValueMap<Local> accessed;
    private final BlockSet withAccesses;
    private final BlockMap<List<Merge>> merges;
    private final List<PhiInst> phis = new ArrayList<>();
    private final Set<PhiInst> unpruned = new LinkedHashSet<>();
    private final List<Shadowed> shadowed = new ArrayList<>();

    private static final class Local {
        final AllocaInst alloca;
        final List<DebugRecord> declarations;
        final List<BasicBlock> defining = new ArrayList<>(2);
        /** The blocks that load the variable before they store it. */
        final List<BasicBlock> exposed = new ArrayList<>();

        int lastBlock = -1;
        int lastDefining = -1;
        Value current;

        Local(AllocaInst alloca, Value initial) {
            this.alloca = alloca;
            this.declarations = Declarations.of(alloca);
            this.current = initial;
        }
    }

    private record Merge(Local local, PhiInst phi) {}

    /** What a variable held before a block at some depth of the tree set it. */
    private record Shadowed(int depth, Local local, Value value) {}

    private Promotion(IrFunction function, BodyEditor editor) {
        this.function = function;
        this.editor = editor;
        this.tree = DominatorTree.ANALYSIS.get(function);
        this.accessed = new ValueMap<>(function);
        this.withAccesses = new BlockSet(function);
        this.merges = new BlockMap<>(function);
    }

    /** Promotes what a chooser makes of the entry block's allocas, for as long as that may uncover more. */
    static void inRounds(IrFunction function, BodyEditor editor, UnaryOperator<List<AllocaInst>> chooser) {
        boolean mayUncover = true;
        for (int round = 0; round < MAX_ROUNDS && mayUncover; round++) {
            List<AllocaInst> allocas = new ArrayList<>();
            for (IrInstruction instruction : function.entryBlock().instructions()) {
                if (instruction instanceof AllocaInst alloca) {
                    allocas.add(alloca);
                }
            }
            List<AllocaInst> chosen = allocas.isEmpty() ? allocas : chooser.apply(allocas);
            mayUncover = false;
            for (AllocaInst alloca : chosen) {
                mayUncover |= alloca.allocatedType() instanceof PointerType;
            }
            promote(chosen, editor);
        }
    }

    /** Promotes allocas of one function that are {@linkplain #isPromotable promotable}. */
    static void promote(List<AllocaInst> allocas, BodyEditor editor) {
        if (!allocas.isEmpty()) {
            new Promotion(allocas.get(0).function(), editor).run(allocas);
        }
    }

    /** Returns whether a phi can have a type. */
    static boolean canHold(IrType type) {
        return !(type instanceof SpecialType || type instanceof TargetExtensionType);
    }

    static boolean isPromotable(AllocaInst alloca) {
        IrType type = alloca.allocatedType();
        if (alloca.isArray() || !canHold(type)) {
            return false;
        }
        for (IrInstruction user : alloca.users()) {
            boolean isAccess = user instanceof LoadInst
                    || (user instanceof StoreInst store && !store.value().equals(alloca));
            boolean fits = (isAccess && user instanceof MemoryAccess access)
                    ? !access.isVolatile() && access.accessedType().equals(type)
                    : user instanceof CallInst && Instructions.isLifetimeMarker(user);
            if (!fits) {
                return false;
            }
        }
        return true;
    }

    private void run(List<AllocaInst> allocas) {
        for (AllocaInst alloca : allocas) {
            Local local = new Local(alloca, editor.constants().undef(alloca.allocatedType()));
            locals.add(local);
            for (IrInstruction user : alloca.users()) {
                if (user instanceof CallInst marker
                        && Instructions.intrinsicName(marker).equals("llvm.lifetime.end")) {
                    editor.erase(marker);
                } else {
                    accessed.put(user, local);
                    withAccesses.add(user.block());
                }
            }
        }
        withAccesses.toList().forEach(this::survey);
        placePhis();
        tree.preOrder().forEach(this::rename);
        for (BasicBlock block : function.blocks()) {
            if (!tree.isReachable(block)) {
                clearUnreachable(block);
            }
        }
        for (Local local : locals) {
            local.declarations.forEach(editor::erase);
            editor.erase(local.alloca);
        }
        eraseUnusedPhis();
        resolveTrivialPhis();
    }

    private void survey(BasicBlock block) {
        if (!tree.isReachable(block)) {
            return;
        }
        int index = block.index();
        for (IrInstruction instruction : block.instructions()) {
            Local local = accessed.get(instruction);
            if (local == null) {
                continue;
            }
            if (instruction instanceof LoadInst) {
                if (local.lastBlock != index) {
                    local.exposed.add(block);
                }
            } else if (local.lastDefining != index) {
                local.lastDefining = index;
                local.defining.add(block);
            }
            local.lastBlock = index;
        }
    }

    private void placePhis() {
        int[] defines = new int[function.blockIndexLimit()];
        int[] live = new int[defines.length];
        int mark = 0;
        for (Local local : locals) {
            if (!mayNeedPhis(local)) {
                continue;
            }
            int own = ++mark;
            local.defining.forEach(block -> defines[block.index()] = own);
            boolean isPruned = markLive(local.exposed, defines, live, own);
            String name = local.alloca.name();
            for (BasicBlock block : DominanceFrontiers.ANALYSIS
                    .get(function)
                    .iteratedFrontier(local.defining, join -> !isPruned || live[join.index()] == own)) {
                IrBuilder builder = editor.builder(InsertionPoint.atStart(block));
                PhiInst phi = builder.named(name, builder.phi(local.alloca.allocatedType()));
                merges.computeIfAbsent(block, unused -> new ArrayList<>()).add(new Merge(local, phi));
                phis.add(phi);
                if (!isPruned) {
                    unpruned.add(phi);
                }
            }
        }
    }

    /** Most variables are set in one block that comes before all their loads. */
    private boolean mayNeedPhis(Local local) {
        if (local.defining.size() != 1) {
            return !local.defining.isEmpty() && !local.exposed.isEmpty();
        }
        for (BasicBlock block : local.exposed) {
            if (!tree.strictlyDominates(local.defining.get(0), block)) {
                return true;
            }
        }
        return false;
    }

    /** Marks the blocks at whose start a variable is live, and returns false if it gave up. */
    private static boolean markLive(List<BasicBlock> pending, int[] defines, int[] live, int mark) {
        pending.forEach(block -> live[block.index()] = mark);
        for (int budget = MAX_LIVE_BLOCKS + pending.size(); budget > 0 && !pending.isEmpty(); budget--) {
            for (BasicBlock predecessor : pending.remove(pending.size() - 1).predecessors()) {
                int index = predecessor.index();
                if (defines[index] != mark && live[index] != mark) {
                    live[index] = mark;
                    pending.add(predecessor);
                }
            }
        }
        return pending.isEmpty();
    }

    private void rename(BasicBlock block) {
        int depth = tree.depth(block);
        while (!shadowed.isEmpty() && shadowed.get(shadowed.size() - 1).depth >= depth) {
            Shadowed last = shadowed.remove(shadowed.size() - 1);
            last.local.current = last.value;
        }
        for (Merge merge : merges.getOrDefault(block, List.of())) {
            set(merge.local, merge.phi, depth);
            if (!merge.local.declarations.isEmpty() && !(block.terminator() instanceof CatchSwitchInst)) {
                Declarations.describe(merge.local.declarations, merge.phi, InsertionPoint.afterPhis(block), editor);
            }
        }
        if (withAccesses.contains(block)) {
            for (IrInstruction instruction : block.instructions()) {
                Local local = accessed.get(instruction);
                if (local != null) {
                    rewrite((NonTerminator) instruction, local, depth);
                }
            }
        }
        feedPhis(block, true);
    }

    private void rewrite(NonTerminator access, Local local, int depth) {
        if (access instanceof LoadInst) {
            editor.replaceAllUses(access, local.current);
        } else if (access instanceof StoreInst store) {
            set(local, store.value(), depth);
            Declarations.describe(local.declarations, local.current, InsertionPoint.before(store), editor);
        } else {
            // A lifetime starts, so nothing flows in from an earlier one.
            set(local, editor.constants().undef(local.alloca.allocatedType()), depth);
        }
        editor.erase(access);
    }

    private void set(Local local, Value value, int depth) {
        shadowed.add(new Shadowed(depth, local, local.current));
        local.current = value;
    }

    private void feedPhis(BasicBlock block, boolean isReachable) {
        for (int i = 0, count = phis.isEmpty() ? 0 : block.successorCount(); i < count; i++) {
            for (Merge merge : merges.getOrDefault(block.successor(i), List.of())) {
                Value value =
                        isReachable ? merge.local.current : editor.constants().poison(merge.phi.type());
                editor.addIncoming(merge.phi, value, block);
            }
        }
    }

    private void clearUnreachable(BasicBlock block) {
        for (IrInstruction instruction : block.instructions()) {
            if (accessed.containsKey(instruction)) {
                if (instruction instanceof LoadInst) {
                    editor.replaceAllUses(instruction, editor.constants().poison(instruction.type()));
                }
                editor.erase((NonTerminator) instruction);
            }
        }
        feedPhis(block, false);
    }

    private void eraseUnusedPhis() {
        Deque<PhiInst> needed = new ArrayDeque<>();
        for (PhiInst phi : unpruned) {
            if (!unpruned.containsAll(phi.users())) {
                needed.add(phi);
            }
        }
        while (!needed.isEmpty()) {
            PhiInst phi = needed.remove();
            if (unpruned.remove(phi)) {
                for (Value operand : phi.operands()) {
                    if (operand instanceof PhiInst other) {
                        needed.add(other);
                    }
                }
            }
        }
        if (!unpruned.isEmpty()) {
            editor.eraseAll(unpruned);
        }
    }

    private void resolveTrivialPhis() {
        // Earlier phis go first, so that the uses of a chain of them move once.
        Deque<PhiInst> pending = new ArrayDeque<>(phis);
        while (!pending.isEmpty()) {
            PhiInst phi = pending.remove();
            Value only = phi.isErased() ? null : ControlFlow.onlyValue(phi);
            if (only != null) {
                for (IrInstruction user : phi.users()) {
                    if (user instanceof PhiInst other) {
                        pending.add(other);
                    }
                }
                editor.replace(phi, only);
            }
        }
    }
}
