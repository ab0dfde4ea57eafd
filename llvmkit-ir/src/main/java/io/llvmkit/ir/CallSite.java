package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.CallingConvention;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.type.FunctionType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A {@code call}, {@code invoke} or {@code callbr}. Its operands are the callee, the arguments, and then the operands of
 * its bundles.
 */
public sealed interface CallSite permits CallInst, InvokeInst, CallBranchInst {
    /** Returns this call site as the instruction that it is. */
    default IrInstruction instruction() {
        return (IrInstruction) this;
    }

    /** Returns what is called: a function, inline assembly or any pointer. */
    default Value callee() {
        return instruction().stored(0);
    }

    /** Returns the callee, if it is a function of the type with which it is called. */
    default Optional<IrFunction> calledFunction() {
        IrInstruction call = instruction();
        FunctionData callee = Effects.calledFunction(call.body, call.slot());
        return callee == null ? Optional.empty() : Optional.of(new IrFunction(call.store(), callee));
    }

    /** Returns the intrinsic that is called, if one is. */
    default Optional<Intrinsic> intrinsic() {
        IrInstruction call = instruction();
        FunctionData callee = Effects.calledFunction(call.body, call.slot());
        return callee == null ? Optional.empty() : callee.intrinsic(call.store().strings());
    }

    /** Returns the name without types of the intrinsic that is called, such as {@code llvm.abs}, or the empty string. */
    default String intrinsicName() {
        Optional<Intrinsic> intrinsic = intrinsic();
        return intrinsic.isPresent() ? intrinsic.get().name() : "";
    }

    /** Returns whether this calls an intrinsic such as {@code llvm.memcpy} or {@code llvm.memset}, and sets its volatile flag. */
    default boolean isVolatileTransfer() {
        return intrinsicName().startsWith("llvm.mem")
                && argumentCount() == 4
                && argument(3) instanceof IntConstant flag
                && flag.type().width() == 1
                && flag.isOne();
    }

    /** Returns the type with which the callee is called. */
    default FunctionType functionType() {
        return (FunctionType) instruction().store().types().value(instruction().detail());
    }

    /** Returns how many arguments there are. */
    default int argumentCount() {
        return instruction().body.argumentCount(instruction().slot());
    }

    /** Returns an argument. */
    default Value argument(int index) {
        return instruction().stored(1 + Objects.checkIndex(index, argumentCount()));
    }

    /** Returns a live view of the arguments. */
    default List<Value> arguments() {
        return Views.list(this::argumentCount, this::argument);
    }

    /** Returns the calling convention. */
    default CallingConvention callingConvention() {
        return new CallingConvention(Head.callingConvention(instruction().head()));
    }

    /** Returns the attributes that are written on the call, without those of the callee. */
    default AttributeList attributes() {
        IrInstruction call = instruction();
        return ReadOnlyModule.of(call.store()).attributes.list(call.body.attributes(call.slot()));
    }

    /** Returns whether the call or the called function has a function attribute. */
    default boolean hasFunctionAttribute(AttributeKind kind) {
        return Effects.hasAttribute(instruction().body, instruction().slot(), AttributeTable.FUNCTION, kind);
    }

    /** Returns whether the call or the called function has an attribute on its result. */
    default boolean hasResultAttribute(AttributeKind kind) {
        return Effects.hasAttribute(instruction().body, instruction().slot(), AttributeTable.RESULT, kind);
    }

    /** Returns whether the call or the called function has an attribute on a parameter. */
    default boolean hasParameterAttribute(int index, AttributeKind kind) {
        int position = AttributeTable.FIRST_PARAMETER + Objects.checkIndex(index, argumentCount());
        return Effects.hasAttribute(instruction().body, instruction().slot(), position, kind);
    }

    /** Returns what the call may do to memory, by its own attributes, those of the called function, and its bundles. */
    default MemoryEffects memoryEffects() {
        return Effects.ofCall(instruction().body, instruction().slot());
    }

    /** Returns a snapshot of the operand bundles. */
    default List<OperandBundle> bundles() {
        return OperandBundle.listOf(instruction());
    }

    /** Returns the first operand bundle with a tag. */
    default Optional<OperandBundle> bundle(String tag) {
        return bundles().stream().filter(bundle -> bundle.tag().equals(tag)).findFirst();
    }
}
