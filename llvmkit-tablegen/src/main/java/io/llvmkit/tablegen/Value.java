package io.llvmkit.tablegen;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A TableGen value. Each prints in TableGen's syntax. */
public sealed interface Value
        permits Def, Value.Unset, Value.Int, Value.Text, Value.Bits, Value.FieldBit, Value.Items, Value.Dag {

    /** The value {@code ?}. */
    enum Unset implements Value {
        /** The only instance. */
        UNSET;

        @Override
        public String toString() {
            return "?";
        }
    }

    /** An {@code int}, or a {@code bit}, which is 0 or 1. */
    record Int(long value) implements Value {
        private static final Int ZERO = new Int(0);
        private static final Int ONE = new Int(1);

        static Int of(boolean truth) {
            return truth ? ONE : ZERO;
        }

        @Override
        public String toString() {
            return Long.toString(value);
        }
    }

    /** A {@code string} or {@code code}, with one character for each byte of the source. */
    record Text(String value) implements Value {
        @Override
        public String toString() {
            return '"' + value + '"';
        }
    }

    /** A {@code bits<n>}, lowest bit first. A bit is an {@link Int}, a {@link FieldBit} or {@link Unset}. */
    record Bits(List<Value> bits) implements Value {
        /** Copies the list. */
        public Bits {
            bits = List.copyOf(bits);
        }

        @Override
        public String toString() {
            var text = new StringJoiner(", ", "{ ", " }");
            for (int i = bits.size() - 1; i >= 0; i--) text.add(bits.get(i).toString());
            return text.toString();
        }
    }

    /** A bit that stands for an unset bit of another field, as operands do in instruction encodings. */
    record FieldBit(String field, int index) implements Value {
        @Override
        public String toString() {
            return field + "{" + index + "}";
        }
    }

    /** A {@code list}. */
    record Items(List<Value> items) implements Value {
        /** Copies the list. */
        public Items {
            items = List.copyOf(items);
        }

        @Override
        public String toString() {
            return items.toString();
        }
    }

    /** A {@code dag}: an operator applied to arguments. */
    record Dag(Node operator, List<Node> arguments) implements Value {
        /** Copies the list. */
        public Dag {
            arguments = List.copyOf(arguments);
        }

        @Override
        public String toString() {
            var text = new StringJoiner(", ", "(" + operator + (arguments.isEmpty() ? "" : " "), ")");
            for (Node argument : arguments) text.add(argument.toString());
            return text.toString();
        }
    }

    /** The operator or an argument of a {@link Dag}, with its {@code $name} if it has one. */
    record Node(Value value, @Nullable String name) {
        @Override
        public String toString() {
            return name == null ? value.toString() : value + ":$" + name;
        }
    }
}
