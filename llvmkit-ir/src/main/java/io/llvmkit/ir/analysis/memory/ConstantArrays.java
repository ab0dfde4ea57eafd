package io.llvmkit.ir.analysis.memory;

import io.llvmkit.ir.BytesConstant;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.support.number.ApInt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the strings and tables that pointers into constant globals lead to. */
public final class ConstantArrays {
    /** A few characters of text can declare gigabytes of zeros. */
    private static final int MAX_ZEROS = 65_535;

    private ConstantArrays() {}

    /** Returns the bytes from a pointer to the end of the constant byte array that it points into. */
    public static Optional<byte[]> bytes(Value pointer) {
        Pointers.BaseOffset at = Pointers.baseAndOffset(pointer);
        ArrayType array = constantArray(at.base(), IntegerType.I8);
        if (array == null || at.offset() < 0 || at.offset() > array.length()) {
            return Optional.empty();
        }
        Constant content = ((GlobalVariable) at.base()).initializer().orElseThrow();
        if (content instanceof BytesConstant bytes) {
            return Optional.of(Arrays.copyOfRange(bytes.bytes(), (int) at.offset(), (int) array.length()));
        }
        long rest = array.length() - at.offset();
        return content.isZero() && rest <= MAX_ZEROS ? Optional.of(new byte[(int) rest]) : Optional.empty();
    }

    /** Returns the bytes of the constant C string at a pointer, without the zero that must end it. */
    public static Optional<byte[]> cString(Value pointer) {
        byte[] bytes = bytes(pointer).orElse(new byte[0]);
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == 0) {
                return Optional.of(Arrays.copyOf(bytes, i));
            }
        }
        return Optional.empty();
    }

    /** Returns the numbers from a pointer to the end of the constant array of such integers, as of a wide string. */
    public static Optional<List<ApInt>> elements(Value pointer, IntegerType element) {
        Pointers.BaseOffset at = Pointers.baseAndOffset(pointer);
        ArrayType array = constantArray(at.base(), element);
        long size = Pointers.sizeOf(pointer, element, 1).orElse(0);
        // Without a layout, the only offset that is ever found is 0.
        long first = size == 0 ? 0 : at.offset() / size;
        if (array == null || first * size != at.offset() || first < 0 || first > array.length()) {
            return Optional.empty();
        }
        Constant content = ((GlobalVariable) at.base()).initializer().orElseThrow();
        if (array.length() > Integer.MAX_VALUE || (content.isZero() && array.length() - first > MAX_ZEROS)) {
            return Optional.empty();
        }
        List<ApInt> numbers = new ArrayList<>();
        for (int i = (int) first; i < array.length(); i++) {
            if (!(content.member(i).orElse(null) instanceof IntConstant number)) {
                return Optional.empty();
            }
            numbers.add(number.value());
        }
        return Optional.of(numbers);
    }

    /** Returns the type of a variable that is for ever an array of these elements. */
    private static @Nullable ArrayType constantArray(Value base, IntegerType element) {
        return base instanceof GlobalVariable variable
                        && variable.isConstant()
                        && variable.hasDefinitiveInitializer()
                        && variable.valueType() instanceof ArrayType array
                        && array.element().equals(element)
                ? array
                : null;
    }
}
