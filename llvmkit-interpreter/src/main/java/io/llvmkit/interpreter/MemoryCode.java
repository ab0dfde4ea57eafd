package io.llvmkit.interpreter;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.Argument;
import io.llvmkit.ir.Attribute;
import io.llvmkit.ir.AttributeSet;
import io.llvmkit.ir.semantics.FloatOperations;
import io.llvmkit.ir.semantics.Reduction;
import io.llvmkit.ir.semantics.Result;
import io.llvmkit.ir.semantics.WordOperations;
import io.llvmkit.ir.spec.AtomicOperation;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.number.ApInt;
import java.util.List;

/** Decodes the instructions that allocate, read and write memory. With one thread, an atomic one is an ordinary one. */
final class MemoryCode {
    private MemoryCode() {}

    static void allocate(Assembler code, AllocaInst alloca, Operand result, Operand count) {
        Memory memory = code.memory;
        long size = memory.layout.allocSize(alloca.allocatedType());
        long alignment = alloca.alignment();
        int d = result.register();
        int n = count.register();
        code.emit((w, p) -> {
            if (p[n]) {
                throw Stop.poison("the size of an 'alloca'");
            }
            long total = WordOperations.mulWraps(InstructionFlag.NUW.mask(), Long.SIZE, w[n], size) ? -1 : w[n] * size;
            w[d] = memory.allocate(Allocation.Kind.STACK, total, alignment, alloca).base;
            p[d] = false;
        });
    }

    /** Gives a {@code byval} parameter its own copy. */
    static void copyArgument(Assembler code, Argument argument, IrType type, Operand pointer) {
        Memory memory = code.memory;
        long size = memory.layout.allocSize(type);
        long alignment = alignmentOf(memory, argument.attributes(), type);
        int a = pointer.register();
        code.emit((w, p) -> {
            long copy = memory.allocate(Allocation.Kind.STACK, size, alignment, argument).base;
            memory.move(copy, address(memory, w, p, a, size, false), size);
            w[a] = copy;
        });
    }

    static long alignmentOf(Memory memory, AttributeSet attributes, IrType type) {
        return attributes.get(AttributeKind.ALIGN).map(Attribute::number).orElse(memory.layout.abiAlignment(type));
    }

    static void load(Assembler code, Operand result, Operand pointer) {
        Memory memory = code.memory;
        IrType type = result.type();
        int size = (int) memory.layout.storeSize(type);
        int d = result.register();
        int a = pointer.register();
        if (!isWord(memory, type)) {
            Transfers transfers = code.machine.transfers;
            code.emit((w, p) -> transfers.load(type, address(memory, w, p, a, size, false), w, p, d));
            return;
        }
        int width = memory.widthOf(type);
        code.emit((w, p) -> {
            long address = address(memory, w, p, a, size, false);
            Allocation object = memory.readable(address, size);
            int offset = (int) (address - object.base);
            w[d] = WordOperations.truncate(width, object.read(offset, size));
            p[d] = object.isPoison(offset, size);
        });
    }

    static void store(Assembler code, Operand value, Operand pointer) {
        code.emit(storing(code, value, pointer));
    }

    static void compareExchange(
            Assembler code, Operand result, Operand pointer, Operand expected, Operand replacement) {
        Operand success = result.member(1);
        load(code, result.member(0), pointer);
        IntegerCode.compare(code, IntPredicate.EQ, 0, success, result.member(0), expected);
        code.requireDefined(success, "a value that 'cmpxchg' compares");
        Action store = storing(code, replacement, pointer);
        code.emit((w, p) -> {
            if (w[success.register()] != 0) {
                store.run(w, p);
            }
        });
    }

    static void modify(Assembler code, AtomicOperation operation, Operand result, Operand pointer, Operand value) {
        load(code, result, pointer);
        Operand stored = operation == AtomicOperation.XCHG ? value : code.temporary(result.type());
        for (int i = 0; operation != AtomicOperation.XCHG && i < result.lanes(); i++) {
            code.emit(code.general(
                    stored.lane(i),
                    List.of(result.lane(i), value.lane(i)),
                    values -> Result.of(modified(operation, result.type(), values[0], values[1]))));
        }
        store(code, stored, pointer);
    }

    /** Returns the address in a register. Poison often comes from leaving an object, which then makes the better report. */
    static long address(Memory memory, long[] words, boolean[] poison, int register, long size, boolean isWrite) {
        if (poison[register]) {
            if (words[register] != 0 && isWrite) {
                memory.writable(words[register], size);
            } else if (words[register] != 0) {
                memory.readable(words[register], size);
            }
            throw Stop.poison("the address");
        }
        return words[register];
    }

    private static Action storing(Assembler code, Operand value, Operand pointer) {
        Memory memory = code.memory;
        IrType type = value.type();
        int size = (int) memory.layout.storeSize(type);
        int v = value.register();
        int a = pointer.register();
        if (!isWord(memory, type)) {
            Transfers transfers = code.machine.transfers;
            return (w, p) -> transfers.store(type, address(memory, w, p, a, size, true), w, p, v);
        }
        return (w, p) -> {
            long address = address(memory, w, p, a, size, true);
            Allocation object = memory.writable(address, size);
            int offset = (int) (address - object.base);
            object.write(offset, size, w[v]);
            object.setPoison(offset, size, p[v]);
        };
    }

    private static boolean isWord(Memory memory, IrType type) {
        return !Words.hasMembers(type) && memory.widthOf(type) <= Long.SIZE && !memory.layout.isBigEndian();
    }

    private static ApInt modified(AtomicOperation operation, IrType type, ApInt old, ApInt value) {
        return switch (operation) {
            case XCHG -> value;
            case ADD -> old.add(value);
            case SUB -> old.sub(value);
            case AND -> old.and(value);
            case NAND -> old.and(value).not();
            case OR -> old.or(value);
            case XOR -> old.xor(value);
            case MAX -> old.smax(value);
            case MIN -> old.smin(value);
            case UMAX -> old.umax(value);
            case UMIN -> old.umin(value);
            case FADD -> Reduction.FADD.combine(type, old, value);
            case FSUB ->
                FloatOperations.ofBits(type, old)
                        .sub(FloatOperations.ofBits(type, value))
                        .bits();
            case FMAX -> Reduction.FMAX.combine(type, old, value);
            case FMIN -> Reduction.FMIN.combine(type, old, value);
            case FMAXIMUM -> Reduction.FMAXIMUM.combine(type, old, value);
            case FMINIMUM -> Reduction.FMINIMUM.combine(type, old, value);
            case UINC_WRAP -> old.uge(value) ? ApInt.zero(old.width()) : old.add(1);
            case UDEC_WRAP -> old.isZero() || old.ugt(value) ? value : old.add(-1);
            case USUB_COND -> old.uge(value) ? old.sub(value) : old;
            case USUB_SAT -> old.usubSat(value);
        };
    }
}
