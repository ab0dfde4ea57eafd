package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;

/** An instruction that does not end a block, and so one that a {@link BodyEditor} can add, move and erase. */
public abstract sealed class NonTerminator extends IrInstruction
        permits UnaryInst,
                BinaryInst,
                AllocaInst,
                LoadInst,
                StoreInst,
                GetElementPtrInst,
                FenceInst,
                CompareExchangeInst,
                AtomicRmwInst,
                CastInst,
                FuncletPadInst,
                CompareInst,
                PhiInst,
                CallInst,
                SelectInst,
                VaArgInst,
                ExtractElementInst,
                InsertElementInst,
                ShuffleVectorInst,
                ExtractValueInst,
                InsertValueInst,
                LandingPadInst,
                FreezeInst {
    NonTerminator(Body body, int slot) {
        super(body, slot);
    }
}
