package io.llvmkit.transforms.inline;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.Argument;
import io.llvmkit.ir.Attribute;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.InvokeInst;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Mapping;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.ReturnInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.TailCallKind;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.transforms.util.ControlFlow;
import io.llvmkit.transforms.util.Instructions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts a copy of a function in the place of one call, which {@link Legality} has allowed. */
final class CallInlining {
    /** The calls in the copy, and for each the block of the callee that it came from. */
    record Result(List<CallSite> calls, List<BasicBlock> origins) {}

    private static final String SUFFIX = ".i";

    private final CallSite call;
    private final IrInstruction site;
    private final IrFunction callee;
    private final CfgEditor editor;
    private final InlinedDebugInfo debugInfo;
    private final Mapping mapping = new Mapping();

    /** The allocas that now live for the whole of the caller, and have nothing yet that says when they are in use. */
    private final List<AllocaInst> unmarked = new ArrayList<>();

    private final List<CallSite> calls = new ArrayList<>();
    private boolean growsStack;

    // Where the code goes that surrounds the copy. Few calls need any.
    private InsertionPoint end;
    private @Nullable IrBuilder before;
    private @Nullable IrBuilder after;

    CallInlining(CallSite call, IrFunction callee, CfgEditor editor) {
        this.call = call;
        this.site = call.instruction();
        this.callee = callee;
        this.editor = editor;
        debugInfo = new InlinedDebugInfo(site, callee, editor);
        end = InsertionPoint.after(site);
    }

    /** Returns whether a callee is one block that can take the place of a call without any new edge. */
    static boolean isStraight(CallSite call, IrFunction callee) {
        BasicBlock body = callee.entryBlock();
        if (!(body.terminator() instanceof ReturnInst) || body.next().isPresent()) {
            return false;
        }
        for (CallSite inner : call instanceof InvokeInst ? body.calls() : List.<CallSite>of()) {
            if (inner.instruction().mayThrow()) {
                return false;
            }
        }
        return true;
    }

    /** Inlines a {@linkplain #isStraight straight} callee at a plain call. */
    Result runStraight() {
        BasicBlock body = callee.entryBlock();
        Terminator exit = body.terminator();
        end = InsertionPoint.before(site.next().orElseThrow());
        bindArguments();
        List<NonTerminator> copies = editor.copyInstructions(body, InsertionPoint.after(site), mapping, SUFFIX);
        int trailing = exit.debugRecords().size();
        if (trailing > 0) {
            IrInstruction last = copies.isEmpty() ? site : copies.get(copies.size() - 1);
            debugInfo.adapt(last.next().orElseThrow().debugRecords().subList(0, trailing));
        }
        adapt(copies, site.block());
        surround();
        if (site.hasResult()) {
            editor.replaceAllUses(site, mapping.get(exit.operand(0)));
        }
        editor.erase(site);
        return new Result(calls, Collections.nCopies(calls.size(), body));
    }

    /** Inlines, given the one target of each block of the callee whose branch is decided by this call. */
    Result run(Map<BasicBlock, BasicBlock> decided) {
        BasicBlock head = site.block();
        BasicBlock continuation = site instanceof InvokeInst invoke
                ? editor.splitEdge(invoke, 0, "")
                : editor.splitBlock(InsertionPoint.after(site), "");
        end = InsertionPoint.atStart(continuation);
        bindArguments();
        List<BasicBlock> blocks = copyLiveBlocks(head, decided);
        List<BasicBlock> origins = new ArrayList<>();
        for (BasicBlock original : callee.blocks()) {
            BasicBlock copy = mapping.get(original);
            if (!copy.isErased()) {
                adapt(copy.instructions().toList(), blocks.get(0));
                origins.addAll(Collections.nCopies(calls.size() - origins.size(), original));
            }
        }
        surround();
        redirectReturns(blocks, continuation);
        if (site instanceof InvokeInst invoke) {
            new Unwinding(invoke, editor).redirect(blocks, calls);
            editor.replaceWithBranch(invoke, blocks.get(0));
        } else {
            editor.erase(site);
            editor.setSuccessor(head.terminator(), 0, blocks.get(0));
        }
        return new Result(calls, origins);
    }

    /** Says for how long the copy uses its part of the stack. */
    private void surround() {
        for (AllocaInst alloca : unmarked) {
            before().lifetimeStart(alloca);
            after().lifetimeEnd(alloca);
        }
        if (growsStack) {
            int space = callee.module()
                    .dataLayout()
                    .map(DataLayout::allocaAddressSpace)
                    .orElse(0);
            Value top = before().intrinsic(PointerType.of(space), Intrinsic.named("llvm.stacksave"));
            after().intrinsic(Intrinsic.named("llvm.stackrestore"), top);
        }
    }

    private IrBuilder before() {
        before = before == null ? builder(InsertionPoint.before(site)) : before;
        return before;
    }

    private IrBuilder after() {
        after = after == null ? builder(end) : after;
        return after;
    }

    private IrBuilder builder(InsertionPoint point) {
        IrBuilder builder = editor.builder(point);
        builder.setDebugLocation(site.debugLocation().orElse(null));
        return builder;
    }

    private InsertionPoint frame() {
        return InsertionPoint.atStart(site.function().entryBlock());
    }

    private void bindArguments() {
        for (int i = 0, count = callee.argumentCount(); i < count; i++) {
            Argument parameter = callee.argument(i);
            Value actual = call.argument(i);
            if (parameter.hasAttribute(AttributeKind.BYVAL)) {
                Attribute byValue =
                        parameter.attributes().get(AttributeKind.BYVAL).orElseThrow();
                DataLayout layout = callee.module().dataLayout().orElseThrow();
                long alignment = Math.max(
                        layout.preferredAlignment(byValue.type()),
                        parameter
                                .attributes()
                                .get(AttributeKind.ALIGN)
                                .map(Attribute::number)
                                .orElse(1L));
                AllocaInst copy = editor.builder(frame())
                        .alloca(byValue.type(), before().i32(1), alignment, layout.allocaAddressSpace());
                before().lifetimeStart(copy);
                before().memcpy(copy, actual, before().i64(layout.allocSize(byValue.type())));
                after().lifetimeEnd(copy);
                actual = copy;
            }
            mapping.put(parameter, actual);
        }
    }

    private List<BasicBlock> copyLiveBlocks(BasicBlock head, Map<BasicBlock, BasicBlock> decided) {
        List<BasicBlock> copies =
                new ArrayList<>(editor.copyBlocks(callee.blocks().toList(), head, mapping, SUFFIX));
        if (copies.size() == 1) {
            return copies;
        }
        decided.forEach((from, to) -> editor.replaceWithBranch(mapping.get(from).terminator(), mapping.get(to)));
        if (decided.isEmpty()
                && ControlFlowGraph.ANALYSIS.get(callee).preOrder().size() == copies.size()) {
            return copies;
        }
        Set<BasicBlock> live = new HashSet<>(List.of(copies.get(0)));
        Deque<BasicBlock> pending = new ArrayDeque<>(live);
        while (!pending.isEmpty()) {
            for (BasicBlock next : pending.remove().successors()) {
                if (live.add(next)) {
                    pending.add(next);
                }
            }
        }
        if (live.size() < copies.size()) {
            List<BasicBlock> dead = new ArrayList<>(copies);
            dead.removeAll(live);
            copies.retainAll(live);
            editor.eraseBlocks(dead);
        }
        return copies;
    }

    private void adapt(List<? extends IrInstruction> copies, BasicBlock entry) {
        // First, since the records of an instruction that leaves come to stand before the next.
        debugInfo.adaptAll(copies);
        for (IrInstruction copy : copies) {
            switch (copy.opcode()) {
                case ALLOCA -> adapt((AllocaInst) copy, entry);
                case LOAD, STORE, CMPXCHG, ATOMICRMW -> dropScopes(copy);
                case CALL, INVOKE -> adapt((CallSite) copy);
                default -> {}
            }
        }
    }

    private void adapt(CallSite inner) {
        dropScopes(inner.instruction());
        if (inner instanceof CallInst plain) {
            if (Instructions.intrinsicName(plain).equals("llvm.experimental.noalias.scope.decl")) {
                editor.erase(plain);
                return;
            }
            // A tail call promises not to touch the frame, into which the arguments may now point.
            if (plain.tailKind() == TailCallKind.TAIL) {
                editor.setTailKind(plain, TailCallKind.NONE);
            }
        }
        calls.add(inner);
    }

    /** Scopes hold within one run of the callee, and its copies would share them. */
    private void dropScopes(IrInstruction access) {
        dropAttachment(access, AttachmentKind.ALIAS_SCOPE);
        dropAttachment(access, AttachmentKind.NOALIAS);
    }

    private void dropAttachment(IrInstruction instruction, AttachmentKind kind) {
        if (instruction.attachment(kind).isPresent()) {
            editor.setAttachment(instruction, kind, null);
        }
    }

    private void adapt(AllocaInst alloca, BasicBlock entry) {
        if (!alloca.block().equals(entry)
                || !(alloca.count() instanceof IntConstant)
                || alloca.has(InstructionFlag.INALLOCA)) {
            growsStack = true;
            return;
        }
        editor.move(alloca, frame());
        if (!alloca.has(InstructionFlag.SWIFTERROR)
                && !site.function().hasAttribute(AttributeKind.OPTNONE)
                && alloca.users().stream().noneMatch(Instructions::isLifetimeMarker)) {
            unmarked.add(alloca);
        }
    }

    private void redirectReturns(List<BasicBlock> blocks, BasicBlock continuation) {
        PhiInst result = site.hasResult()
                ? editor.builder(InsertionPoint.atStart(continuation)).phi(site.type())
                : null;
        for (BasicBlock block : blocks) {
            if (block.terminator() instanceof ReturnInst exit) {
                if (result != null) {
                    editor.addIncoming(result, exit.operand(0), block);
                }
                editor.replaceWithBranch(exit, continuation);
            }
        }
        if (result != null) {
            editor.replaceAllUses(site, result);
            ControlFlow.resolveTrivialPhis(continuation, editor);
        }
    }
}
