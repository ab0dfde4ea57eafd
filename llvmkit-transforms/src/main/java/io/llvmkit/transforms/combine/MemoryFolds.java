package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.Opcode.BITCAST;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.isZero;
import static io.llvmkit.transforms.simplify.Patterns.sourceOf;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.Attribute;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.MemoryOptions;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.PoisonConstant;
import io.llvmkit.ir.StoreInst;
import io.llvmkit.ir.Use;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.Dereferenceability;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.util.Instructions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Folds of stores, of small copies and fills, and of stack memory that nothing reads. */
final class MemoryFolds {
    /** How many markers may lie between the start and the end of an empty lifetime. */
    private static final int MAX_MARKERS = 16;

    private MemoryFolds() {}

    static @Nullable Value store(StoreInst store, Combiner combiner) {
        Value value = store.value();
        if (value instanceof PoisonConstant && store.isSimple()) {
            return combiner.erase(store);
        }
        Value source = sourceOf(value, BITCAST);
        if (source != null
                && store.isSimple()
                && CastFolds.isPlainNumber(source.type())
                && CastFolds.isPlainNumber(value.type())) {
            combiner.worklist.setOperand(store, 0, source);
            return store;
        }
        return null;
    }

    /** Folds a {@code memcpy}, a {@code memmove} or a {@code memset}. */
    static @Nullable Value transfer(CallInst call, boolean isFill, Combiner combiner) {
        Value destination = call.argument(0);
        Value source = call.argument(1);
        if (!isZero(call.argument(3))) {
            return null;
        }
        if (isZero(call.argument(2)) || destination.equals(source)) {
            return combiner.erase(call);
        }
        ApInt length = intOf(call.argument(2));
        int bytes = length == null ? 0 : length.limitedTo(Long.BYTES + 1);
        ApInt filler = intOf(source);
        if (Integer.bitCount(bytes) != 1 || (isFill && filler == null) || !keepsPointers(combiner)) {
            return null;
        }
        IntegerType type = IntegerType.of(bytes * Byte.SIZE);
        Value value = filler != null
                ? combiner.constants.integer(ApInt.of(Long.SIZE, filler.zextLong() * 0x0101010101010101L)
                        .zextOrTrunc(type.width()))
                : combiner.build().load(type, source, access(call, 1));
        combiner.build().store(value, destination, access(call, 0));
        return combiner.erase(call);
    }

    /** Erases a lifetime that ends with nothing but other markers since its start. */
    static @Nullable Value lifetimeEnd(CallInst end, Combiner combiner) {
        IrInstruction earlier = end.previous().orElse(null);
        for (int i = 0;
                i < MAX_MARKERS && earlier instanceof CallInst call && Instructions.isLifetimeMarker(call);
                i++) {
            if (call.argument(0).equals(end.argument(0))) {
                if (!Instructions.intrinsicName(call).equals("llvm.lifetime.start") || isSanitized(end.function())) {
                    return null;
                }
                combiner.erase(call);
                return combiner.erase(end);
            }
            earlier = call.previous().orElse(null);
        }
        return null;
    }

    /** Erases each alloca that is only written, with all that writes it. */
    static void eraseUnreadAllocas(IrFunction function, Combiner combiner) {
        for (IrInstruction instruction : function.entryBlock().instructions()) {
            List<NonTerminator> writers = instruction instanceof AllocaInst alloca ? writers(alloca) : null;
            for (int i = writers == null ? -1 : writers.size() - 1; writers != null && i >= 0; i--) {
                combiner.erase(writers.get(i));
            }
        }
    }

    /** Returns an alloca and all that depends on it, each after its address, or null if anything may read it. */
    private static @Nullable List<NonTerminator> writers(AllocaInst alloca) {
        List<NonTerminator> found = new ArrayList<>(List.of(alloca));
        for (int next = 0; next < found.size(); next++) {
            for (Use use : found.get(next).uses()) {
                if (!(use.user() instanceof NonTerminator user) || !onlyWrites(user, use.operandIndex())) {
                    return null;
                }
                found.add(user);
            }
        }
        return found;
    }

    private static boolean onlyWrites(NonTerminator user, int operand) {
        if (user instanceof StoreInst store) {
            return operand == 1 && !store.isVolatile();
        }
        return switch (Instructions.intrinsicName(user)) {
            case "llvm.lifetime.start", "llvm.lifetime.end" -> user.operandCount() == 2;
            case "llvm.memset", "llvm.memcpy", "llvm.memmove" -> operand == 1 && isZero(user.operand(4));
            default -> user instanceof GetElementPtrInst;
        };
    }

    /** A pointer that is no plain address would not survive a copy as an integer. */
    private static boolean keepsPointers(Combiner combiner) {
        DataLayout layout = combiner.simplifier.layout();
        return layout != null && !layout.isNonIntegral(0);
    }

    /** Sanitizers report a use outside even an empty lifetime. */
    private static boolean isSanitized(IrFunction function) {
        return function.hasAttribute(AttributeKind.SANITIZE_ADDRESS)
                || function.hasAttribute(AttributeKind.SANITIZE_HWADDRESS)
                || function.hasAttribute(AttributeKind.SANITIZE_MEMORY);
    }

    private static MemoryOptions access(CallInst call, int argument) {
        long stated = call.attributes()
                .parameter(argument)
                .get(AttributeKind.ALIGN)
                .map(Attribute::number)
                .orElse(1L);
        return MemoryOptions.DEFAULT.withAlignment(
                Math.max(stated, Dereferenceability.alignment(call.argument(argument))));
    }
}
