package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.type.IrType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a {@link FunctionBuilder} leaves open until it closes: its placeholders, and the reads of its variables. */
final class Variables {
    /** A use of the value that a variable has on entry to a block. */
    record Read(Variable variable, BasicBlock block, Placeholder placeholder) {}

    private final Emitter emitter;
    private final Body body;
    private final List<Read> reads = new ArrayList<>();

    /** The user's placeholders, each with what it was resolved to: a variable may still hold the old handle. */
    private final Map<Placeholder, @Nullable Value> placeholders = new LinkedHashMap<>();

    Variables(Emitter emitter) {
        this.emitter = emitter;
        this.body = emitter.body;
    }

    IrType typeOf(Variable variable) {
        return emitter.types.value(variable.type);
    }

    Placeholder placeholder(int type) {
        var placeholder = new Placeholder(body, body.reserve(type));
        placeholders.put(placeholder, null);
        return placeholder;
    }

    void resolve(Placeholder placeholder, Value value) {
        int ref = Handles.ref(placeholder, body);
        if (!placeholders.containsKey(placeholder)) {
            throw Refusals.of(
                    "variable-read", "this placeholder is the value of a variable, which the builder resolves");
        }
        if (placeholder.equals(value)) {
            throw Refusals.of("self-replacement", "a placeholder cannot be resolved to itself");
        }
        replace(ref, InstructionEdits.substitute(placeholder, value, body));
        placeholders.put(placeholder, value);
    }

    Value read(Variable variable) {
        BasicBlock block = currentBlock(variable);
        Value known = variable.lastValues.get(block);
        if (known != null) {
            return resolved(known);
        }
        var placeholder = new Placeholder(body, body.reserve(variable.type));
        reads.add(new Read(variable, block, placeholder));
        variable.lastValues.put(block, placeholder);
        return placeholder;
    }

    void write(Variable variable, Value value) {
        BasicBlock block = currentBlock(variable);
        if (emitter.standsBefore(Body.NONE) && block.hasTerminator()) {
            throw Refusals.of(
                    "misplaced",
                    "the variable '" + variable.name() + "' cannot be set after the terminator of " + block);
        }
        if (body.typeOf(Inserter.operand(value, body)) != variable.type) {
            Refusals.requireType(value, variable.type, "a value of the variable '" + variable.name() + "'");
        }
        variable.lastValues.put(block, value);
    }

    /** Returns what a value that a variable holds stands for by now. */
    Value resolved(Value held) {
        Value value = held;
        for (Value next; value instanceof Placeholder placeholder && (next = placeholders.get(placeholder)) != null; ) {
            value = next;
        }
        return value;
    }

    /** Refuses a placeholder that is not resolved, and then gives each read of a variable its value. */
    void finish() {
        for (Placeholder placeholder : placeholders.keySet()) {
            if (!placeholder.isErased()) {
                String use = placeholder.isUsed() ? "; '" + placeholder.users().get(0) + "' uses it" : "";
                throw Refusals.of(
                        "unresolved-placeholder",
                        "a placeholder of type '" + placeholder.type() + "' in " + Texts.nameOf(Handles.function(body))
                                + " is not resolved" + use);
            }
        }
        if (!reads.isEmpty()) {
            int[] values = new PhiPlacement(body, this).valuesOf(reads);
            for (int i = 0; i < values.length; i++) {
                replace(reads.get(i).placeholder().ref(), values[i]);
            }
        }
    }

    private void replace(int placeholder, int value) {
        body.replaceAllUses(placeholder, value);
        body.erase(Ref.index(placeholder));
    }

    private BasicBlock currentBlock(Variable variable) {
        emitter.requireWritable();
        int block = emitter.blockIndex();
        if (!emitter.standsBefore(Body.NONE)
                && !emitter.standsBefore(body.layout().terminator(block))) {
            throw Refusals.of(
                    "misplaced",
                    "the variable '" + variable.name()
                            + "' can be used only at the end of a block, not in the middle of "
                            + Texts.label(body, block));
        }
        return new BasicBlock(body, block);
    }
}
