package io.llvmkit.transforms.gc;

import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.ValueSet;
import io.llvmkit.transforms.util.ControlFlow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the start of the object that a managed pointer points into. Where a phi, a select or a vector operation chooses
 * among pointers into objects, a twin of it chooses among their starts.
 */
final class Bases {
    private final BodyEditor editor;

    /** The pointers that may point past the start of their object. Any other is its own base. */
    private final ValueSet derived;

    private final Map<Value, Value> bases = new HashMap<>();
    private final List<NonTerminator> twins = new ArrayList<>();

    Bases(IrFunction function, BodyEditor editor) {
        this.editor = editor;
        derived = new ValueSet(function);
        Deque<IrInstruction> pending = new ArrayDeque<>();
        for (IrInstruction instruction : function.instructions()) {
            if (instruction instanceof GetElementPtrInst && isManaged(instruction) && derived.add(instruction)) {
                pending.add(instruction);
            }
        }
        while (!pending.isEmpty()) {
            for (IrInstruction user : pending.remove().users()) {
                if (isManaged(user) && passesPointerOn(user) && derived.add(user)) {
                    pending.add(user);
                }
            }
        }
    }

    private static boolean isManaged(Value value) {
        return Liveness.isManaged(value.type().scalarType());
    }

    private static boolean passesPointerOn(IrInstruction instruction) {
        return switch (instruction.opcode()) {
            case PHI, SELECT, BITCAST, FREEZE, EXTRACTELEMENT, INSERTELEMENT, SHUFFLEVECTOR -> true;
            default -> false;
        };
    }

    /** Starts to work out the base of a pointer. {@link #finish} completes the twins that this makes. */
    Value prepare(Value pointer) {
        List<Value> path = new ArrayList<>();
        Value at = pointer;
        while (derived.contains(at)
                && !bases.containsKey(at)
                && at instanceof GetElementPtrInst address
                && address.pointer().type().equals(address.type())) {
            path.add(at);
            at = address.pointer();
        }
        Value base = derived.contains(at) ? bases.computeIfAbsent(at, this::twinOf) : at;
        path.forEach(step -> bases.put(step, base));
        return base;
    }

    private Value twinOf(Value pointer) {
        NonTerminator original = (NonTerminator) pointer;
        NonTerminator twin = editor.copy(original, InsertionPoint.before(original));
        editor.setName(twin, original.name().isEmpty() ? "" : original.name() + ".base");
        twins.add(twin);
        return twin;
    }

    void finish() {
        for (int next = 0; next < twins.size(); next++) {
            NonTerminator twin = twins.get(next);
            for (int i = 0; i < twin.operandCount(); i++) {
                Value operand = twin.operand(i);
                if (isManaged(operand)) {
                    editor.setOperand(twin, i, prepare(operand));
                } else if (twin instanceof GetElementPtrInst) {
                    editor.setOperand(twin, i, editor.constants().zero(operand.type()));
                }
            }
        }
        // A pointer that steps through one object needs no phi for its base.
        for (NonTerminator twin : twins) {
            Value only = twin instanceof PhiInst phi ? ControlFlow.onlyValue(phi) : null;
            if (only != null) {
                bases.put(twin, only);
                editor.replace(twin, only);
            }
        }
    }

    /** Returns the base of a pointer that was prepared. */
    Value of(Value pointer) {
        Value base = pointer;
        while (bases.containsKey(base)) {
            base = bases.get(base);
        }
        return base;
    }
}
