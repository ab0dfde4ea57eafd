package io.llvmkit.transforms.inline;

import io.llvmkit.ir.Attribute;
import io.llvmkit.ir.AttributeList;
import io.llvmkit.ir.AttributeSet;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.CallBranchInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.IndirectBranchInst;
import io.llvmkit.ir.InvokeInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LandingPadInst;
import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.ResumeInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.SpecialType;
import io.llvmkit.transforms.util.Definitions;
import io.llvmkit.transforms.util.Exceptions;
import io.llvmkit.transforms.util.Instructions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides whether calls can be inlined into one function without changing what they do, and adapts that function. */
final class Legality {
    /** A body means something else, or is compiled wrongly, in a function that differs in one of these. */
    private static final List<AttributeKind> ALWAYS_MATCHING = List.of(AttributeKind.STRICTFP);

    private static final List<String> ALWAYS_MATCHING_KEYS = List.of("denormal-fp-math", "denormal-fp-math-f32");

    private static final List<AttributeKind> MATCHING_UNLESS_FORCED = List.of(
            AttributeKind.SANITIZE_ADDRESS,
            AttributeKind.SANITIZE_HWADDRESS,
            AttributeKind.SANITIZE_MEMORY,
            AttributeKind.SANITIZE_MEMTAG,
            AttributeKind.SANITIZE_THREAD,
            AttributeKind.SANITIZE_TYPE,
            AttributeKind.SANITIZE_NUMERICAL_STABILITY,
            AttributeKind.SANITIZE_REALTIME,
            AttributeKind.SANITIZE_REALTIME_BLOCKING,
            AttributeKind.SANITIZE_ALLOC_TOKEN,
            AttributeKind.SAFESTACK,
            AttributeKind.SHADOWCALLSTACK,
            AttributeKind.NOPROFILE);

    private static final String VECTOR_WIDTH = "min-legal-vector-width";

    /** All other string attributes, such as the target's features, must match unless inlining is forced. */
    private static final Set<String> FREE_KEYS =
            Set.of("frame-pointer", "no-trapping-math", "stack-protector-buffer-size", "tune-cpu", VECTOR_WIDTH);

    /** The caller gets each of these that the callee has. */
    private static final List<AttributeKind> INHERITED = List.of(
            AttributeKind.NULL_POINTER_IS_VALID,
            AttributeKind.SPECULATIVE_LOAD_HARDENING,
            AttributeKind.NOIMPLICITFLOAT);

    private static final List<AttributeKind> STACK_PROTECTION =
            List.of(AttributeKind.SSP, AttributeKind.SSPSTRONG, AttributeKind.SSPREQ);

    /** These intrinsics speak of the frame, the arguments or the returns of the function that they are in. */
    private static final List<String> BOUND_INTRINSICS = List.of(
            "llvm.va_start",
            "llvm.localescape",
            "llvm.icall.branch.funnel",
            "llvm.experimental.deoptimize",
            "llvm.experimental.guard",
            "llvm.experimental.convergence.",
            "llvm.gcroot",
            "llvm.coro.",
            "llvm.eh.sjlj.",
            "llvm.eh.return",
            "llvm.eh.unwind.init",
            "llvm.amdgcn.cs.chain",
            "llvm.amdgcn.init.");

    private final IrFunction caller;
    private final boolean isAsynchronous;
    private boolean isScanned;

    /** Whether the caller controls convergence, or has an intrinsic that must stay in its entry block. */
    private boolean isClosed;

    private boolean hasFunclets;
    private @Nullable IrType exceptionType;
    private @Nullable IrType calleeExceptionType;

    Legality(IrFunction caller) {
        this.caller = caller;
        this.isAsynchronous = Exceptions.areAsynchronous(caller);
    }

    /** Checks all that takes no walk over a body. */
    boolean allowsCall(CallSite call, IrFunction callee, boolean forced) {
        return !Definitions.isInterposable(callee)
                && !(call instanceof CallBranchInst)
                && !Instructions.isMustTail(call.instruction())
                && Instructions.fitsPhi(call.instruction())
                && call.bundles().isEmpty()
                && call.callingConvention().equals(callee.callingConvention())
                && !callee.hasAttribute(AttributeKind.NAKED)
                && !callee.hasAttribute(AttributeKind.PRESPLITCOROUTINE)
                && !callee.hasAttribute(AttributeKind.RETURNS_TWICE)
                && callee.prologue().isEmpty()
                && (callee.garbageCollector().isEmpty()
                        || callee.garbageCollector().equals(caller.garbageCollector()))
                && !isAsynchronous
                && (callee.personality().equals(caller.personality()) || !Exceptions.areAsynchronous(callee))
                && attributesMatch(callee.attributes().function(), forced)
                && allowsArguments(call, callee);
    }

    private boolean attributesMatch(AttributeSet theirs, boolean forced) {
        AttributeSet ours = caller.attributes().function();
        if (ours.equals(theirs)) {
            return true;
        }
        for (AttributeKind kind : ALWAYS_MATCHING) {
            if (ours.has(kind) != theirs.has(kind)) {
                return false;
            }
        }
        if (haveSameStrings(ours, theirs)) {
            for (AttributeKind kind : MATCHING_UNLESS_FORCED) {
                if (!forced && ours.has(kind) != theirs.has(kind)) {
                    return false;
                }
            }
            return true;
        }
        for (String key : ALWAYS_MATCHING_KEYS) {
            if (!ours.get(key).equals(theirs.get(key))) {
                return false;
            }
        }
        return forced || binding(ours).equals(binding(theirs));
    }

    /** Most functions of a module do. String attributes come last in a set. */
    private static boolean haveSameStrings(AttributeSet first, AttributeSet second) {
        List<Attribute> left = first.toList();
        List<Attribute> right = second.toList();
        int i = left.size() - 1;
        int j = right.size() - 1;
        while (i >= 0 && j >= 0 && left.get(i).isString() && left.get(i).equals(right.get(j))) {
            i--;
            j--;
        }
        return (i < 0 || !left.get(i).isString()) && (j < 0 || !right.get(j).isString());
    }

    private static List<Attribute> binding(AttributeSet set) {
        List<Attribute> binding = new ArrayList<>();
        for (Attribute attribute : set) {
            if (attribute.isString()
                    ? !FREE_KEYS.contains(attribute.key())
                    : MATCHING_UNLESS_FORCED.contains(attribute.kind().orElseThrow())) {
                binding.add(attribute);
            }
        }
        return binding;
    }

    private static boolean allowsArguments(CallSite call, IrFunction callee) {
        AttributeList ofCall = call.attributes();
        AttributeList ofCallee = callee.attributes();
        for (int i = 0, count = call.argumentCount(); i < count; i++) {
            AttributeSet given = ofCall.parameter(i);
            AttributeSet declared = ofCallee.parameter(i);
            if (given.has(AttributeKind.INALLOCA)
                    || given.has(AttributeKind.PREALLOCATED)
                    || declared.has(AttributeKind.INALLOCA)
                    || declared.has(AttributeKind.PREALLOCATED)
                    || given.has(AttributeKind.SWIFTERROR) != declared.has(AttributeKind.SWIFTERROR)) {
                return false;
            }
            if (given.has(AttributeKind.BYVAL) || declared.has(AttributeKind.BYVAL)) {
                DataLayout layout = callee.module().dataLayout().orElse(null);
                if (layout == null
                        || !declared.has(AttributeKind.BYVAL)
                        || declared.get(AttributeKind.BYVAL)
                                .orElseThrow()
                                .type()
                                .isScalable()
                        || !call.argument(i).type().equals(PointerType.of(layout.allocaAddressSpace()))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Checks the body of the callee. */
    boolean allowsBody(CallSite call, IrFunction callee) {
        scanCaller();
        calleeExceptionType = null;
        for (BasicBlock block : callee.blocks()) {
            if (!allows(block, call, callee)) {
                return false;
            }
            IrType type = exceptionTypeOf(block);
            calleeExceptionType = type == null ? calleeExceptionType : type;
        }
        if (isClosed || calleeExceptionType == null) {
            return !isClosed;
        }
        return !hasFunclets
                && (exceptionType == null || exceptionType.equals(calleeExceptionType))
                && (caller.personality().isEmpty() || caller.personality().equals(callee.personality()))
                && (call instanceof CallInst || calleeExceptionType != SpecialType.TOKEN);
    }

    private static boolean allows(BasicBlock block, CallSite site, IrFunction callee) {
        Terminator terminator = block.terminator();
        if (block.hasAddressTaken()
                || terminator instanceof IndirectBranchInst
                || terminator instanceof CallBranchInst
                || (block.isExceptionPad() && !(block.firstNonPhi().orElseThrow() instanceof LandingPadInst))) {
            return false;
        }
        for (CallSite call : block.calls()) {
            if (!allows(call, site, callee)) {
                return false;
            }
        }
        return true;
    }

    private static boolean allows(CallSite call, CallSite site, IrFunction callee) {
        IrInstruction instruction = call.instruction();
        String intrinsic = Instructions.intrinsicName(instruction);
        if (!intrinsic.isEmpty()) {
            // Few intrinsics can be invoked.
            return !(site instanceof InvokeInst && instruction.mayThrow())
                    && !Instructions.isMustTail(instruction)
                    && (Instructions.isLifetimeMarker(instruction)
                            || BOUND_INTRINSICS.stream().noneMatch(intrinsic::startsWith));
        }
        return !call.callee().equals(callee)
                && !Instructions.isMustTail(instruction)
                && !call.hasFunctionAttribute(AttributeKind.RETURNS_TWICE)
                && !call.hasFunctionAttribute(AttributeKind.NODUPLICATE);
    }

    private static @Nullable IrType exceptionTypeOf(BasicBlock block) {
        if (block.terminator() instanceof ResumeInst resume) {
            return resume.exception().type();
        }
        return block.isExceptionPad() && block.firstNonPhi().orElseThrow() instanceof LandingPadInst pad
                ? pad.type()
                : null;
    }

    private void scanCaller() {
        if (isScanned) {
            return;
        }
        isScanned = true;
        hasFunclets = Exceptions.hasFunclets(caller);
        for (BasicBlock block : caller.blocks()) {
            IrType type = exceptionTypeOf(block);
            exceptionType = type == null ? exceptionType : type;
        }
        for (CallSite call : caller.calls()) {
            String intrinsic = Instructions.intrinsicName(call.instruction());
            isClosed |= intrinsic.startsWith("llvm.experimental.convergence.")
                    || intrinsic.equals("llvm.localescape")
                    || intrinsic.equals("llvm.gcroot");
        }
    }

    /** Makes the caller fit to hold the body that was last allowed. */
    void adopt(IrFunction callee, ModuleEditor module) {
        if (calleeExceptionType != null) {
            exceptionType = calleeExceptionType;
            if (caller.personality().isEmpty()) {
                module.setPersonality(caller, callee.personality().orElse(null));
            }
        }
        AttributeSet ours = caller.attributes().function();
        AttributeSet merged = merge(ours, callee.attributes().function());
        if (!merged.equals(ours)) {
            module.setAttributes(caller, caller.attributes().withFunction(merged));
        }
    }

    private static AttributeSet merge(AttributeSet ours, AttributeSet theirs) {
        AttributeSet merged = theirs.has(AttributeKind.MUSTPROGRESS) ? ours : ours.without(AttributeKind.MUSTPROGRESS);
        for (AttributeKind kind : INHERITED) {
            merged = theirs.has(kind) ? merged.with(kind) : merged;
        }
        int level = protection(ours);
        if (level >= 0 && protection(theirs) > level) {
            merged = merged.without(STACK_PROTECTION.get(level)).with(STACK_PROTECTION.get(protection(theirs)));
        }
        if (haveSameStrings(ours, theirs)) {
            return merged;
        }
        for (Attribute attribute : ours) {
            // A licence such as "no-nans-fp-math" must hold for all of the code.
            if (attribute.isString()
                    && attribute.key().endsWith("-fp-math")
                    && !theirs.toList().contains(attribute)) {
                merged = merged.without(attribute.key());
            }
        }
        // Without the attribute, any width is legal.
        String width = theirs.get(VECTOR_WIDTH).map(Attribute::text).orElse("");
        boolean isWideEnough = width.equals("0") || ours.get(VECTOR_WIDTH).equals(theirs.get(VECTOR_WIDTH));
        return isWideEnough ? merged : merged.without(VECTOR_WIDTH);
    }

    private static int protection(AttributeSet set) {
        int level = STACK_PROTECTION.size() - 1;
        while (level >= 0 && !set.has(STACK_PROTECTION.get(level))) {
            level--;
        }
        return level;
    }
}
