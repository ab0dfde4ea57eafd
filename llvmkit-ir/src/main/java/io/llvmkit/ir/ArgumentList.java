package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The values of a debug record that has several: {@code !DIArgList(i32 %a, i32 %b)}. It is a snapshot. */
public final class ArgumentList extends Metadata {
    private final List<Value> values;

    ArgumentList(ModuleStore store, List<? extends Value> values) {
        super(store);
        this.values = List.copyOf(values);
    }

    static ArgumentList read(Body body, int slot) {
        return new ArgumentList(
                body.module(),
                Views.list(
                        () -> body.operandCount(slot),
                        index -> Handles.value(body, Ref.unwrap(body.operand(slot, index)))));
    }

    /** Returns an operand for a second holder: a copy if it is an argument list, and otherwise itself. */
    static int unshared(Body body, int operand) {
        return Ref.kind(operand) == Ref.ARGUMENT_LIST
                ? read(body, Ref.index(operand)).refIn(body.module(), body)
                : operand;
    }

    /** Returns the values. */
    public List<Value> values() {
        return values;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ArgumentList that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        var text = new StringJoiner(", ", "!DIArgList(", ")");
        values.forEach(value -> text.add(value.toOperandString()));
        return text.toString();
    }

    @Override
    int ref() {
        throw Refusals.of("argument-list", "'" + this + "' can only be an operand within a function");
    }

    /** Each holder has a list of its own, so this fills a new slot. One that gets no holder is never seen. */
    @Override
    int refIn(ModuleStore target, @Nullable Body body) {
        if (body == null) {
            return ref();
        }
        var list = new Operation().reset(Head.ARGUMENT_LIST);
        list.type = TypeTable.METADATA;
        list.detail = Body.NONE;
        for (Value value : values) {
            list.add(new ValueMetadata(value).refIn(target, body));
        }
        return Ref.of(Ref.ARGUMENT_LIST, body.add(list));
    }
}
