package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.number.ApInt;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads one function by reference, for the analyses that cannot afford a handle for each step. */
final class Code {
    private static final StoreAccess ACCESS = StoreAccess.get();

    final IrFunction function;
    final Body body;
    final ModuleStore store;
    final TypeTable types;
    final ConstantPool constants;

    Code(IrFunction function) {
        this.function = function;
        this.body = ACCESS.bodyOf(function);
        this.store = body.module();
        this.types = store.types();
        this.constants = store.constants();
    }

    /** Returns the reference of a value, which must be one that this function could use. */
    int refOf(Value value) {

        int ref = ACCESS.refOf(value);
        boolean isOwn;
        if (value instanceof IrInstruction) {
            isOwn = ACCESS.bodyOf(value).equals(body);
        } else {
            isOwn = value instanceof LocalValue local
                    ? local.function().equals(function)
                    : ACCESS.storeOf(value).equals(store);
        }
        if (!isOwn) {
            throw new LlvmkitException(
                    "foreign-handle",
                    value.toOperandString() + " does not belong to " + function.toOperandString()
                            + ", which this analysis is of");
        }
        return ref;
    }

    Value value(int ref) {
        return ACCESS.handleOf(store, body, ref, Value.class);
    }

    IrInstruction instruction(int slot) {
        return ACCESS.handleOf(store, body, Ref.instruction(slot), IrInstruction.class);
    }

    /** Returns the width of an integer or a pointer, or of each lane. It is 0 for other types, and for pointers without a layout. */
    int width(int type) {
        if (type >= TypeTable.I1 && type <= TypeTable.I64) {
            return type == TypeTable.I1 ? 1 : Byte.SIZE << (type - TypeTable.I8);
        }
        int scalar = types.scalar(type);
        if (!types.isPointer(scalar)) {
            return types.isInteger(scalar) ? types.width(scalar) : 0;
        }
        Optional<DataLayout> layout = function.module().dataLayout();
        return layout.isPresent() ? layout.get().pointerWidth(types.addressSpace(scalar)) : 0;
    }

    /** The common types have fixed ids, which saves a look-up for most instructions. */
    boolean isInteger(int type) {
        return type <= TypeTable.PTR ? type >= TypeTable.I1 && type <= TypeTable.I64 : types.isInteger(type);
    }

    int widthOf(int ref) {
        return width(body.typeOf(ref));
    }

    /** Returns the opcode of an instruction, and null for any other value. */
    @Nullable
    Opcode opcodeOf(int ref) {
        return Ref.kind(ref) == Ref.INSTRUCTION && body.isInstruction(Ref.index(ref))
                ? body.opcode(Ref.index(ref))
                : null;
    }

    int operandOf(int instruction, int index) {
        return body.operand(Ref.index(instruction), index);
    }

    boolean has(int slot, InstructionFlag flag) {
        return Head.has(body.head(slot), flag);
    }

    /** Returns the value of an integer constant or of a splat of one, and null for any other value. */
    @Nullable
    ApInt integer(int ref) {
        if (Ref.kind(ref) != Ref.CONSTANT) {
            return null;
        }
        return types.isInteger(constants.type(ref)) && constants.isNumber(ref)
                ? constants.intValue(ref)
                : value(ref) instanceof Constant constant
                        ? constant.intOrSplat().orElse(null)
                        : null;
    }

    boolean isAllOnes(int ref) {
        ApInt number = integer(ref);
        return number != null && number.isAllOnes();
    }

    boolean isZero(int ref) {
        return Ref.kind(ref) == Ref.CONSTANT && constants.isZero(ref);
    }

    @Nullable
    FunctionData callee(int call) {
        FunctionData callee = store.globals().asFunction(body.callee(call));
        return callee != null && callee.valueType == body.detail(call) ? callee : null;
    }

    /** Returns the name without types of the intrinsic that a value calls, or the empty string. */
    String intrinsicOf(int ref) {
        FunctionData callee = body.isOpcode(ref, Opcode.CALL) ? callee(Ref.index(ref)) : null;
        Intrinsic intrinsic =
                callee == null ? null : callee.intrinsic(store.strings()).orElse(null);
        return intrinsic == null ? "" : intrinsic.name();
    }

    static String intrinsicOf(Value value) {
        return value instanceof CallInst call ? call.intrinsicName() : "";
    }

    static @Nullable ApInt integer(Value value) {
        return value instanceof Constant constant ? constant.intOrSplat().orElse(null) : null;
    }

    static boolean isZero(Value value) {
        return value instanceof Constant constant && constant.isZero();
    }
}
