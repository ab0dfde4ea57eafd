package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ModuleStore;

/** {@code blockaddress(@function, %block)}. */
public final class BlockAddress extends Constant {
    BlockAddress(ModuleStore store, int ref) {
        super(store, ref);
    }

    /** Returns the function that holds the block. */
    public IrFunction function() {
        return (IrFunction) operandOfKind(ConstantKind.BLOCK_ADDRESS, 0);
    }

    /** Returns the block. */
    public BasicBlock block() {
        return new BasicBlock(function().body(), pool().blockOf(ref()));
    }
}
