package io.llvmkit.transforms.combine;

import static io.llvmkit.transforms.simplify.Patterns.binaryOf;
import static io.llvmkit.transforms.simplify.Patterns.otherOperand;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.Opcode;
import org.jspecify.annotations.Nullable;

/** Two commutative operations with an operand in common: {@code common op first} and {@code common op second}. */
record Shared(Value common, Value first, Value second) {
    static @Nullable Shared of(Value left, Value right, Opcode opcode) {
        BinaryInst binary = binaryOf(left, opcode);
        for (int i = 0; binary != null && i < 2; i++) {
            Value second = otherOperand(right, opcode, binary.operand(i));
            if (second != null) {
                return new Shared(binary.operand(i), binary.operand(1 - i), second);
            }
        }
        return null;
    }
}
