package io.llvmkit.transforms;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.Argument;
import io.llvmkit.ir.Attribute;
import io.llvmkit.ir.AttributeList;
import io.llvmkit.ir.AttributeSet;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.FuncletPadInst;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.GlobalObject;
import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.InvokeInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LandingPadInst;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.ReturnInst;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.Use;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.CallGraph;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.analysis.memory.Captures;
import io.llvmkit.ir.analysis.memory.Pointers;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.CaptureInfo;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.spec.MemoryEffects.Location;
import io.llvmkit.ir.spec.ModRef;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.transforms.util.Definitions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Infers, callees first, what functions do: {@code memory}, {@code nounwind}, {@code willreturn}, {@code noreturn} and {@code
 * norecurse}, and for pointer parameters {@code captures(none)} and {@code readonly}. It leaves alone a body that the linker may
 * exchange, even for an equivalent one, since that one may not have been optimised in the same way.
 */
final class FunctionAttrs {
    private static final int MAX_DERIVED = 64;

    /** A parameter with one of these cannot be {@code readonly} too. */
    private static final List<AttributeKind> ACCESS_KINDS = List.of(
            AttributeKind.READNONE,
            AttributeKind.WRITEONLY,
            AttributeKind.WRITABLE,
            AttributeKind.INITIALIZES,
            AttributeKind.INALLOCA,
            AttributeKind.PREALLOCATED);

    private final Set<Value> members;
    private MemoryEffects effects = MemoryEffects.NONE;

    /** What the members pass to each other. It counts if any of them touches memory through an argument. */
    private MemoryEffects passedOn = MemoryEffects.NONE;

    private boolean mayThrow;
    private boolean mayHang;
    private boolean mayRecurse;

    private FunctionAttrs(CallGraph.Scc scc) {
        members = new HashSet<>(scc.functions());
    }

    /** Returns the pass {@code function-attrs}. */
    static Transform pass() {
        return Pass.rewriteScc("function-attrs", FunctionAttrs::run);
    }

    private static void run(CallGraph.Scc scc, ModuleEditor module) {
        if (!scc.functions().stream().allMatch(Definitions::isExact)) {
            return;
        }
        var facts = new FunctionAttrs(scc);
        for (IrFunction function : scc.functions()) {
            function.instructions().forEach(facts::observe);
        }
        if (facts.effects.access(Location.ARGUMENT) != ModRef.NONE) {
            facts.effects = facts.effects.union(facts.passedOn);
        }
        for (IrFunction function : scc.functions()) {
            AttributeList inferred = facts.attributesOf(function);
            if (!inferred.equals(function.attributes())) {
                module.setAttributes(function, inferred);
            }
        }
    }

    private void observe(IrInstruction instruction) {
        if (instruction instanceof CallSite call) {
            observeCall(call);
            return;
        }
        // The unwinder looks at a frame with a funclet even if the exception never leaves it.
        mayThrow |= instruction.mayThrow() || instruction instanceof FuncletPadInst;
        mayHang |= !instruction.willReturn();
        if (instruction instanceof MemoryAccess access && access.isUnordered()) {
            effects = effects.union(through(access.pointer(), access instanceof LoadInst ? ModRef.READ : ModRef.WRITE));
        } else if (instruction.mayReadMemory() || instruction.mayWriteMemory()) {
            effects = MemoryEffects.UNKNOWN;
        }
    }

    private void observeCall(CallSite call) {
        IrFunction callee = call.calledFunction().orElse(null);
        boolean isMember = members.contains(callee) && call.bundles().isEmpty();
        mayRecurse |= callee == null
                || members.contains(callee)
                || !(callee.hasAttribute(AttributeKind.NORECURSE)
                        || (callee.isDeclaration() && callee.hasAttribute(AttributeKind.NOCALLBACK)));
        mayHang |= !call.instruction().willReturn();
        // An invoke whose pad only cleans up still lets the search for a handler go on in the callers.
        mayThrow |= !isMember
                && !call.hasFunctionAttribute(AttributeKind.NOUNWIND)
                && !(call instanceof InvokeInst invoke && catchesAll(invoke));
        MemoryEffects stated = call.memoryEffects();
        ModRef toArguments = stated.access(Location.ARGUMENT);
        if (!isMember) {
            effects = effects.union(stated.with(Location.ARGUMENT, ModRef.NONE));
            // Any other memory may be what an argument of this function points to.
            effects = effects.union(MemoryEffects.of(Location.ARGUMENT, stated.access(Location.OTHER)));
        }
        if (call.isVolatileTransfer()) {
            effects = MemoryEffects.UNKNOWN;
        }
        for (int i = 0; i < call.argumentCount() && !effects.equals(MemoryEffects.UNKNOWN); i++) {
            Value argument = call.argument(i);
            if (!(argument.type().scalarType() instanceof PointerType)) {
                continue;
            }
            if (call.hasParameterAttribute(i, AttributeKind.BYVAL)) {
                effects = effects.union(through(argument, ModRef.READ));
            } else if (isMember) {
                passedOn = passedOn.union(through(argument, ModRef.READ_WRITE));
            } else {
                boolean onlyReads = toArguments != ModRef.NONE && call.hasParameterAttribute(i, AttributeKind.READONLY);
                effects = effects.union(through(argument, onlyReads ? ModRef.READ : toArguments));
            }
        }
    }

    private static boolean catchesAll(InvokeInst invoke) {
        return invoke.unwindTarget().firstNonPhi().orElseThrow() instanceof LandingPadInst pad
                && pad.clauses().stream().anyMatch(clause -> clause.type() instanceof PointerType && clause.isZero());
    }

    /** Returns an access through a pointer as the callers see it. */
    private static MemoryEffects through(Value pointer, ModRef access) {
        MemoryEffects result = MemoryEffects.NONE;
        MemoryEffects toArguments = MemoryEffects.of(Location.ARGUMENT, access);
        MemoryEffects toOthers = MemoryEffects.of(Location.OTHER, access).with(Location.ERRNO, access);
        for (Value object : access == ModRef.NONE ? List.<Value>of() : Pointers.underlyingObjects(pointer)) {
            if (object instanceof Argument) {
                result = result.union(toArguments);
            } else if (!(object instanceof AllocaInst
                    || (object instanceof GlobalVariable fixed && fixed.isConstant()))) {
                result = result.union(object instanceof GlobalObject ? toOthers : toOthers.union(toArguments));
            }
        }
        return result;
    }

    private AttributeList attributesOf(IrFunction function) {
        AttributeList list = function.attributes();
        MemoryEffects own = effects;
        for (Argument argument : function.arguments()) {
            if (argument.hasAttribute(AttributeKind.INALLOCA)
                    || argument.hasAttribute(AttributeKind.PREALLOCATED)
                    || argument.hasAttribute(AttributeKind.WRITABLE)) {
                own = own.with(Location.ARGUMENT, ModRef.READ_WRITE);
            }
            if (argument.type() instanceof PointerType && !Captures.mayBeCaptured(argument, true)) {
                list = list.withParameter(argument.index(), attributesOfUncaptured(argument));
            }
        }
        own = own.intersect(function.memoryEffects());
        AttributeSet set = own.equals(function.memoryEffects())
                ? list.function()
                : list.function().with(Attribute.memory(own));
        set = mayThrow ? set : set.with(AttributeKind.NOUNWIND);
        set = mayRecurse ? set : set.with(AttributeKind.NORECURSE);
        boolean returns = function.blocks().stream().anyMatch(block -> block.terminator() instanceof ReturnInst);
        if (!returns) {
            set = set.with(AttributeKind.NORETURN);
        } else if ((set.has(AttributeKind.MUSTPROGRESS) && !own.mayWrite()) || (!mayHang && !hasCycle(function))) {
            set = set.with(AttributeKind.WILLRETURN);
        }
        return list.withFunction(set);
    }

    private static boolean hasCycle(IrFunction function) {
        ControlFlowGraph graph = ControlFlowGraph.ANALYSIS.get(function);
        return graph.edges().stream().anyMatch(graph::isRetreating);
    }

    private static AttributeSet attributesOfUncaptured(Argument argument) {
        AttributeSet set = argument.attributes().with(Attribute.captures(CaptureInfo.NONE));
        return ACCESS_KINDS.stream().noneMatch(set::has) && isOnlyRead(argument)
                ? set.with(AttributeKind.READONLY)
                : set;
    }

    private static boolean isOnlyRead(Argument uncaptured) {
        List<LocalValue> derived = new ArrayList<>(List.of(uncaptured));
        for (int i = 0; i < derived.size(); i++) {
            for (Use use : derived.get(i).uses()) {
                IrInstruction user = use.user();
                if (user instanceof GetElementPtrInst || user instanceof PhiInst || user instanceof SelectInst) {
                    if (!derived.contains(user)) {
                        derived.add(user);
                    }
                } else if (!(user instanceof LoadInst || (user instanceof CallSite call && onlyReads(call, use)))) {
                    return false;
                }
                if (derived.size() > MAX_DERIVED) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean onlyReads(CallSite call, Use use) {
        int index = use.operandIndex() - 1;
        return index >= 0
                && index < call.argumentCount()
                && !(call.instruction().type().scalarType() instanceof PointerType)
                && (!call.memoryEffects().mayWrite() || call.hasParameterAttribute(index, AttributeKind.READONLY));
    }
}
