package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.AliasData;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import org.jspecify.annotations.Nullable;

/** Looks through operations that lead from a pointer to the same place, or at least into the same object. */
enum PointerOrigins {
    /** Casts, indices that are all zero, and calls that return an argument. */
    CASTS,
    /** As {@link #CASTS}, and aliases. */
    CASTS_AND_ALIASES,
    /** Casts, any {@code inbounds} indices, and calls that return an argument. */
    IN_BOUNDS_OFFSETS;

    /** Returns the value that a pointer comes from; {@code body} is null if that is a constant. */
    int strip(ModuleStore module, @Nullable Body body, int pointer) {
        int current = pointer;
        int next = step(module, body, current);
        if (next != Ref.NONE) {
            var seen = new IntOpenHashSet(); // Unreachable code and aliases can go round in circles.
            while (next != Ref.NONE && seen.add(current)) {
                current = next;
                next = step(module, body, current);
            }
        }
        return current;
    }

    private int step(ModuleStore module, @Nullable Body body, int ref) {
        if (body != null && Ref.kind(ref) == Ref.INSTRUCTION && body.isInstruction(Ref.index(ref))) {
            int slot = Ref.index(ref);
            return Head.isCall(body.head(slot))
                    ? returnedArgument(body, slot)
                    : source(module, body.read(slot, new Operation()));
        }
        if (module.constants().is(ref, ConstantKind.EXPRESSION)) {
            return source(module, module.constants().read(ref, new Operation()));
        }
        return this == CASTS_AND_ALIASES
                        && Ref.kind(ref) == Ref.GLOBAL
                        && module.globals().contains(ref)
                        && module.globals().get(ref) instanceof AliasData alias
                        && alias.kind() == AliasData.Kind.ALIAS
                ? alias.target
                : Ref.NONE;
    }

    private int source(ModuleStore module, Operation operation) {
        boolean passes = operation.opcode() == Opcode.BITCAST || operation.opcode() == Opcode.ADDRSPACECAST;
        if (operation.opcode() == Opcode.GETELEMENTPTR) {
            passes = this != IN_BOUNDS_OFFSETS || Head.has(operation.head, InstructionFlag.INBOUNDS);
            for (int i = 1; this != IN_BOUNDS_OFFSETS && i < operation.operandCount(); i++) {
                passes &= module.constants().isZero(operation.operand(i));
            }
        }
        return passes && module.types().isPointer(operation.type) ? operation.operand(0) : Ref.NONE;
    }

    private static int returnedArgument(Body body, int call) {
        for (int i = 0; i < body.argumentCount(call); i++) {
            if (Calls.argumentHas(body, call, i, AttributeKind.RETURNED)) {
                return body.argument(call, i);
            }
        }
        return Ref.NONE;
    }
}
