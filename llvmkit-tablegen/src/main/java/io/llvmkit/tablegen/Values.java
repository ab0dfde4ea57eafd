package io.llvmkit.tablegen;

import io.llvmkit.tablegen.Value.Bits;
import io.llvmkit.tablegen.Value.Dag;
import io.llvmkit.tablegen.Value.Int;
import io.llvmkit.tablegen.Value.Items;
import io.llvmkit.tablegen.Value.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads values as the kind that an operation needs, and reports those of another kind. */
final class Values {
    private static final int BRIEF_LENGTH = 60;

    private Values() {}

    static @Nullable Int asInt(Value value) {
        if (value instanceof Int number) return number;
        if (!(value instanceof Bits bits) || bits.bits().size() > Long.SIZE) return null;
        long result = 0;
        for (int i = 0; i < bits.bits().size(); i++) {
            if (!(bits.bits().get(i) instanceof Int bit)) return null;
            result |= bit.value() << i;
        }
        return new Int(result);
    }

    static long integer(Value value, Place place) {
        Int number = asInt(value);
        if (number == null) throw expected("an integer", value, place);
        return number.value();
    }

    static String string(Value value, Place place) {
        if (value instanceof Text text) return text.value();
        throw expected("a string", value, place);
    }

    static List<Value> list(Value value, Place place) {
        if (value instanceof Items list) return list.items();
        throw expected("a list", value, place);
    }

    static Dag dag(Value value, Place place) {
        if (value instanceof Dag dag) return dag;
        throw expected("a dag", value, place);
    }

    static Def def(Value value, Place place) {
        if (value instanceof Def def) return def;
        throw expected("a record", value, place);
    }

    /** Returns what {@code !cast<string>} and the paste operator make of a value. */
    static String spelling(Value value, Place place) {
        if (value instanceof Def def) return def.name();
        Int number = asInt(value);
        return number != null ? number.toString() : string(value, place);
    }

    static Value convert(Value value, Type type, Place place) {
        Value converted = type.convert(value);
        if (converted == null) throw expected("a value of type " + type, value, place);
        return converted;
    }

    /** Checks an index into something of the given size. */
    static int index(long index, int size, Place place) {
        if (index < 0 || index >= size) throw place.unresolved("index " + index + " is out of range for size " + size);
        return (int) index;
    }

    static TableGenException expected(String kind, Value found, Place place) {
        String message = "expected " + kind + ", found " + brief(found);
        boolean unknown = found == Value.Unset.UNSET || found instanceof Bits || found instanceof Value.FieldBit;
        return unknown ? place.unresolved(message) : place.error(message);
    }

    static String brief(Value value) {
        String text = value.toString();
        return text.length() <= BRIEF_LENGTH ? text : text.substring(0, BRIEF_LENGTH) + "...";
    }
}
