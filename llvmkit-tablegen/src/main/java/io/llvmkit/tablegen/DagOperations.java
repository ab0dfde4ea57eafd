package io.llvmkit.tablegen;

import io.llvmkit.tablegen.Value.Dag;
import io.llvmkit.tablegen.Value.Node;
import io.llvmkit.tablegen.Value.Text;
import io.llvmkit.tablegen.Value.Unset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bang operators on dags. */
final class DagOperations {
    private DagOperations() {}

    static Value apply(Operands in) {
        if (in.operator() == Operator.DAG) return build(in);
        Dag dag = in.dag(0);
        Node operator = dag.operator();
        return switch (in.operator()) {
            case CON -> concatenate(in);
            case GETDAGOP ->
                in.operation().type() == null
                        ? operator.value()
                        : Values.convert(operator.value(), in.type(), in.place());
            case GETDAGOPNAME -> nameOf(operator);
            case GETDAGARG ->
                Objects.requireNonNullElse(in.type().convert(argument(in).value()), Unset.UNSET);
            case GETDAGNAME -> nameOf(argument(in));
            case SETDAGOP -> new Dag(new Node(Values.def(in.get(1), in.place(1)), null), dag.arguments());
            case SETDAGOPNAME -> new Dag(new Node(operator.value(), name(in.get(1), in.place(1))), dag.arguments());
            case SETDAGARG -> withArgument(in, new Node(in.get(2), argument(in).name()));
            case SETDAGNAME -> withArgument(in, new Node(argument(in).value(), name(in.get(2), in.place(2))));
            default -> throw new IllegalArgumentException(in.operator() + " is not a dag operator");
        };
    }

    private static Value build(Operands in) {
        int size = in.list(in.get(1) == Unset.UNSET ? 2 : 1).size();
        List<Value> values = listOrUnset(in, 1, size);
        List<Value> names = listOrUnset(in, 2, size);
        if (names.size() != size)
            throw in.place().error("there are " + size + " arguments but " + names.size() + " names");
        var arguments = new ArrayList<Node>();
        for (int i = 0; i < size; i++) arguments.add(new Node(values.get(i), name(names.get(i), in.place(2))));
        return new Dag(new Node(in.get(0), null), arguments);
    }

    private static List<Value> listOrUnset(Operands in, int operand, int size) {
        return in.get(operand) == Unset.UNSET ? Collections.nCopies(size, Unset.UNSET) : in.list(operand);
    }

    private static Value concatenate(Operands in) {
        Value operator = Unset.UNSET;
        String name = null;
        var arguments = new ArrayList<Node>();
        for (int i = 0; i < in.count(); i++) {
            Node next = in.dag(i).operator();
            if (operator == Unset.UNSET) operator = next.value();
            else if (next.value() != Unset.UNSET && !next.value().equals(operator))
                throw in.place(i).error("cannot join dags with the operators " + operator + " and " + next.value());
            if (name == null) name = next.name();
            arguments.addAll(in.dag(i).arguments());
            Limits.checkSize(arguments.size(), in.place());
        }
        return new Dag(new Node(operator, name), arguments);
    }

    private static Node argument(Operands in) {
        return in.dag(0).arguments().get(position(in));
    }

    private static Value withArgument(Operands in, Node replacement) {
        var arguments = new ArrayList<>(in.dag(0).arguments());
        arguments.set(position(in), replacement);
        return new Dag(in.dag(0).operator(), arguments);
    }

    /** Finds the argument that the second operand gives by index or by name. */
    private static int position(Operands in) {
        List<Node> arguments = in.dag(0).arguments();
        if (!(in.get(1) instanceof Text key)) return Values.index(in.integer(1), arguments.size(), in.place(1));
        for (int i = 0; i < arguments.size(); i++)
            if (key.value().equals(arguments.get(i).name())) return i;
        throw in.place(1).error("the dag has no argument named " + key);
    }

    private static Value nameOf(Node node) {
        String name = node.name();
        return name == null ? Unset.UNSET : new Text(name);
    }

    private static @Nullable String name(Value value, Place place) {
        return value == Unset.UNSET ? null : Values.string(value, place);
    }
}
