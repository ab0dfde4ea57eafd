package io.llvmkit.tablegen;

import io.llvmkit.tablegen.Value.Bits;
import io.llvmkit.tablegen.Value.Int;
import io.llvmkit.tablegen.Value.Items;
import io.llvmkit.tablegen.Value.Unset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A TableGen type, with the implicit conversions to it. */
sealed interface Type {
    /** Returns the value as this type holds it, or null if it cannot. */
    @Nullable
    Value convert(Value value);

    enum Simple implements Type {
        /** The type of a variable, which takes whatever it is given. */
        ANY,
        BIT,
        INT,
        STRING,
        DAG;

        @Override
        public @Nullable Value convert(Value value) {
            if (value == Unset.UNSET) return value;
            return switch (this) {
                case ANY -> value;
                case BIT -> toBit(value);
                case INT -> Values.asInt(value);
                case STRING -> value instanceof Value.Text ? value : null;
                case DAG -> value instanceof Value.Dag ? value : null;
            };
        }

        private static @Nullable Value toBit(Value value) {
            if (value instanceof Bits bits)
                return bits.bits().size() == 1 ? bits.bits().get(0) : null;
            if (value instanceof Int number) return number.value() >>> 1 == 0 ? value : null;
            return value instanceof Value.FieldBit ? value : null;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    record BitsOf(int width) implements Type {
        @Override
        public @Nullable Value convert(Value value) {
            if (value instanceof Bits bits) return bits.bits().size() == width ? value : null;
            if (value == Unset.UNSET || (value instanceof Value.FieldBit && width == 1))
                return new Bits(Collections.nCopies(width, value));
            if (!(value instanceof Int number) || !fits(number.value())) return null;
            var bits = new ArrayList<Value>(width);
            for (int i = 0; i < width; i++) bits.add(Int.of(i < Long.SIZE && (number.value() >> i & 1) != 0));
            return new Bits(bits);
        }

        /** A number fits if it does so either signed or unsigned. */
        private boolean fits(long number) {
            return width >= Long.SIZE || number >> width == 0 || number >> (width - 1) == -1;
        }

        @Override
        public String toString() {
            return "bits<" + width + ">";
        }
    }

    record ListOf(Type element) implements Type {
        @Override
        public @Nullable Value convert(Value value) {
            if (!(value instanceof Items list)) return value == Unset.UNSET ? value : null;
            var items = new ArrayList<Value>(list.items().size());
            for (Value item : list.items()) {
                Value converted = element.convert(item);
                if (converted == null) return null;
                items.add(converted);
            }
            return new Items(items);
        }

        @Override
        public String toString() {
            return "list<" + element + ">";
        }
    }

    record RecordOf(String className) implements Type {
        @Override
        public @Nullable Value convert(Value value) {
            return value == Unset.UNSET || (value instanceof Def def && def.isA(className)) ? value : null;
        }

        @Override
        public String toString() {
            return className;
        }
    }
}
