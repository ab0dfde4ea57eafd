package io.llvmkit.transforms.gc;

import io.llvmkit.ir.AttributeList;
import io.llvmkit.ir.AttributeSet;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.InvokeInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.Use;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.transforms.util.ControlFlow;
import io.llvmkit.transforms.util.Instructions;
import io.llvmkit.transforms.util.SsaUpdater;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * In each function whose collector is {@code statepoint-example} or {@code coreclr}, turns the calls into {@code gc.statepoint}s
 * and relocates the pointers into address space 1 that are live across them. Intrinsics, inline assembly and calls marked
 * {@code "gc-leaf-function"} are no safepoints.
 *
 * <p>To leave a safepoint out would corrupt the heap, so what cannot be rewritten is refused, before anything changes.
 */
public final class RewriteStatepoints {
    private static final Set<String> COLLECTORS = Set.of("statepoint-example", "coreclr");

    /** A collector may move, write and free any object at a safepoint. */
    private static final List<AttributeKind> BROKEN_BY_COLLECTION = List.of(
            AttributeKind.MEMORY,
            AttributeKind.NOSYNC,
            AttributeKind.NOFREE,
            AttributeKind.NOALIAS,
            AttributeKind.DEREFERENCEABLE,
            AttributeKind.DEREFERENCEABLE_OR_NULL,
            AttributeKind.READNONE,
            AttributeKind.READONLY,
            AttributeKind.WRITEONLY);

    private static final List<AttachmentKind> BROKEN_ATTACHMENTS = List.of(
            AttachmentKind.DEREFERENCEABLE,
            AttachmentKind.DEREFERENCEABLE_OR_NULL,
            AttachmentKind.INVARIANT_LOAD,
            AttachmentKind.INVARIANT_GROUP,
            AttachmentKind.NOALIAS);

    private RewriteStatepoints() {}

    /** Returns the pass {@code rewrite-statepoints-for-gc}. */
    public static Transform pass() {
        return Pass.rewriteModule("rewrite-statepoints-for-gc", RewriteStatepoints::run)
                .required();
    }

    private static void run(ModuleEditor module) {
        List<IrFunction> managed = new ArrayList<>(module.functions());
        managed.removeIf(function -> function.isDeclaration() || !COLLECTORS.contains(function.garbageCollector()));
        for (IrFunction function : managed) {
            Liveness.atSafepoints(function).forEach(RewriteStatepoints::check);
        }
        for (IrFunction function : managed.isEmpty() ? managed : module.functions()) {
            if (function.intrinsic().isEmpty()) {
                module.setAttributes(function, weaken(function.attributes(), function.functionType()));
            }
        }
        managed.forEach(function -> rewrite(function, module));
    }

    private static void check(CallSite call, List<LocalValue> live) {
        IrInstruction instruction = call.instruction();
        String obstacle = null;
        if (call.intrinsic().isPresent()) {
            obstacle = "its intrinsic needs a lowering of its own";
        } else if (Instructions.isMustTail(instruction)) {
            obstacle = "it is 'musttail'";
        } else if (call.functionType().isVarArgs()) {
            obstacle = "its callee takes a variable number of arguments";
        } else if (!call.bundles().stream().allMatch(Statepoint::canCarry) || !Statepoint.canPassArguments(call)) {
            obstacle = "a statepoint cannot carry one of its bundles or arguments";
        } else if (!live.stream()
                .allMatch(value -> Liveness.isManaged(value.type().scalarType()))) {
            obstacle = "a struct or an array that holds a managed pointer is live across it";
        } else if (call instanceof InvokeInst invoke && !live.isEmpty() && !Statepoint.canRelocateOnUnwind(invoke)) {
            obstacle = "relocation needs a 'landingpad token' that is unused or has one predecessor";
        }
        if (obstacle != null) {
            throw new LlvmkitException(Diagnostic.error(
                    "unsupported-safepoint",
                    instruction.sourcePosition().orElse(null),
                    "'" + instruction + "' cannot become a statepoint, since " + obstacle));
        }
    }

    private static AttributeList weaken(AttributeList attributes, FunctionType type) {
        AttributeList list = attributes.withFunction(weaken(attributes.function()));
        if (Liveness.isManaged(type.result())) {
            list = list.withResult(weaken(list.result()));
        }
        for (int i = 0; i < type.parameters().size(); i++) {
            if (Liveness.isManaged(type.parameters().get(i))) {
                list = list.withParameter(i, weaken(list.parameter(i)));
            }
        }
        return list;
    }

    private static AttributeSet weaken(AttributeSet attributes) {
        AttributeSet rest = attributes;
        for (AttributeKind kind : BROKEN_BY_COLLECTION) {
            rest = rest.without(kind);
        }
        return rest;
    }

    private static void rewrite(IrFunction function, CfgEditor editor) {
        ControlFlow.eraseUnreachableBlocks(function, editor);
        for (IrInstruction instruction : function.instructions()) {
            if (instruction instanceof CallSite call && call.intrinsic().isEmpty()) {
                editor.setAttributes(call, weaken(call.attributes(), call.functionType()));
            } else if (instruction instanceof MemoryAccess) {
                BROKEN_ATTACHMENTS.forEach(kind -> editor.setAttachment(instruction, kind, null));
            }
        }
        for (BasicBlock block : function.blocks().toList()) {
            if (block.terminator() instanceof InvokeInst invoke && Statepoint.canRelocateOnUnwind(invoke)) {
                unsharePad(invoke.unwindTarget(), editor);
            }
        }
        List<Statepoint> statepoints = new ArrayList<>();
        Map<CallSite, List<LocalValue>> safepoints = Liveness.atSafepoints(function);
        var bases = new Bases(function, editor);
        safepoints.values().forEach(live -> live.forEach(bases::prepare));
        bases.finish();
        safepoints.forEach((call, live) -> statepoints.add(new Statepoint(call, live, bases, editor)));
        statepoints.forEach(Statepoint::retireCall);
        Map<LocalValue, List<IrInstruction>> relocations = new LinkedHashMap<>();
        statepoints.forEach(statepoint -> statepoint.relocate(relocations));
        relocations.forEach((pointer, copies) -> useRelocations(pointer, copies, editor));
        ControlFlow.mergeChains(function, editor);
    }

    /** Gives each invoke that unwinds to a block a landing pad of its own, without phis, to relocate in. */
    private static void unsharePad(BasicBlock shared, CfgEditor editor) {
        List<BasicBlock> predecessors = shared.predecessors();
        if (predecessors.size() == 1) {
            ControlFlow.resolveTrivialPhis(shared, editor);
            return;
        }
        NonTerminator pad = (NonTerminator) shared.firstNonPhi().orElseThrow();
        for (BasicBlock predecessor : predecessors) {
            BasicBlock own = editor.addBlockBefore(shared, shared.name());
            editor.copy(pad, InsertionPoint.atEnd(own));
            shared.phis().forEach(phi -> editor.addIncoming(phi, phi.valueFor(predecessor), own));
            editor.builder(InsertionPoint.atEnd(own)).br(shared);
            editor.replaceSuccessor(predecessor.terminator(), shared, own);
        }
        editor.erase(pad);
    }

    /** Each safepoint ends a block and its relocations open one, so every use comes after any definition in its block. */
    private static void useRelocations(LocalValue pointer, List<IrInstruction> relocations, BodyEditor editor) {
        var updater = new SsaUpdater(pointer.type(), pointer.name(), editor);
        updater.define(
                pointer instanceof IrInstruction definition
                        ? definition.block()
                        : pointer.function().entryBlock(),
                pointer);
        relocations.forEach(relocation -> updater.define(relocation.block(), relocation));
        for (Use use : pointer.uses()) {
            editor.setOperand(use, updater.valueAtEnd(use.block()));
        }
    }
}
