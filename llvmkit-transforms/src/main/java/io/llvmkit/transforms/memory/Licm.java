package io.llvmkit.transforms.memory;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.InlineAsm;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.Loop;
import io.llvmkit.ir.analysis.LoopInfo;
import io.llvmkit.ir.analysis.memory.Dereferenceability;
import io.llvmkit.ir.analysis.memory.Speculation;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.transforms.loop.LoopSimplify;
import io.llvmkit.transforms.util.DebugSalvage;
import io.llvmkit.transforms.util.Exceptions;
import io.llvmkit.transforms.util.Instructions;
import io.llvmkit.transforms.util.Merging;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Takes work out of loops, which it first gives a preheader and exits of their own. What gives the same in every round is
 * hoisted, if it is harmless or sure to run. What is only used after the loop is sunk. Memory that the loop reaches through one
 * fixed pointer alone is kept in a register, and stored at the exits; never so that memory which another thread can see is
 * written where it was not.
 */
public final class Licm {
    /** A loop with loops nested deeper in it is left alone, so that no block is walked more often. */
    private static final int MAX_HEIGHT = 12;

    private final IrFunction function;
    private final BodyEditor editor;
    private final LoopInfo loops;
    private final Interference interference;
    private final Set<AllocaInst> registers = new LinkedHashSet<>();

    private Licm(IrFunction function, BodyEditor editor) {
        this.function = function;
        this.editor = editor;
        this.loops = LoopInfo.ANALYSIS.get(function);
        this.interference = new Interference(function);
    }

    /** Returns the pass {@code licm}. */
    public static Transform pass() {
        Transform simplify = LoopSimplify.pass();
        return Pass.reshapeCfg("licm", LoopInfo.ANALYSIS, (function, editor, loops) -> {
                    // Code that moves would change its funclet, or the thread of a coroutine.
                    if (!loops.topLevelLoops().isEmpty()
                            && !Exceptions.hasFunclets(function)
                            && !function.hasAttribute(AttributeKind.PRESPLITCOROUTINE)) {
                        simplify.runOn(function, editor);
                        new Licm(function, editor).run();
                    }
                })
                .parallelSafe();
    }

    private void run() {
        int[] heights = new int[function.blockIndexLimit()];
        for (Loop loop : loops.postOrder()) {
            int height = heights[loop.header().index()];
            loop.parent()
                    .map(parent -> parent.header().index())
                    .ifPresent(at -> heights[at] = Math.max(heights[at], height + 1));
            BasicBlock preheader = height > MAX_HEIGHT ? null : loop.preheader().orElse(null);
            if (preheader != null && preheader.terminator() instanceof BranchInst) {
                LoopBody body = new LoopBody(loop);
                List<BasicBlock> own = new ArrayList<>(body.blocks);
                own.removeIf(block -> loops.depth(block) != loop.depth());
                own.forEach(block -> hoist(block, body, preheader));
                promote(body, preheader);
                for (int i = own.size() - 1; i >= 0; i--) {
                    sink(own.get(i), loop);
                }
            }
        }
        Promotion.promote(List.copyOf(registers), editor);
    }

    private void hoist(BasicBlock block, LoopBody body, BasicBlock preheader) {
        for (IrInstruction each : block.instructions()) {
            if (each instanceof NonTerminator instruction && isMovable(instruction) && isInvariant(instruction, body)) {
                if (body.isSureToRun(instruction)) {
                    Merging.dropLocation(instruction, editor);
                } else if (Speculation.isSafeToSpeculate(instruction)) {
                    Merging.speculate(instruction, editor);
                } else {
                    continue;
                }
                editor.move(instruction, InsertionPoint.beforeTerminator(preheader));
            }
        }
    }

    private static boolean isMovable(NonTerminator instruction) {
        return !(instruction instanceof PhiInst)
                && instruction.hasResult()
                && !instruction.hasSideEffects()
                && Instructions.canDuplicate(instruction)
                && !(instruction instanceof CallInst call
                        && (call.callee() instanceof InlineAsm
                                || !call.bundles().isEmpty()));
    }

    private boolean isInvariant(NonTerminator instruction, LoopBody body) {
        for (int i = 0; i < instruction.operandCount(); i++) {
            if (!body.loop.isInvariant(instruction.operand(i))) {
                return false;
            }
        }
        Access access = Access.of(instruction);
        if (access == null) {
            return true;
        }
        return access.kind == Access.Kind.LOAD
                ? body.hasNo(other -> interference.mayWrite(other, access.target()))
                : instruction instanceof CallInst && body.hasNo(other -> other.writes);
    }

    private void sink(BasicBlock block, Loop loop) {
        for (IrInstruction each : block.instructions().reversed()) {
            BasicBlock target = each instanceof NonTerminator ? onlyBlockOfUse(each, loop) : null;
            if (target != null
                    && each instanceof NonTerminator instruction
                    && isMovable(instruction)
                    && Access.of(instruction) == null) {
                Merging.dropLocation(instruction, editor);
                DebugSalvage.salvage(instruction, editor);
                editor.move(instruction, InsertionPoint.afterPhis(target));
            }
        }
    }

    /** Returns the block after the loop, and in no other loop, that has all the users of an instruction, if none is a phi. */
    private @Nullable BasicBlock onlyBlockOfUse(IrInstruction instruction, Loop loop) {
        BasicBlock only = null;
        for (IrInstruction user : instruction.users()) {
            BasicBlock block = user.block();
            if (user instanceof PhiInst || loop.contains(block) || (only != null && !only.equals(block))) {
                return null;
            }
            only = block;
        }
        return only != null
                        && !only.isExceptionPad()
                        && loops.loopOf(only).map(outer -> outer.contains(loop)).orElse(true)
                ? only
                : null;
    }

    private void promote(LoopBody body, BasicBlock preheader) {
        Map<Value, List<Access>> byPointer = new LinkedHashMap<>();
        for (Access access : body.accesses()) {
            if (access.kind != Access.Kind.OTHER
                    && access.instruction instanceof MemoryAccess plain
                    && body.loop.isInvariant(plain.pointer())) {
                byPointer
                        .computeIfAbsent(plain.pointer(), unused -> new ArrayList<>())
                        .add(access);
            }
        }
        byPointer.forEach((pointer, group) -> {
            if (!registers.contains(pointer) && group.stream().anyMatch(access -> access.writes)) {
                tryPromote(group, body, preheader);
            }
        });
    }

    private void tryPromote(List<Access> group, LoopBody body, BasicBlock preheader) {
        MemoryAccess first = (MemoryAccess) group.get(0).instruction;
        IrType type = first.accessedType();
        Footprint footprint = group.get(0).target();
        long alignment = first.alignment();
        boolean isSureToBeWritten = false;
        for (Access access : group) {
            MemoryAccess plain = (MemoryAccess) access.instruction;
            if (!plain.accessedType().equals(type)) {
                return;
            }
            alignment = Math.min(alignment, plain.alignment());
            isSureToBeWritten |= access.writes && body.isSureToRun(access.instruction);
            footprint = Objects.equals(footprint.tag(), access.target().tag()) ? footprint : footprint.withTag(null);
        }
        boolean isAllowed = (isSureToBeWritten && !body.mayStop())
                || (interference.isPrivate(footprint.object())
                        && Dereferenceability.canLoad(first.pointer(), type, alignment));
        Footprint promoted = footprint;
        if (isAllowed
                && footprint.hasSize()
                && Promotion.canHold(type)
                && Instructions.fitsPhi(first.pointer())
                && body.hasNo(other -> !group.contains(other) && interference.mayTouch(other, promoted))
                && hasRoomAtExits(body.loop)) {
            keepInRegister(group, new Place(first.pointer(), alignment), footprint.tag(), body.loop, preheader);
        }
    }

    private static boolean hasRoomAtExits(Loop loop) {
        return loop.hasDedicatedExits() && !loop.exitBlocks().isEmpty();
    }

    /** Leads the accesses to a new alloca, which is promoted at the end. */
    private void keepInRegister(
            List<Access> group, Place place, @Nullable MetadataNode tag, Loop loop, BasicBlock preheader) {
        IrType type = ((MemoryAccess) group.get(0).instruction).accessedType();
        IrBuilder builder = editor.builder(InsertionPoint.atStart(function.entryBlock()));
        builder.setDebugLocation(null);
        AllocaInst register = builder.alloca(type);
        registers.add(register);
        builder.moveTo(InsertionPoint.beforeTerminator(preheader));
        LoadInst initial = place.load(type, builder);
        editor.setAttachment(initial, AttachmentKind.TBAA, tag);
        builder.store(initial, register);
        for (BasicBlock exit : new LinkedHashSet<>(loop.exitBlocks())) {
            builder.moveTo(InsertionPoint.afterPhis(exit));
            editor.setAttachment(place.store(builder.load(type, register), builder), AttachmentKind.TBAA, tag);
        }
        for (Access access : group) {
            editor.setOperand(access.instruction, access.writes ? 1 : 0, register);
            access.refresh();
        }
    }
}
