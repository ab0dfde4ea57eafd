package io.llvmkit.transforms.memory;

import io.llvmkit.ir.Argument;
import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.ExtractValueInst;
import io.llvmkit.ir.FloatConstant;
import io.llvmkit.ir.GlobalValue;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.transforms.util.Instructions;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operations whose value is known at a place in the dominator tree: a hash table that forgets in the order of a stack. */
final class Expressions {
    /** A look-up stops after this many entries, so that no input makes it slow. */
    private static final int MAX_PROBES = 32;

    /** @param memory the state of memory that the operation read, or 0 */
    private record Entry(IrInstruction operation, int hash, int memory, Value value, int next) {}

    private final List<Entry> entries = new ArrayList<>();
    private final int[] heads;

    Expressions(IrFunction function) {
        heads = new int[Integer.highestOneBit(function.instructionIndexLimit() + 1) * 2];
    }

    int size() {
        return entries.size();
    }

    /** Forgets all but the first entries. */
    void truncate(int size) {
        while (entries.size() > size) {
            Entry last = entries.remove(entries.size() - 1);
            heads[last.hash & (heads.length - 1)] = last.next;
        }
    }

    /** Notes that an operation gives a value. */
    void add(IrInstruction operation, Value value) {
        add(operation, hash(operation), 0, value);
    }

    /** Returns the value that an operation is known to give, or else notes it and returns null. */
    @Nullable
    Value findOrAdd(IrInstruction operation, int memory) {
        int hash = hash(operation);
        int at = heads[hash & (heads.length - 1)];
        for (int probes = 0; at != 0 && probes < MAX_PROBES; probes++) {
            Entry entry = entries.get(at - 1);
            if (entry.hash == hash && entry.memory == memory && !entry.operation.isErased()) {
                if (isSame(entry.operation, operation)) {
                    return entry.value;
                }
                if (entry.value instanceof IntConstant truth && isOpposite(entry.operation, operation)) {
                    return operation.module().constants().bool(truth.isZero());
                }
            }
            at = entry.next;
        }
        add(operation, hash, memory, operation);
        return null;
    }

    private void add(IrInstruction operation, int hash, int memory, Value value) {
        int bucket = hash & (heads.length - 1);
        entries.add(new Entry(operation, hash, memory, value, heads[bucket]));
        heads[bucket] = entries.size();
    }

    /** The order of two operands plays no part, nor does a predicate. */
    private static int hash(IrInstruction operation) {
        int count = operation.operandCount();
        int hash = operation.opcode().ordinal();
        for (int i = 0; i < count; i++) {
            hash = (count == 2 ? hash : hash * 31) + HashCommon.murmurHash3(identify(operation.operand(i)));
        }
        if (operation instanceof ExtractValueInst extract) {
            hash += extract.indices().hashCode();
        }
        return HashCommon.mix(
                operation instanceof PhiInst ? hash + operation.block().index() : hash);
    }

    /** Which entries a look-up reaches must not depend on ids that other threads hand out. */
    private static int identify(Value value) {
        if (value instanceof IrInstruction instruction) {
            return 4 * instruction.index();
        } else if (value instanceof Argument argument) {
            return 4 * argument.index() + 1;
        } else if (value instanceof IntConstant constant) {
            return 4 * (constant.fitsLong() ? Long.hashCode(constant.longValue()) : 0) + 2;
        } else if (value instanceof FloatConstant constant) {
            return constant.value().bits().hashCode();
        }
        return value instanceof GlobalValue global ? global.name().hashCode() : 3;
    }

    private static boolean isSame(IrInstruction first, IrInstruction second) {
        if (first.opcode() != second.opcode()) {
            return false;
        }
        if (first instanceof PhiInst a && second instanceof PhiInst b) {
            return a.block().equals(b.block()) && a.incoming().equals(b.incoming());
        }
        if (first instanceof IntCompareInst a && second instanceof IntCompareInst b) {
            return compares(a, b.predicate(), b);
        }
        return Instructions.areIdentical(first, second)
                || (first instanceof BinaryInst && first.opcode().isCommutative() && isSwapped(first, second));
    }

    private static boolean isOpposite(IrInstruction first, IrInstruction second) {
        return first instanceof IntCompareInst a
                && second instanceof IntCompareInst b
                && compares(a, b.predicate().inverse(), b);
    }

    /** Returns whether a comparison applies a predicate to the operands of another. */
    private static boolean compares(IntCompareInst compare, IntPredicate predicate, IntCompareInst other) {
        return (compare.predicate() == predicate && compare.operands().equals(other.operands()))
                || (compare.predicate() == predicate.swapped() && isSwapped(compare, other));
    }

    private static boolean isSwapped(IrInstruction first, IrInstruction second) {
        return first.operand(0).equals(second.operand(1)) && first.operand(1).equals(second.operand(0));
    }
}
