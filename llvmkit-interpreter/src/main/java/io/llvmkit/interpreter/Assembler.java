package io.llvmkit.interpreter;

import io.llvmkit.ir.Constant;
import io.llvmkit.ir.semantics.Result;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.number.ApInt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Hands out the registers of one function, and collects its actions. */
final class Assembler {
    final Machine machine;
    final Memory memory;
    final List<Action> actions = new ArrayList<>();

    private final Map<Constant, Integer> constants = new HashMap<>();
    private long[] words = new long[16];
    private boolean[] poison = new boolean[16];
    private int size;

    Assembler(Machine machine) {
        this.machine = machine;
        this.memory = machine.memory;
    }

    /** Returns the first of the fresh registers for a value. */
    int allocate(IrType type) {
        int first = size;
        size += Words.count(type);
        if (size > words.length) {
            words = Arrays.copyOf(words, memory.requireRoom(size * 2L));
            poison = Arrays.copyOf(poison, words.length);
        }
        return first;
    }

    Operand temporary(IrType type) {
        return new Operand(type, allocate(type));
    }

    Operand constant(Constant constant) {
        Integer known = constants.get(constant);
        if (known == null) {
            known = constant(machine.globals.valueOf(constant)).register();
            constants.put(constant, known);
        }
        return new Operand(constant.type(), known);
    }

    Operand constant(GuestValue value) {
        Operand operand = temporary(value.type());
        value.copyTo(words, poison, operand.register());
        return operand;
    }

    void emit(Action action) {
        actions.add(action);
    }

    void move(Operand target, Operand source) {
        int to = target.register();
        int from = source.register();
        int count = Words.count(source.type());
        if (count != 1) {
            emit((w, p) -> copy(w, p, to, from, count));
        } else if (!actions.isEmpty() && actions.get(actions.size() - 1) instanceof Moves moves) {
            moves.add(to, from);
        } else {
            var moves = new Moves();
            moves.add(to, from);
            emit(moves);
        }
    }

    static void copy(long[] words, boolean[] poison, int to, int from, int count) {
        System.arraycopy(words, from, words, to, count);
        System.arraycopy(poison, from, poison, to, count);
    }

    /** Stops the run if any part of a value is poison. */
    void requireDefined(Operand value, String role) {
        int first = value.register();
        int count = Words.count(value.type());
        emit((w, p) -> {
            if (count == 1 ? p[first] : Words.any(p, first, count)) {
                throw Stop.poison(role);
            }
        });
    }

    /** Returns the action for a scalar operation of any width, of which a poison operand makes the result poison. */
    Action general(Operand result, List<Operand> operands, Function<ApInt[], Result> operation) {
        int to = result.register();
        ApInt zero = ApInt.zero(memory.widthOf(result.type()));
        int[] from = operands.stream().mapToInt(Operand::register).toArray();
        int[] widths = operands.stream()
                .mapToInt(operand -> memory.widthOf(operand.type()))
                .toArray();
        return (w, p) -> {
            ApInt[] values = new ApInt[from.length];
            boolean isPoison = false;
            for (int i = 0; i < from.length; i++) {
                values[i] = Words.read(w, from[i], widths[i]);
                isPoison |= p[from[i]];
            }
            Result value = isPoison ? Result.POISON : operation.apply(values);
            Words.write(w, p, to, value.isValue() ? value.bits() : zero, !value.isValue());
        };
    }

    long[] newWords() {
        return Arrays.copyOf(words, size);
    }

    boolean[] newPoison() {
        return Arrays.copyOf(poison, size);
    }

    /** Runs the actions at once, as for a constant expression. */
    GuestValue evaluate(Operand result) {
        for (Action action : actions) {
            action.run(words, poison);
        }
        // An address that is poison keeps its bits, which tell a report what object it has left.
        var value = new GuestValue(result.type());
        System.arraycopy(words, result.register(), value.words, 0, value.words.length);
        System.arraycopy(poison, result.register(), value.poison, 0, value.words.length);
        return value;
    }
}
