package io.llvmkit.interpreter;

import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.VectorType;
import java.util.List;

/**
 * A value in registers, while code is decoded.
 *
 * @param register the first of its registers
 */
record Operand(IrType type, int register) {
    /** Returns one lane of a vector. A scalar is the same in every lane. */
    Operand lane(int lane) {
        return type instanceof VectorType ? member(lane) : this;
    }

    Operand member(int index) {
        return new Operand(Words.member(type, index), register + Words.start(type, index));
    }

    Operand member(List<Integer> path) {
        Operand member = this;
        for (int index : path) {
            member = member.member(index);
        }
        return member;
    }

    int lanes() {
        return Words.lanes(type);
    }
}
