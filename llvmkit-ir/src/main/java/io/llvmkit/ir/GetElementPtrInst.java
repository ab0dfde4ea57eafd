package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.type.IrType;
import java.util.List;
import java.util.Objects;

/** {@code getelementptr}. */
public final class GetElementPtrInst extends NonTerminator {
    GetElementPtrInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the type that the first index steps over. */
    public IrType sourceType() {
        return store().types().value(detail());
    }

    /** Returns the base address. */
    public Value pointer() {
        return stored(0);
    }

    /** Returns how many indices there are. */
    public int indexCount() {
        return operandCount() - 1;
    }

    /** Returns one of the indices. */
    public Value indexAt(int position) {
        return stored(1 + Objects.checkIndex(position, indexCount()));
    }

    /** Returns a live view of the indices. */
    public List<Value> indices() {
        return operandsFrom(1);
    }
}
