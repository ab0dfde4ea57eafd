package io.llvmkit.ir.analysis.memory;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.Argument;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.CastInst;
import io.llvmkit.ir.ConstantExpression;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.GlobalAlias;
import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes pointers apart. Every walk stops after 32 steps, at the value that it has reached. */
public final class Pointers {
    static final int MAX_STEPS = 32;

    private Pointers() {}

    /**
     * A pointer as another plus a constant.
     *
     * @param offset in bytes, wrapped to the index width of the pointer and sign-extended
     * @param inBounds whether every step from the base had the flag that keeps it within its object
     */
    public record BaseOffset(Value base, long offset, boolean inBounds) {}

    /** Strips {@code getelementptr}s with constant indices and aliases. Without a data layout, only zero indices are stripped. */
    public static BaseOffset baseAndOffset(Value pointer) {
        DataLayout layout = pointer.module().dataLayout().orElse(null);
        Value base = pointer;
        long offset = 0;
        boolean inBounds = true;
        for (int step = 0; step < MAX_STEPS; step++) {
            Address address = Address.of(base, layout);
            Value same = address == null ? sameAddress(base) : null;
            if (same != null) {
                base = same;
            } else if (address != null && address.terms().isEmpty()) {
                base = address.base();
                offset = Address.wrap(offset + address.offset(), address.width());
                inBounds &= address.inBounds();
            } else {
                break;
            }
        }
        return new BaseOffset(base, offset, inBounds);
    }

    /** Returns {@code to - from} in bytes, if the two are constant offsets from one base. */
    public static OptionalLong distance(Value from, Value to) {
        BaseOffset first = baseAndOffset(from);
        BaseOffset second = baseAndOffset(to);
        return first.base().equals(second.base()) && from.type() instanceof PointerType type
                ? OptionalLong.of(Address.wrap(
                        second.offset() - first.offset(),
                        Address.indexWidth(type, from.module().dataLayout().orElse(null))))
                : OptionalLong.empty();
    }

    /** Returns the value that a pointer is derived from by offsets, casts, aliases and calls that return an argument. */
    public static Value underlyingObject(Value pointer) {
        Value object = pointer;
        for (int step = 0; step < MAX_STEPS; step++) {
            Value source = derivedFrom(object);
            if (source == null) {
                break;
            }
            object = source;
        }
        return object;
    }

    /**
     * Returns every object that a pointer may be derived from, also through phis and selects. If there are many, some of
     * the results are themselves phis or selects.
     */
    public static List<Value> underlyingObjects(Value pointer) {
        Value only = underlyingObject(pointer);
        if (!(only instanceof SelectInst || only instanceof PhiInst)) {
            return List.of(only);
        }
        List<Value> objects = new ArrayList<>();
        Set<Value> seen = new HashSet<>();
        Deque<Value> pending = new ArrayDeque<>(List.of(pointer));
        while (!pending.isEmpty()) {
            Value object = underlyingObject(pending.remove());
            if (!seen.add(object)) {
                continue;
            }
            int room = MAX_STEPS - seen.size() - pending.size();
            if (object instanceof SelectInst select && room >= 2) {
                pending.add(select.trueValue());
                pending.add(select.falseValue());
            } else if (object instanceof PhiInst phi && room >= phi.incomingCount()) {
                pending.addAll(phi.operands());
            } else {
                objects.add(object);
            }
        }
        return objects;
    }

    /** Returns the argument whose object the result of a call points into, by {@code returned} or as an intrinsic does. */
    public static Optional<Value> returnedArgument(CallSite call) {
        for (int i = 0; i < call.argumentCount(); i++) {
            if (call.hasParameterAttribute(i, AttributeKind.RETURNED)) {
                return Optional.of(call.argument(i));
            }
        }
        return passesPointerOn(call) ? Optional.of(call.argument(0)) : Optional.empty();
    }

    /** Returns whether a call is of an intrinsic that does nothing with its first argument but derive its result. */
    static boolean passesPointerOn(CallSite call) {
        return switch (call.intrinsicName()) {
            case "llvm.launder.invariant.group", "llvm.strip.invariant.group", "llvm.ptrmask" -> true;
            // A coroutine may resume on another thread.
            case "llvm.threadlocal.address" ->
                !call.instruction().isDetached()
                        && !call.instruction().function().hasAttribute(AttributeKind.PRESPLITCOROUTINE);
            default -> false;
        };
    }

    /** Returns whether a value is an object that no other such value overlaps: a global, or one local to the function. */
    public static boolean isIdentifiedObject(Value object) {
        return object instanceof GlobalVariable || object instanceof IrFunction || isFunctionLocalObject(object);
    }

    /** Returns whether a value is an {@code alloca}, a {@code noalias} result, or a {@code noalias} or {@code byval} argument. */
    public static boolean isFunctionLocalObject(Value object) {
        if (object instanceof Argument argument) {
            return argument.hasAttribute(AttributeKind.NOALIAS) || argument.hasAttribute(AttributeKind.BYVAL);
        }
        return object instanceof AllocaInst
                || (object instanceof CallSite call && call.hasResultAttribute(AttributeKind.NOALIAS));
    }

    /** Returns the size in bytes of an {@code alloca}, a {@code byval} argument, or a variable that the linker cannot replace. */
    public static OptionalLong objectSize(Value object) {
        if (object instanceof AllocaInst alloca) {
            return alloca.count() instanceof IntConstant count && count.value().activeBits() < Integer.SIZE
                    ? sizeOf(object, alloca.allocatedType(), count.unsignedValue())
                    : OptionalLong.empty();
        }
        if (object instanceof GlobalVariable variable
                && !variable.isDeclaration()
                && !variable.linkage().isInterposable()
                && variable.linkage() != Linkage.APPENDING) {
            return sizeOf(object, variable.valueType(), 1);
        }
        if (object instanceof Argument argument && argument.hasAttribute(AttributeKind.BYVAL)) {
            return sizeOf(
                    object,
                    argument.attributes().get(AttributeKind.BYVAL).orElseThrow().type(),
                    1);
        }
        return OptionalLong.empty();
    }

    static OptionalLong sizeOf(Value inModule, IrType type, long count) {
        Optional<DataLayout> layout = inModule.module().dataLayout();
        if (layout.isEmpty() || !type.isSized() || type.isScalable()) {
            return OptionalLong.empty();
        }
        long size = layout.get().allocSize(type);
        return Math.multiplyHigh(size, count) == 0 && size * count >= 0
                ? OptionalLong.of(size * count)
                : OptionalLong.empty();
    }

    /** Returns whether an object may live at the null pointer of an address space, as a function sees it. */
    public static boolean isNullValid(IrFunction function, int addressSpace) {
        return addressSpace != 0 || function.hasAttribute(AttributeKind.NULL_POINTER_IS_VALID);
    }

    /** Returns the pointer that a value is another name for. */
    static @Nullable Value sameAddress(Value pointer) {
        if (pointer instanceof GlobalAlias alias) {
            return alias.linkage().isInterposable() ? null : alias.aliasee();
        }
        return pointer instanceof CastInst cast && cast.is(Opcode.BITCAST) && cast.sourceType() instanceof PointerType
                ? cast.value()
                : null;
    }

    private static @Nullable Value derivedFrom(Value pointer) {
        Value source;
        if (pointer instanceof GetElementPtrInst address) {
            source = address.pointer();
        } else if (pointer instanceof CastInst cast && cast.is(Opcode.ADDRSPACECAST)) {
            source = cast.value();
        } else if (pointer instanceof ConstantExpression expression) {
            source = expression.opcode() == Opcode.GETELEMENTPTR || expression.opcode() == Opcode.ADDRSPACECAST
                    ? expression.operand(0)
                    : null;
        } else if (pointer instanceof CallSite call) {
            source = returnedArgument(call).orElse(null);
        } else if (pointer instanceof PhiInst phi) {
            source = phi.incomingCount() == 1 ? phi.incomingValue(0) : null;
        } else {
            source = sameAddress(pointer);
        }
        return source != null && source.type() instanceof PointerType ? source : null;
    }
}
