package io.llvmkit.transforms.memory;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.MemoryOptions;
import io.llvmkit.ir.StoreInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;

/** A pointer with the alignment that is known of it. */
record Place(Value pointer, long alignment) {
    static Place of(MemoryAccess access) {
        return new Place(access.pointer(), access.alignment());
    }

    static Place of(AllocaInst alloca) {
        return new Place(alloca, alloca.alignment());
    }

    /** Returns the place some bytes on, which must be within the same object. */
    Place plus(long offset, DataLayout layout, IrBuilder builder) {
        if (offset == 0 || !(pointer.type() instanceof PointerType type)) {
            return this;
        }
        Value bytes = builder.constants().integer(IntegerType.of(layout.indexWidth(type.addressSpace())), offset);
        return new Place(
                builder.ptrAdd(pointer, bytes, InstructionFlag.INBOUNDS), Long.lowestOneBit(alignment | offset));
    }

    LoadInst load(IrType type, IrBuilder builder) {
        return builder.load(type, pointer, MemoryOptions.DEFAULT.withAlignment(alignment));
    }

    StoreInst store(Value value, IrBuilder builder) {
        return builder.store(value, pointer, MemoryOptions.DEFAULT.withAlignment(alignment));
    }
}
