package io.llvmkit.transforms.memory;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.SwitchInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.Dereferenceability;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.transforms.util.Instructions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a load from a phi or a select of pointers into a phi or a select of loads, so that the pointers are used directly. */
final class LoadSpeculation {
    /** How many instructions may lie between a phi and its last load. */
    private static final int MAX_DISTANCE = 64;

    private static final int MAX_INCOMING = 64;

    private LoadSpeculation() {}

    static boolean isPossible(NonTerminator choice) {
        List<IrInstruction> users = choice.users();
        for (IrInstruction user : users) {
            if (!(user instanceof LoadInst load && load.isSimple() && Instructions.fitsPhi(load))) {
                return false;
            }
            if (choice instanceof SelectInst select
                    ? !canLoad(select.trueValue(), load) || !canLoad(select.falseValue(), load)
                    : !canLoadOnEdges((PhiInst) choice, load)) {
                return false;
            }
        }
        return true;
    }

    private static boolean canLoad(Value pointer, LoadInst load) {
        return !load.function().hasAttribute(AttributeKind.SANITIZE_ADDRESS)
                && Dereferenceability.canLoad(pointer, load.type(), load.alignment());
    }

    private static boolean canLoadOnEdges(PhiInst phi, LoadInst load) {
        if (!load.block().equals(phi.block()) || phi.incomingCount() > MAX_INCOMING) {
            return false;
        }
        IrInstruction at = phi;
        for (int steps = 0; !at.equals(load); steps++) {
            if (steps > MAX_DISTANCE || at.hasSideEffects()) {
                return false;
            }
            at = at.next().orElseThrow();
        }
        for (int i = 0; i < phi.incomingCount(); i++) {
            Terminator terminator = phi.incomingBlock(i).terminator();
            if (!(terminator instanceof BranchInst || terminator instanceof SwitchInst)
                    || (terminator.successorCount() > 1 && !canLoad(phi.incomingValue(i), load))) {
                return false;
            }
        }
        return true;
    }

    /** Rewrites the loads of a choice for which that {@linkplain #isPossible is possible}, and erases it. */
    static void apply(NonTerminator choice, Reinterpreter emit) {
        IrBuilder builder = emit.builder();
        for (IrInstruction user : choice.users()) {
            LoadInst load = (LoadInst) user;
            emit.moveBefore(load);
            Value loaded = choice instanceof SelectInst select
                    ? builder.select(
                            select.condition(),
                            loadLike(load, select.trueValue(), builder),
                            loadLike(load, select.falseValue(), builder))
                    : loadOnEdges((PhiInst) choice, load, builder);
            builder.editor().replace(load, loaded);
        }
        builder.editor().erase(choice);
    }

    private static Value loadOnEdges(PhiInst phi, LoadInst load, IrBuilder builder) {
        builder.setDebugLocation(null);
        builder.moveTo(InsertionPoint.atStart(phi.block()));
        PhiInst merged = builder.phi(load.type());
        Map<BasicBlock, Value> loaded = new HashMap<>();
        for (PhiInst.Incoming entry : phi.incoming()) {
            builder.moveTo(InsertionPoint.beforeTerminator(entry.block()));
            Value value = loaded.computeIfAbsent(entry.block(), unused -> loadLike(load, entry.value(), builder));
            builder.addIncoming(merged, value, entry.block());
        }
        return merged;
    }

    private static Value loadLike(LoadInst load, Value pointer, IrBuilder builder) {
        return new Place(pointer, load.alignment()).load(load.type(), builder);
    }
}
