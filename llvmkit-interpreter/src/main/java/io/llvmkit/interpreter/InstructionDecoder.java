package io.llvmkit.interpreter;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.Argument;
import io.llvmkit.ir.AtomicRmwInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ExtractValueInst;
import io.llvmkit.ir.FloatCompareInst;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.InsertValueInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.ShuffleVectorInst;
import io.llvmkit.ir.StoreInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives the values of a function their registers, and decodes the instructions that neither jump nor call. */
final class InstructionDecoder {
    /** How far after a load of a variable its use is looked for. */
    private static final int LOOK_AHEAD = 8;

    private final Assembler code;
    private final Operand[] arguments;
    private final @Nullable Operand[] results;

    /** The content of each {@code alloca} that is kept in registers. */
    private final @Nullable Operand[] variables;

    InstructionDecoder(Assembler code, IrFunction function) {
        this.code = code;
        this.arguments = new Operand[function.argumentCount()];
        this.results = new Operand[function.instructionIndexLimit()];
        this.variables = new Operand[results.length];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = code.temporary(function.argument(i).type());
        }
        for (IrInstruction instruction : function.entryBlock().instructions()) {
            if (instruction instanceof AllocaInst alloca && isPlainVariable(alloca)) {
                variables[alloca.index()] = code.temporary(alloca.allocatedType());
            }
        }
    }

    Operand operand(Value value) {
        if (value instanceof IrInstruction instruction) {
            Operand result = results[instruction.index()];
            if (result == null) {
                result = code.temporary(instruction.type());
                results[instruction.index()] = result;
            }
            return result;
        }
        if (value instanceof Argument argument) {
            return arguments[argument.index()];
        }
        return value instanceof Constant constant ? code.constant(constant) : code.temporary(value.type());
    }

    List<Operand> operands(List<Value> values) {
        List<Operand> operands = new ArrayList<>(values.size());
        for (Value value : values) {
            operands.add(operand(value));
        }
        return operands;
    }

    void decode(IrInstruction instruction) {
        if (instruction instanceof LoadInst load
                && load.pointer() instanceof AllocaInst alloca
                && canReadInPlace(load, alloca)) {
            results[load.index()] = variables[alloca.index()];
            return;
        }
        Opcode opcode = instruction.opcode();
        int flags = instruction.flagMask();
        Operand result = operand(instruction);
        List<Operand> in = operands(instruction.operands());
        switch (opcode.shape()) {
            case BINARY -> ValueCode.binary(code, opcode, flags, result, in.get(0), in.get(1));
            case CAST -> CastCode.cast(code, opcode, flags, result, in.get(0));
            case UNARY, COMPARE -> {
                for (int i = 0; i < result.lanes(); i++) {
                    decodeLane(
                            instruction,
                            result.lane(i),
                            in.get(0).lane(i),
                            in.get(in.size() - 1).lane(i));
                }
            }
            case SELECT -> {
                ValueCode.select(code, result, in.get(0), in.get(1), in.get(2));
                ValueCode.applyFastMath(code, flags, result);
            }
            case FREEZE -> ValueCode.freeze(code, result, in.get(0));
            case EXTRACT_ELEMENT -> ValueCode.extractElement(code, result, in.get(0), in.get(1));
            case INSERT_ELEMENT -> ValueCode.insertElement(code, result, in.get(0), in.get(1), in.get(2));
            case SHUFFLE_VECTOR ->
                ValueCode.shuffle(code, result, in.get(0), in.get(1), ((ShuffleVectorInst) instruction).mask());
            case EXTRACT_VALUE -> code.move(result, in.get(0).member(((ExtractValueInst) instruction).indices()));
            case INSERT_VALUE -> {
                code.move(result, in.get(0));
                code.move(result.member(((InsertValueInst) instruction).indices()), in.get(1));
            }
            case GET_ELEMENT_PTR ->
                AddressCode.decode(
                        code,
                        flags,
                        ((GetElementPtrInst) instruction).sourceType(),
                        result,
                        instruction.operands(),
                        in);
            case ALLOCA, LOAD, STORE -> decodeAccess(instruction, result, in);
            case COMPARE_EXCHANGE -> MemoryCode.compareExchange(code, result, in.get(0), in.get(1), in.get(2));
            case ATOMIC_RMW ->
                MemoryCode.modify(code, ((AtomicRmwInst) instruction).operation(), result, in.get(0), in.get(1));
            case VA_ARG -> {
                VarArgs varArgs = code.machine.varArgs;
                int list = in.get(0).register();
                code.requireDefined(in.get(0), "the list of arguments");
                code.emit((w, p) -> varArgs.next(w[list], result.type()).copyTo(w, p, result.register()));
            }
            case FENCE, LANDING_PAD -> {}
            default -> throw Stop.unsupported("the instruction '" + opcode.keyword() + "'");
        }
    }

    private void decodeLane(IrInstruction instruction, Operand result, Operand left, Operand right) {
        int flags = instruction.flagMask();
        if (instruction instanceof IntCompareInst compare) {
            IntegerCode.compare(code, compare.predicate(), flags, result, left, right);
        } else if (instruction instanceof FloatCompareInst compare) {
            FloatCode.compare(code, compare.predicate(), flags, result, left, right);
        } else {
            FloatCode.negate(code, flags, result, left);
        }
    }

    private void decodeAccess(IrInstruction instruction, Operand result, List<Operand> in) {
        Value pointer = instruction instanceof MemoryAccess access ? access.pointer() : instruction;
        Operand variable = pointer instanceof AllocaInst alloca ? variables[alloca.index()] : null;
        if (variable != null) {
            if (instruction instanceof LoadInst) {
                code.move(result, variable);
            } else {
                code.move(
                        variable,
                        instruction instanceof StoreInst ? in.get(0) : code.constant(new GuestValue(variable.type())));
            }
        } else if (instruction instanceof AllocaInst alloca) {
            MemoryCode.allocate(code, alloca, result, in.get(0));
        } else if (instruction instanceof LoadInst) {
            MemoryCode.load(code, result, in.get(0));
        } else {
            MemoryCode.store(code, in.get(0), in.get(1));
        }
        if (instruction instanceof LoadInst load) {
            Promises.apply(code, load, result);
        }
    }

    /** Returns whether the one user of a load can take the variable's own register, which has not changed by then. */
    private boolean canReadInPlace(LoadInst load, AllocaInst alloca) {
        if (variables[alloca.index()] == null || !load.hasOneUse() || Promises.hasAny(load)) {
            return false;
        }
        IrInstruction user = load.users().get(0);
        IrInstruction next = load;
        for (int i = 0; i < LOOK_AHEAD && !(next instanceof Terminator); i++) {
            next = next.next().orElseThrow();
            if (next.equals(user)) {
                return true;
            }
            if (next instanceof StoreInst store && store.pointer().equals(alloca)) {
                break;
            }
        }
        return false;
    }

    /** A scalar that is only loaded and stored whole cannot be misused, so it needs no address. */
    private static boolean isPlainVariable(AllocaInst alloca) {
        IrType type = alloca.allocatedType();
        if (alloca.isArray()
                || !(type instanceof IntegerType || type instanceof FloatType || type instanceof PointerType)) {
            return false;
        }
        for (IrInstruction user : alloca.users()) {
            boolean whole = user instanceof StoreInst store
                    ? store.accessedType().equals(type) && !store.value().equals(alloca)
                    : user instanceof LoadInst && user.type().equals(type);
            if (!whole) {
                return false;
            }
        }
        return true;
    }
}
