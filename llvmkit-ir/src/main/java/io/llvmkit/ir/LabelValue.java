package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import org.jspecify.annotations.Nullable;

/** A block as the rare operand of type {@code label} that is no edge, such as an argument of inline assembly. */
public final class LabelValue extends Value {
    private final BasicBlock block;

    private LabelValue(BasicBlock block) {
        this.block = block;
    }

    /** Returns the operand that names a block. */
    public static LabelValue of(BasicBlock block) {
        return new LabelValue(block);
    }

    /** Returns the block. */
    public BasicBlock block() {
        return block;
    }

    @Override
    public boolean isErased() {
        return block.isErased();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LabelValue that && block.equals(that.block);
    }

    @Override
    public int hashCode() {
        return block.hashCode();
    }

    @Override
    ModuleStore store() {
        return block.body.module();
    }

    @Override
    int ref() {
        return Ref.block(block.index());
    }

    @Override
    int refIn(ModuleStore target, @Nullable Body body) {
        if (body == null) {
            throw Refusals.foreign(block, block.function(), target, null);
        }
        return block.refIn(body);
    }

    @Override
    int typeId() {
        return TypeTable.LABEL;
    }
}
