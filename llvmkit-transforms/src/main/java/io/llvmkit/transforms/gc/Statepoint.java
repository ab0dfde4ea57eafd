package io.llvmkit.transforms.gc;

import static java.util.Objects.requireNonNull;

import io.llvmkit.ir.Attribute;
import io.llvmkit.ir.AttributeList;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.CallOptions;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.CfgBuilder;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.Constants;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.InvokeInst;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LandingPadInst;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.OperandBundle;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.TailCallKind;
import io.llvmkit.ir.type.SpecialType;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One call on its way to being a statepoint. Each step is taken for all the calls of a function before the next. */
final class Statepoint {
    private static final long DEFAULT_ID = 0xABCDEF00L;
    private static final String ID = "statepoint-id";
    private static final String PATCH_BYTES = "statepoint-num-patch-bytes";
    private static final int CALLEE = 2;
    private static final int FIRST_ARGUMENT = 5;

    private final CallSite call;
    private final CfgEditor editor;
    private final @Nullable MetadataNode location;
    private IrInstruction token;

    /** The block that control goes on in. Only this call leads there. */
    private final BasicBlock continuation;

    /** For each live pointer, where its base is among them. */
    private final IntArrayList baseIndices = new IntArrayList();

    static boolean canCarry(OperandBundle bundle) {
        return bundle.tag().equals("deopt") || bundle.tag().equals("gc-transition");
    }

    /** These attributes are not allowed on variable arguments, which those of a statepoint are. */
    static boolean canPassArguments(CallSite call) {
        for (int i = 0; i < call.argumentCount(); i++) {
            for (AttributeKind kind : List.of(AttributeKind.SRET, AttributeKind.INALLOCA, AttributeKind.PREALLOCATED)) {
                if (call.attributes().parameter(i).has(kind)) {
                    return false;
                }
            }
        }
        return true;
    }

    static boolean canRelocateOnUnwind(InvokeInst invoke) {
        return invoke.unwindTarget().firstNonPhi().orElseThrow() instanceof LandingPadInst pad
                && pad.type() == SpecialType.TOKEN
                && (!pad.isUsed() || pad.block().singlePredecessor().isPresent());
    }

    /**
     * Puts the statepoint, as a plain call, in front of the original. That stays, since other statepoints may still name its
     * value.
     */
    Statepoint(CallSite call, List<LocalValue> live, Bases bases, CfgEditor editor) {
        this.call = call;
        this.editor = editor;
        location = call.instruction().debugLocation().orElse(null);
        continuation = call instanceof InvokeInst invoke
                ? editor.splitEdge(invoke, 0, "")
                : editor.splitBlock(InsertionPoint.after(call.instruction()), "");
        Intrinsic intrinsic = Intrinsic.named("llvm.experimental.gc.statepoint");
        IrFunction callee =
                editor.declareIntrinsic(intrinsic, List.of(call.callee().type()));
        token = builder(InsertionPoint.before(call.instruction()))
                .call(callee, arguments(call), options(call, pointers(live, bases)));
    }

    private List<Value> pointers(List<LocalValue> live, Bases bases) {
        List<Value> pointers = new ArrayList<>(live);
        Map<Value, Integer> indices = new HashMap<>();
        pointers.forEach(pointer -> indices.put(pointer, indices.size()));
        for (int i = 0; i < pointers.size(); i++) {
            Value base = bases.of(pointers.get(i));
            if (indices.putIfAbsent(base, pointers.size()) == null) {
                pointers.add(base);
            }
            baseIndices.add(requireNonNull(indices.get(base)).intValue());
        }
        return pointers;
    }

    private List<Value> arguments(CallSite original) {
        Constants constants = editor.constants();
        List<Value> arguments = new ArrayList<>(List.of(
                constants.i64(number(original, ID, DEFAULT_ID)),
                constants.i32((int) number(original, PATCH_BYTES, 0)),
                original.callee(),
                constants.i32(original.argumentCount()),
                constants.i32(original.bundle("gc-transition").isPresent() ? 1 : 0)));
        arguments.addAll(original.arguments());
        arguments.addAll(List.of(constants.i32(0), constants.i32(0)));
        return arguments;
    }

    private static long number(CallSite original, String key, long otherwise) {
        try {
            return Long.parseUnsignedLong(original.attributes()
                    .function()
                    .get(key)
                    .map(Attribute::text)
                    .orElse(""));
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }

    private static CallOptions options(CallSite original, List<Value> pointers) {
        AttributeList stated = original.attributes();
        AttributeList attributes = AttributeList.EMPTY
                .withFunction(stated.function()
                        .without(ID)
                        .without(PATCH_BYTES)
                        .without(AttributeKind.ALLOCSIZE)
                        .without(AttributeKind.ALLOCKIND))
                .plusParameter(CALLEE, Attribute.of(AttributeKind.ELEMENTTYPE, original.functionType()));
        for (int i = 0; i < original.argumentCount(); i++) {
            attributes = attributes.withParameter(
                    FIRST_ARGUMENT + i, stated.parameter(i).without(AttributeKind.RETURNED));
        }
        List<OperandBundle> bundles = new ArrayList<>(original.bundles());
        if (!pointers.isEmpty()) {
            bundles.add(new OperandBundle("gc-live", pointers));
        }
        return new CallOptions(original.callingConvention(), attributes, bundles, TailCallKind.NONE, Set.of());
    }

    /** Replaces the call with the result of the statepoint. */
    void retireCall() {
        IrInstruction old = call.instruction();
        if (old.hasResult()) {
            CallInst result = builder(InsertionPoint.atStart(continuation))
                    .intrinsic(old.type(), Intrinsic.named("llvm.experimental.gc.result"), token);
            editor.setAttributes(
                    result, AttributeList.EMPTY.withResult(call.attributes().result()));
            editor.replaceAllUses(old, result);
            String name = old.name();
            editor.setName(old, "");
            editor.setName(result, name);
        }
        if (!(old instanceof InvokeInst invoke)) {
            editor.erase(old);
            return;
        }
        CallInst draft = (CallInst) token;
        BasicBlock unwind = invoke.unwindTarget();
        token = editor.replaceTerminator(
                invoke,
                end -> builder(end)
                        .invoke(
                                draft.functionType(),
                                draft.callee(),
                                draft.arguments(),
                                continuation,
                                unwind,
                                CallOptions.of(draft)));
        editor.replace(draft, token);
    }

    /** Adds the relocations, and lists each under the pointer that it stands for. */
    void relocate(Map<LocalValue, List<IrInstruction>> relocations) {
        relocate(token, continuation, relocations);
        if (token instanceof InvokeInst invoke && !baseIndices.isEmpty()) {
            relocate(invoke.unwindTarget().firstNonPhi().orElseThrow(), invoke.unwindTarget(), relocations);
        }
    }

    private void relocate(Value source, BasicBlock block, Map<LocalValue, List<IrInstruction>> relocations) {
        IrBuilder builder = builder(block.firstInsertionPoint());
        Intrinsic relocate = Intrinsic.named("llvm.experimental.gc.relocate");
        int first = token.operandCount() - baseIndices.size();
        for (int i = 0; i < baseIndices.size(); i++) {
            if (token.operand(first + i) instanceof LocalValue pointer) {
                CallInst moved = builder.intrinsic(
                        pointer.type(), relocate, source, builder.i32(baseIndices.getInt(i)), builder.i32(i));
                editor.setName(moved, pointer.name().isEmpty() ? "" : pointer.name() + ".relocated");
                relocations
                        .computeIfAbsent(pointer, unused -> new ArrayList<>())
                        .add(moved);
            }
        }
    }

    private CfgBuilder builder(InsertionPoint point) {
        CfgBuilder builder = editor.builder(point);
        builder.setDebugLocation(location);
        return builder;
    }
}
