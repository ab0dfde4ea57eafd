package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IrType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** An operation on constants that cannot be folded, since it depends on an address. It has the operands of its {@link io.llvmkit.ir.spec.Shape}. */
public final class ConstantExpression extends Constant {
    ConstantExpression(ModuleStore store, int ref) {
        super(store, ref);
    }

    /** Returns the operation. */
    public Opcode opcode() {
        return Head.opcode(pool().head(refOfKind(ConstantKind.EXPRESSION)));
    }

    /** Returns whether the expression has a flag. */
    public boolean has(InstructionFlag flag) {
        return Head.has(pool().head(refOfKind(ConstantKind.EXPRESSION)), flag);
    }

    /** Returns a snapshot of the flags. */
    public Set<InstructionFlag> flags() {
        return Flags.toSet(Head.flags(pool().head(refOfKind(ConstantKind.EXPRESSION))));
    }

    /** Returns how many operands there are. */
    public int operandCount() {
        return pool().operandCount(refOfKind(ConstantKind.EXPRESSION));
    }

    /** Returns an operand. */
    public Constant operand(int index) {
        return operandOfKind(ConstantKind.EXPRESSION, Objects.checkIndex(index, operandCount()));
    }

    /** Returns the type that the first index of a {@code getelementptr} steps over. */
    public IrType sourceType() {
        return store.types().value(detailOf(Opcode.GETELEMENTPTR));
    }

    /** Returns the {@code inrange} of a {@code getelementptr}. */
    public Optional<Attribute.Range> inRange() {
        return AttributeValues.ranges(store, pool().inRange(refOfKind(ConstantKind.EXPRESSION))).stream()
                .findFirst();
    }

    /** Returns the mask of a {@code shufflevector}, in which -1 is poison. */
    public List<Integer> mask() {
        return Views.ints(store, detailOf(Opcode.SHUFFLEVECTOR));
    }

    private int detailOf(Opcode expected) {
        if (opcode() != expected) {
            throw Refusals.of("no-such-operand", "'" + this + "' is not a '" + expected.keyword() + "'");
        }
        return pool().detail(ref());
    }
}
