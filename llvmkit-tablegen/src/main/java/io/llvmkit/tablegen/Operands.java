package io.llvmkit.tablegen;

import java.util.List;
import java.util.Objects;

/** The computed operands of a bang operator. An operand of the wrong kind is reported at its own place. */
record Operands(Expr.Operation operation, List<Value> values) {
    Operator operator() {
        return operation.operator();
    }

    Place place() {
        return operation.place();
    }

    Type type() {
        return Objects.requireNonNull(operation.type());
    }

    int count() {
        return values.size();
    }

    Value get(int index) {
        return values.get(index);
    }

    Place place(int index) {
        return operation.operands().get(index).place();
    }

    long integer(int index) {
        return Values.integer(get(index), place(index));
    }

    String string(int index) {
        return Values.string(get(index), place(index));
    }

    List<Value> list(int index) {
        return Values.list(get(index), place(index));
    }

    Value.Dag dag(int index) {
        return Values.dag(get(index), place(index));
    }
}
