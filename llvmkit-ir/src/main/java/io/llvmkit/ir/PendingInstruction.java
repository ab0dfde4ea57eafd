package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IrType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A well-typed instruction that a builder is about to make. It can be read only while the {@link Folder} is being asked. */
public final class PendingInstruction {
    private @Nullable Emitter emitter;

    PendingInstruction(Emitter emitter) {
        this.emitter = emitter;
    }

    /** Returns what the instruction does. */
    public Opcode opcode() {
        return operation().opcode();
    }

    /** Returns the type of the result. */
    public IrType type() {
        return emitter().types.value(operation().type);
    }

    /** Returns the operands, as {@link IrInstruction#operands()} would. */
    public List<Value> operands() {
        return Views.list(
                () -> operation().operandCount(),
                index -> Handles.value(
                        emitter().body,
                        operation()
                                .operand(Objects.checkIndex(index, operation().operandCount()))));
    }

    /** Returns the flags, with the builder's fast-math flags where they apply. */
    public Set<InstructionFlag> flags() {
        return Flags.toSet(Head.flags(operation().head));
    }

    /** Returns the predicate of an {@code icmp}. */
    public IntPredicate intPredicate() {
        require(opcode() == Opcode.ICMP, "integer predicate");
        return Head.intPredicate(operation().head);
    }

    /** Returns the predicate of an {@code fcmp}. */
    public FloatPredicate floatPredicate() {
        require(opcode() == Opcode.FCMP, "floating-point predicate");
        return Head.floatPredicate(operation().head);
    }

    /** Returns the type that a {@code getelementptr} steps through. */
    public IrType sourceType() {
        require(opcode() == Opcode.GETELEMENTPTR, "source element type");
        return emitter().types.value(operation().detail);
    }

    /** Returns the indices of an {@code extractvalue} or {@code insertvalue}, or the mask of a {@code shufflevector}. */
    public int[] indices() {
        require(
                opcode() == Opcode.EXTRACTVALUE || opcode() == Opcode.INSERTVALUE || opcode() == Opcode.SHUFFLEVECTOR,
                "fixed indices");
        return emitter().body.module().lists().words(operation().detail);
    }

    /** Returns what {@link Folder#CONSTANTS} makes of the instruction. */
    public Optional<Constant> foldConstants() {
        return Optional.ofNullable(emitter().foldConstants());
    }

    void expire() {
        emitter = null;
    }

    private void require(boolean present, String part) {
        if (!present) {
            throw Refusals.of("no-such-part", "'" + opcode().keyword() + "' has no " + part);
        }
    }

    private Operation operation() {
        return emitter().operation;
    }

    private Emitter emitter() {
        if (emitter == null) {
            throw Refusals.of("stale-handle", "a pending instruction can be read only while its folder is being asked");
        }
        return emitter;
    }
}
