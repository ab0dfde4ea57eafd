package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;

/** Changes the blocks and edges of a function, as well as its instructions. */
public sealed class CfgEditor extends BodyEditor permits ModuleEditor {
    CfgEditor(ModuleStore store, Permit permit) {
        super(store, permit);
    }

    /** Adds an empty block at the end of a function. A {@link ModuleEditor} makes a declaration a definition by this. */
    public final BasicBlock addBlock(IrFunction function, String name) {
        int id = Inserter.nameId(store, name);
        Body body = bodyToFill(function);
        int block = body.layout().newBlock();
        body.layout().placeBlock(block, Body.NONE);
        body.names().setUnique(Ref.block(block), id);
        return new BasicBlock(body, block);
    }

    /** Announces an edit of the body of a function, and returns that. Only a module's editor makes one that is missing. */
    Body bodyToFill(IrFunction function) {
        return permit.check(function.body());
    }
}
