package io.llvmkit.tablegen;

import io.llvmkit.tablegen.Value.Int;
import io.llvmkit.tablegen.Value.Items;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;

/** The bang operators on lists. */
final class ListOperations {
    private ListOperations() {}

    static Value apply(Operands in) {
        return switch (in.operator()) {
            case SIZE -> new Int(size(in));
            case EMPTY -> Int.of(size(in) == 0);
            case HEAD -> nonEmpty(in).get(0);
            case TAIL -> new Items(nonEmpty(in).subList(1, size(in)));
            case LISTCONCAT -> concatenate(in.values(), in.place());
            case LISTFLATTEN ->
                in.list(0).stream().anyMatch(Items.class::isInstance) ? concatenate(in.list(0), in.place()) : in.get(0);
            case LISTREMOVE -> remove(in);
            case LISTSPLAT -> splat(in);
            case RANGE -> range(in);
            default -> throw new IllegalArgumentException(in.operator() + " is not a list operator");
        };
    }

    private static int size(Operands in) {
        if (in.get(0) instanceof Value.Text text) return text.value().length();
        return in.get(0) instanceof Value.Dag dag
                ? dag.arguments().size()
                : in.list(0).size();
    }

    private static List<Value> nonEmpty(Operands in) {
        if (in.list(0).isEmpty()) throw in.place(0).unresolved("the list is empty");
        return in.list(0);
    }

    private static Value concatenate(List<Value> lists, Place place) {
        var items = new ArrayList<Value>();
        for (Value list : lists) {
            items.addAll(Values.list(list, place));
            Limits.checkSize(items.size(), place);
        }
        return new Items(items);
    }

    private static Value remove(Operands in) {
        var unwanted = new HashSet<Value>();
        for (Value item : in.list(1)) unwanted.add(comparable(item));
        return new Items(in.list(0).stream()
                .filter(item -> !unwanted.contains(comparable(item)))
                .toList());
    }

    /** Bits equal the number that they spell. */
    private static Value comparable(Value value) {
        Value number = Values.asInt(value);
        return number != null ? number : value;
    }

    private static Value splat(Operands in) {
        if (in.integer(1) < 0) throw in.place(1).error("the count cannot be negative, but is " + in.integer(1));
        return new Items(Collections.nCopies(Limits.checkSize(in.integer(1), in.place(1)), in.get(0)));
    }

    private static Value range(Operands in) {
        boolean fromZero = in.count() == 1;
        long start = fromZero ? 0 : in.integer(0);
        long end = fromZero && in.get(0) instanceof Items ? size(in) : in.integer(fromZero ? 0 : 1);
        long step = in.count() == 3 ? in.integer(2) : 1;
        if (step == 0) throw in.place(2).error("the step cannot be zero");
        var items = new ArrayList<Value>();
        for (long i = start; step > 0 ? i < end : i > end; i += step) {
            items.add(new Int(i));
            Limits.checkSize(items.size(), in.place());
            boolean overflows = step > 0 ? i + step < i : i + step > i;
            if (overflows) break;
        }
        return new Items(items);
    }
}
