package io.llvmkit.ir.analysis.memory;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.CastInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ConstantExpression;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.VectorType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A pointer as {@code base + offset + sum of index * scale}, in bytes and modulo {@code 2^width}. Each index is
 * sign-extended or truncated to that width.
 *
 * @param terms the scale of each variable index, in the order of the operands
 */
public record Address(Value base, long offset, Map<Value, Long> terms, boolean inBounds, int width) {
    /** Takes one scalar {@code getelementptr} apart, if the sizes of its steps are known. */
    public static Optional<Address> of(Value pointer) {
        return Optional.ofNullable(of(pointer, pointer.module().dataLayout().orElse(null)));
    }

    /** Takes one {@code getelementptr} apart; returns null for any other value, and for steps of unknown size. */
    static @Nullable Address of(Value pointer, @Nullable DataLayout layout) {
        if (pointer instanceof GetElementPtrInst gep && gep.type() instanceof PointerType type) {
            return of(
                    gep.operands(),
                    gep.sourceType(),
                    gep.has(InstructionFlag.INBOUNDS),
                    indexWidth(type, layout),
                    layout);
        }
        if (pointer instanceof ConstantExpression gep
                && gep.opcode() == Opcode.GETELEMENTPTR
                && gep.type() instanceof PointerType type) {
            return of(
                    gep.operands(),
                    gep.sourceType(),
                    gep.has(InstructionFlag.INBOUNDS),
                    indexWidth(type, layout),
                    layout);
        }
        return null;
    }

    private static @Nullable Address of(
            List<? extends Value> operands, IrType source, boolean inBounds, int width, @Nullable DataLayout layout) {
        Map<Value, Long> terms = Map.of();
        long offset = 0;
        IrType type = source;
        for (int i = 1; i < operands.size(); i++) {
            Value index = operands.get(i);
            IrType outer = type;
            int field = -1;
            if (i > 1) {
                field = outer instanceof StructType ? (int) ((IntConstant) index).unsignedValue() : -1;
                type = outer.children().get(Math.max(field, 0));
            }
            if (index instanceof Constant constant && constant.isZero()) {
                continue;
            }
            if (layout == null || width > Long.SIZE || outer.isScalable() || (i > 1 && outer instanceof VectorType)) {
                return null;
            }
            if (field >= 0) {
                offset += layout.fieldOffset((StructType) outer, field);
            } else if (index instanceof IntConstant constant) {
                offset += constant.longValue() * layout.allocSize(type);
            } else {
                terms = terms.isEmpty() ? new LinkedHashMap<>(4) : terms;
                terms.merge(index, layout.allocSize(type), Long::sum);
            }
        }
        return new Address(operands.get(0), wrap(offset, width), terms, inBounds, width);
    }

    /** Takes a chain of {@code getelementptr}s apart, and the constants that are added to their indices. */
    static Address decompose(Value pointer, @Nullable DataLayout layout) {
        int width = pointer.type() instanceof PointerType type ? indexWidth(type, layout) : Long.SIZE;
        Map<Value, Long> terms = new LinkedHashMap<>();
        Value base = pointer;
        long offset = 0;
        boolean inBounds = true;
        for (int step = 0; step < Pointers.MAX_STEPS; step++) {
            Address address = of(base, layout);
            Value next = address == null ? Pointers.sameAddress(base) : address.base;
            if (next == null) {
                break;
            }
            base = next;
            if (address != null) {
                offset += address.offset;
                inBounds &= address.inBounds;
                for (Map.Entry<Value, Long> term : address.terms.entrySet()) {
                    offset += addTerm(terms, term.getKey(), term.getValue(), width);
                }
            }
        }
        return new Address(base, wrap(offset, width), terms, inBounds, width);
    }

    /** Adds the variable part of {@code index * scale} to the terms, and returns the constant part. */
    private static long addTerm(Map<Value, Long> terms, Value index, long scale, int width) {
        Value variable = index;
        long factor = scale;
        long constant = 0;
        for (int step = 0; step < 4; step++) {
            if (variable instanceof CastInst cast && cast.is(Opcode.SEXT)) {
                variable = cast.value();
                continue;
            }
            // Sign extension distributes over an operation only if that does not wrap.
            if (!(variable instanceof BinaryInst binary
                    && binary.right() instanceof IntConstant right
                    && right.fitsLong()
                    && (right.type().width() >= width
                            || binary.has(InstructionFlag.NSW)
                            || binary.has(InstructionFlag.DISJOINT)))) {
                break;
            }
            if (binary.is(Opcode.ADD) || binary.has(InstructionFlag.DISJOINT)) {
                constant += factor * right.longValue();
            } else if (binary.is(Opcode.MUL)) {
                factor *= right.longValue();
            } else if (binary.is(Opcode.SHL) && right.value().limitedTo(Long.SIZE) < Long.SIZE) {
                factor <<= right.value().limitedTo(Long.SIZE);
            } else {
                break;
            }
            variable = binary.left();
        }
        terms.merge(variable, factor, Long::sum);
        return constant;
    }

    static int indexWidth(PointerType type, @Nullable DataLayout layout) {
        return layout == null ? Long.SIZE : layout.indexWidth(type.addressSpace());
    }

    static long wrap(long offset, int width) {
        int unused = Math.max(0, Long.SIZE - width);
        return offset << unused >> unused;
    }
}
