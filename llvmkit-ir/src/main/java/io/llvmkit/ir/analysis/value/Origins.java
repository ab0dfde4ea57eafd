package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.AggregateConstant;
import io.llvmkit.ir.BytesConstant;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ExtractValueInst;
import io.llvmkit.ir.InsertValueInst;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the values that another was put together from, or chosen among. Each walk is bounded, and then finds nothing. */
public final class Origins {
    private static final int MAX_STEPS = 64;

    private Origins() {}

    /** Returns what {@code extractvalue} would give for these indices, if that is a value that exists already. */
    public static Optional<Value> member(Value aggregate, List<Integer> indices) {
        Value whole = aggregate;
        List<Integer> path = indices;
        for (int step = 0; step < MAX_STEPS && whole != null; step++) {
            if (path.isEmpty()) {
                return Optional.of(whole);
            } else if (whole instanceof Constant constant) {
                whole = constant.member(path.get(0)).orElse(null);
                path = path.subList(1, path.size());
            } else if (whole instanceof ExtractValueInst extract) {
                List<Integer> longer = new ArrayList<>(extract.indices());
                longer.addAll(path);
                whole = extract.aggregate();
                path = longer;
            } else if (whole instanceof InsertValueInst insert) {
                List<Integer> written = insert.indices();
                int shared = Math.min(path.size(), written.size());
                if (!path.subList(0, shared).equals(written.subList(0, shared))) {
                    whole = insert.aggregate();
                } else {
                    // If only a part of the member was written, no value holds the whole of it.
                    whole = shared == written.size() ? insert.value() : null;
                    path = path.subList(shared, path.size());
                }
            } else {
                break;
            }
        }
        return Optional.empty();
    }

    /** Returns the constants that phis and selects choose a value from, if there is nothing else that it can be. */
    public static Optional<List<Constant>> possibleConstants(Value value) {
        Set<Value> seen = new LinkedHashSet<>(List.of(value));
        Deque<Value> pending = new ArrayDeque<>(seen);
        List<Constant> constants = new ArrayList<>();
        while (!pending.isEmpty()) {
            Value next = pending.remove();
            List<Value> choices;
            if (next instanceof Constant constant) {
                constants.add(constant);
                continue;
            } else if (next instanceof PhiInst phi && phi.incomingCount() <= MAX_STEPS) {
                choices = phi.operands();
            } else if (next instanceof SelectInst select
                    && select.condition().type().equals(IntegerType.I1)) {
                // A vector of conditions would mix the lanes of its choices.
                choices = List.of(select.trueValue(), select.falseValue());
            } else {
                return Optional.empty();
            }
            choices.stream().filter(seen::add).forEach(pending::add);
            if (seen.size() > MAX_STEPS) {
                return Optional.empty();
            }
        }
        return Optional.of(List.copyOf(constants));
    }

    /**
     * Returns the {@code i8} with which {@code memset} could store a value, if all its bytes are the same. Padding and
     * undefined parts suit any byte; if there is nothing else, the result is {@code undef}.
     */
    public static Optional<Value> repeatedByte(Value value) {
        if (value.type().equals(IntegerType.I8)) {
            return Optional.of(value);
        }
        if (!(value instanceof Constant whole)) {
            return Optional.empty();
        }
        Set<Byte> bytes = new HashSet<>();
        Set<Constant> seen = new HashSet<>(List.of(whole));
        Deque<Constant> pending = new ArrayDeque<>(seen);
        while (!pending.isEmpty()) {
            Constant part = pending.remove();
            if (part instanceof AggregateConstant aggregate) {
                aggregate.members().stream().filter(seen::add).forEach(pending::add);
            } else if (!addBytes(part, bytes)) {
                return Optional.empty();
            }
            if (bytes.size() > 1 || seen.size() > MAX_STEPS) {
                return Optional.empty();
            }
        }
        var constants = value.module().constants();
        return Optional.of(
                bytes.isEmpty()
                        ? constants.undef(IntegerType.I8)
                        : constants.i8(bytes.iterator().next()));
    }

    /** Adds the bytes of a constant that has no members of its own, and returns whether they are known. */
    private static boolean addBytes(Constant part, Set<Byte> bytes) {
        if (part.isZero()) {
            bytes.add((byte) 0);
        } else if (part instanceof BytesConstant text) {
            for (byte each : text.bytes()) {
                bytes.add(each);
            }
        } else if (!part.isUndefOrPoison()) {
            ApInt bits = part.intOrSplat()
                    .or(() -> part.floatOrSplat().map(ApFloat::bits))
                    .orElse(null);
            if (bits == null || bits.width() % Byte.SIZE != 0) {
                return false;
            }
            for (int at = 0; at < bits.width(); at += Byte.SIZE) {
                bytes.add((byte) (bits.word(at / Long.SIZE) >>> (at % Long.SIZE)));
            }
        }
        return true;
    }
}
