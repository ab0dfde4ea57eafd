package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.InstructionFlag.NSW;
import static io.llvmkit.transforms.simplify.Patterns.isZero;

import io.llvmkit.ir.AttributeSet;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.MemoryOptions;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.ConstantArrays;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.PointerType;
import org.jspecify.annotations.Nullable;

/** Folds of the C library's functions on strings and memory, beyond those whose arguments are all constants. */
final class LibraryFolds {
    private LibraryFolds() {}

    static @Nullable Value fold(CallInst call, IrFunction callee, Combiner combiner) {
        int count = call.argumentCount();
        if (count == 0 || count > 3 || !call.argument(0).type().equals(PointerType.PTR)) {
            return null;
        }
        if (count == 1) {
            return isZero(call.argument(0)) && !call.hasResult() && isBuiltin(call, callee, "free")
                    ? combiner.erase(call)
                    : null;
        }
        if (count != 3 || !(call.argument(2) instanceof IntConstant limit)) {
            return null;
        }
        int length = limit.value().limitedTo(Integer.MAX_VALUE);
        if (!call.argument(1).type().equals(PointerType.PTR)
                || !(call.type() instanceof IntegerType type)
                || type.width() < Short.SIZE) {
            return null;
        }
        boolean isText = isBuiltin(call, callee, "strncmp");
        return isText || isBuiltin(call, callee, "memcmp") || isBuiltin(call, callee, "bcmp")
                ? compare(call, type, length, isText, combiner)
                : null;
    }

    private static @Nullable Value compare(
            CallInst call, IntegerType type, int length, boolean isText, Combiner combiner) {
        Value left = call.argument(0);
        Value right = call.argument(1);
        if (length == 0 || left.equals(right)) {
            return combiner.constants.zero(type);
        }
        byte[] a = ConstantArrays.bytes(left).orElse(null);
        byte[] b = a == null ? null : ConstantArrays.bytes(right).orElse(null);
        for (int i = 0; a != null && b != null && i < Math.min(a.length, b.length); i++) {
            if (a[i] != b[i] || i == length - 1 || (isText && a[i] == 0)) {
                return combiner.constants.integer(type, Integer.signum(Byte.compareUnsigned(a[i], b[i])));
            }
        }
        if (length != 1) {
            return null;
        }
        IrBuilder builder = combiner.build();
        MemoryOptions unaligned = MemoryOptions.DEFAULT.withAlignment(1);
        return builder.sub(
                builder.zext(builder.load(IntegerType.I8, left, unaligned), type),
                builder.zext(builder.load(IntegerType.I8, right, unaligned), type),
                NSW);
    }

    private static boolean isBuiltin(CallInst call, IrFunction callee, String name) {
        AttributeSet caller = call.function().attributes().function();
        return callee.name().equals(name)
                && callee.functionType().equals(call.functionType())
                && !call.hasFunctionAttribute(AttributeKind.NOBUILTIN)
                && !caller.has("no-builtins")
                && !caller.has("no-builtin-" + name);
    }
}
