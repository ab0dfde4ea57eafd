package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A builder that also makes blocks and terminators. Get one from {@link CfgEditor#builder}.
 *
 * <p>A terminator leaves the builder in the block that it ends: {@linkplain #moveTo(BasicBlock) move} on from there. An edge
 * to {@link BasicBlock#with block.with(values)} gives the block's phis their entries; for an edge to a plain block, that is
 * left to the caller.
 */
public sealed class CfgBuilder extends IrBuilder permits FunctionBuilder {
    final BlockParameters parameters;
    private final CfgEditor editor;

    CfgBuilder(CfgEditor editor, InsertionPoint point) {
        super(editor, point);
        this.editor = editor;
        this.parameters = new BlockParameters(body);
    }

    @Override
    public CfgEditor editor() {
        return editor;
    }

    /** Adds an empty block at the end of the function. The builder stays where it is. */
    public final BasicBlock addBlock(String name) {
        emitter.requireWritable();
        int revision = body.revision();
        BasicBlock added = BlockEdits.add(body, Body.NONE, name);
        shortcuts.keepPlace(revision);
        return added;
    }

    /** Adds a block with parameters, which are phis. Each edge to it must pass {@linkplain BasicBlock#with arguments}. */
    public final BasicBlock addBlock(String name, IrType... parameterTypes) {
        emitter.requireWritable();
        return parameters.addBlock(name, Arrays.asList(parameterTypes));
    }

    /** Returns a parameter of a block, counted from 0. */
    public final PhiInst parameter(BasicBlock block, int index) {
        return block.phis().get(index);
    }

    /** Returns whether the block that the builder stands in has its terminator. */
    public final boolean isTerminated() {
        return body.layout().terminator(emitter.blockIndex()) != Body.NONE;
    }

    /** Returns a value from the function. */
    public final ReturnInst ret(Value value) {
        int slot = shortcuts.ret(value);
        return new ReturnInst(
                body,
                slot != Body.NONE ? slot : emitter.start(Opcode.RET).add(value).insert());
    }

    /** Returns from a function that gives no value. */
    public final ReturnInst retVoid() {
        return new ReturnInst(body, emitter.start(Opcode.RET).insert());
    }

    /** Jumps to a block. */
    @Inline
    public final BranchInst br(BranchTarget target) {
        int slot = target instanceof BasicBlock block ? shortcuts.jump(parameters, block) : Body.NONE;
        return new BranchInst(body, slot != Body.NONE ? slot : draftJump(target));
    }

    /** Goes to one of two blocks. */
    public final BranchInst condBr(Value condition, BranchTarget ifTrue, BranchTarget ifFalse) {
        emitter.start(Opcode.BR).add(condition);
        edge(ifTrue);
        edge(ifFalse);
        return new BranchInst(body, terminate(ifTrue, ifFalse));
    }

    /** Goes to a block by the value of an integer. {@link #addCase} adds further cases. */
    public final SwitchInst switchOn(Value value, BranchTarget defaultTarget, SwitchInst.Case... cases) {
        return switchOn(value, defaultTarget, Arrays.asList(cases));
    }

    /** Goes to a block by the value of an integer. */
    public final SwitchInst switchOn(Value value, BranchTarget defaultTarget, List<SwitchInst.Case> cases) {
        emitter.start(Opcode.SWITCH).add(value);
        edge(defaultTarget);
        for (SwitchInst.Case each : cases) {
            emitter.add(each.value());
            edge(each.target());
        }
        return new SwitchInst(body, terminate(defaultTarget));
    }

    /** Adds a case to a switch, whose target may have arguments. The builder stays where it is. */
    public final void addCase(SwitchInst choice, IntConstant value, BranchTarget target) {
        emitter.requireWritable();
        Handles.ref(choice, body);
        choice.placedBlock();
        int block = parameters.check(target);
        TerminatorEdits.addCase(choice, value, Ref.index(block));
        parameters.pass(choice.slot(), choice.caseCount(), target);
    }

    /** Jumps to the address of a block, which must be one of the targets. */
    public final IndirectBranchInst indirectBr(Value address, List<BasicBlock> targets) {
        emitter.start(Opcode.INDIRECTBR).add(address);
        targets.forEach(this::edge);
        return new IndirectBranchInst(body, emitter.insert());
    }

    /** Says that control never gets here. */
    public final UnreachableInst unreachable() {
        return new UnreachableInst(body, emitter.start(Opcode.UNREACHABLE).insert());
    }

    /** Calls a function, and goes to one block if it returns and to another if it throws. */
    public final InvokeInst invoke(
            IrFunction callee, List<? extends Value> arguments, BranchTarget normal, BranchTarget unwind) {
        return invoke(callee.functionType(), callee, arguments, normal, unwind, CallOptions.DEFAULT);
    }

    /** Invokes anything, in a stated way. */
    public final InvokeInst invoke(
            FunctionType type,
            Value callee,
            List<? extends Value> arguments,
            BranchTarget normal,
            BranchTarget unwind,
            CallOptions options) {
        draftCall(Opcode.INVOKE, type, callee, arguments, options);
        edge(normal);
        edge(unwind);
        return new InvokeInst(body, terminate(normal, unwind));
    }

    /** Calls assembly that goes on at the default target, or jumps to one of the others. */
    public final CallBranchInst callBr(
            FunctionType type,
            Value callee,
            List<? extends Value> arguments,
            BasicBlock defaultTarget,
            List<BasicBlock> indirectTargets,
            CallOptions options) {
        draftCall(Opcode.CALLBR, type, callee, arguments, options);
        edge(defaultTarget);
        indirectTargets.forEach(this::edge);
        return new CallBranchInst(body, emitter.insert());
    }

    /** Goes on unwinding with the exception that a landing pad gave. */
    public final ResumeInst resume(Value exception) {
        return new ResumeInst(body, emitter.start(Opcode.RESUME).add(exception).insert());
    }

    /**
     * Chooses a handler for an exception, within another pad or {@linkplain Constants#none() none}.
     *
     * @param unwind where to go if no handler takes it, or null for the caller
     */
    public final CatchSwitchInst catchSwitch(Value parent, List<BasicBlock> handlers, @Nullable BasicBlock unwind) {
        emitter.start(Opcode.CATCHSWITCH).add(parent);
        handlers.forEach(this::edge);
        if (unwind != null) {
            emitter.operation.head = Head.withUnwindTarget(emitter.operation.head, true);
            edge(unwind);
        }
        return new CatchSwitchInst(body, emitter.insert());
    }

    /** Ends the handler that a {@code catchpad} began, and goes to a block. */
    public final CatchReturnInst catchRet(Value pad, BranchTarget target) {
        emitter.start(Opcode.CATCHRET).add(pad);
        edge(target);
        return new CatchReturnInst(body, terminate(target));
    }

    /** Ends the cleanup that a {@code cleanuppad} began, and unwinds to a block, or to the caller if that is null. */
    public final CleanupReturnInst cleanupRet(Value pad, @Nullable BasicBlock unwind) {
        emitter.start(Opcode.CLEANUPRET).add(pad);
        if (unwind != null) {
            edge(unwind);
        }
        return new CleanupReturnInst(body, emitter.insert());
    }

    private int draftJump(BranchTarget target) {
        emitter.start(Opcode.BR);
        edge(target);
        return terminate(target);
    }

    private void edge(BranchTarget target) {
        emitter.operation.add(parameters.check(target));
    }

    /** Inserts a terminator whose first edge may have arguments. */
    private int terminate(BranchTarget first) {
        int slot = emitter.insert();
        parameters.pass(slot, 0, first);
        return slot;
    }

    private int terminate(BranchTarget first, BranchTarget second) {
        int slot = terminate(first);
        parameters.pass(slot, 1, second);
        return slot;
    }
}
