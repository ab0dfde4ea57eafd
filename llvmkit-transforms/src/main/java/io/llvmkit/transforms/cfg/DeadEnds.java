package io.llvmkit.transforms.cfg;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.InvokeInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LandingPadInst;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.PoisonConstant;
import io.llvmkit.ir.StoreInst;
import io.llvmkit.ir.SwitchInst;
import io.llvmkit.ir.UndefConstant;
import io.llvmkit.ir.UnreachableInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.ZeroConstant;
import io.llvmkit.ir.analysis.memory.Pointers;
import io.llvmkit.ir.analysis.memory.Speculation;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.SpecialType;
import io.llvmkit.transforms.util.ControlFlow;
import io.llvmkit.transforms.util.DeadCode;
import io.llvmkit.transforms.util.Exceptions;
import io.llvmkit.transforms.util.Instructions;
import java.util.LinkedHashSet;
import org.jspecify.annotations.Nullable;

/** Ends blocks where control cannot go on, and removes the ways that lead nowhere else. */
final class DeadEnds {
    private DeadEnds() {}

    /** Looks once at every instruction, for undefined behaviour, calls that do not return and invokes that do not throw. */
    static void cutAll(IrFunction function, CfgEditor editor) {
        for (BasicBlock block : function.blocks()) {
            for (IrInstruction instruction : block.instructions()) {
                IrInstruction firstDead = firstDead(instruction);
                if (firstDead != null) {
                    editor.replaceWithUnreachable(firstDead);
                    break;
                }
            }
            if (block.terminator() instanceof InvokeInst invoke) {
                simplify(invoke, editor);
            } else {
                ControlFlow.foldTerminator(block, editor);
            }
        }
    }

    private static @Nullable IrInstruction firstDead(IrInstruction instruction) {
        if (instruction instanceof StoreInst store) {
            return !store.isVolatile() && isInvalidAddress(store.pointer(), store) ? store : null;
        }
        if (!(instruction instanceof CallInst call) || Instructions.isMustTail(call)) {
            return null;
        }
        if (isInvalidAddress(call.callee(), call)
                || (Instructions.intrinsicName(call).equals("llvm.assume")
                        && call.argument(0) instanceof Constant condition
                        && (condition.isZero() || condition.isUndefOrPoison()))) {
            return call;
        }
        return call.hasFunctionAttribute(AttributeKind.NORETURN) && !Instructions.mustPrecedeReturn(call)
                ? call.next().filter(next -> !(next instanceof UnreachableInst)).orElse(null)
                : null;
    }

    private static boolean isInvalidAddress(Value pointer, IrInstruction user) {
        if (pointer instanceof ZeroConstant) {
            return !Pointers.isNullValid(user.function(), ((PointerType) pointer.type()).addressSpace());
        }
        return pointer instanceof UndefConstant || pointer instanceof PoisonConstant;
    }

    private static void simplify(InvokeInst invoke, CfgEditor editor) {
        if (invoke.hasFunctionAttribute(AttributeKind.NOUNWIND) && !Exceptions.areAsynchronous(invoke.function())) {
            CallInst call = editor.replaceWithCall(invoke);
            IrInstruction firstDead = firstDead(call);
            if (firstDead != null) {
                editor.replaceWithUnreachable(firstDead);
            }
        } else if (invoke.hasFunctionAttribute(AttributeKind.NORETURN) && !isDeadEnd(invoke.normalTarget())) {
            editor.replaceWithUnreachable(editor.splitEdge(invoke, 0, "").terminator());
        }
    }

    static boolean isDeadEnd(BasicBlock block) {
        return block.instructions().first() instanceof UnreachableInst;
    }

    /** Drops what is sure to run into the {@code unreachable} of a block, and the edges into it once it is empty. */
    static boolean propagate(BasicBlock block, Reshaping work) {
        boolean changed = false;
        IrInstruction last = block.terminator().previous().orElse(null);
        while (last instanceof NonTerminator doomed && canDrop(doomed)) {
            last = doomed.previous().orElse(null);
            if (doomed.isUsed()) {
                work.editor.replaceAllUses(doomed, work.editor.constants().poison(doomed.type()));
            }
            work.editor.erase(doomed);
            changed = true;
        }
        if (last instanceof LandingPadInst pad && pad.operandCount() == 0) {
            return Exits.stopUnwindingTo(block, work) || changed;
        }
        if (last == null) {
            for (BasicBlock predecessor : new LinkedHashSet<>(block.predecessors())) {
                changed |= avoid(block, predecessor, work);
            }
        }
        return changed;
    }

    private static boolean canDrop(NonTerminator instruction) {
        if (instruction.opcode().isExceptionPad() || instruction.type() == SpecialType.TOKEN) {
            return false;
        }
        // Other intrinsics may be needed by their partners, or be seen from outside as a volatile access is.
        if (instruction instanceof CallInst call && call.intrinsic().isPresent()) {
            return Instructions.isLifetimeMarker(call) || DeadCode.isRemovable(call);
        }
        return !instruction.has(InstructionFlag.VOLATILE) && Speculation.alwaysContinues(instruction);
    }

    private static boolean avoid(BasicBlock deadEnd, BasicBlock predecessor, Reshaping work) {
        if (predecessor.terminator() instanceof SwitchInst) {
            if (predecessor.successorCount() <= Reshaping.MAX_WIDTH) {
                work.revisit(predecessor);
            }
            return false;
        }
        if (!(predecessor.terminator() instanceof BranchInst branch)) {
            return false;
        }
        BasicBlock other = branch.successor(branch.successor(0).equals(deadEnd) ? branch.successorCount() - 1 : 0);
        if (other.equals(deadEnd)) {
            work.editor.replaceWithUnreachable(branch);
        } else {
            work.jumpTo(branch, other);
        }
        work.revisit(deadEnd);
        work.revisit(predecessor);
        return true;
    }
}
