package io.llvmkit.transforms.memory;

import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.StoreInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.VectorType;

/** Replaces a load or a store of an aggregate or a vector with one for each member. */
final class Scalarization {
    private static final int MAX_SCALARS = 64;

    private Scalarization() {}

    /** Returns whether an access of a type is worth taking apart. */
    static boolean isSmall(IrType type) {
        return weigh(type) <= MAX_SCALARS;
    }

    private static long weigh(IrType type) {
        long weight = 1;
        if (type instanceof StructType struct) {
            for (int i = 0; i < struct.fields().size() && weight <= MAX_SCALARS; i++) {
                weight += weigh(struct.fields().get(i));
            }
        } else if (type instanceof ArrayType array) {
            weight += array.length() < 0 || array.length() > MAX_SCALARS
                    ? MAX_SCALARS
                    : array.length() * weigh(array.element());
        } else if (type instanceof VectorType vector) {
            weight += vector.count() / 2;
        }
        return Math.min(weight, MAX_SCALARS + 1);
    }

    /** Takes an access apart by one level of its type. The lanes of a vector must be whole bytes. */
    static void apply(MemoryAccess access, Reinterpreter emit) {
        IrBuilder builder = emit.builder();
        DataLayout layout = emit.layout();
        IrType type = access.accessedType();
        boolean isVector = type instanceof VectorType;
        emit.moveBefore(access.instruction());
        Value whole = access instanceof StoreInst store
                ? store.value()
                : builder.constants().poison(type);
        for (int i = 0; i < memberCount(type); i++) {
            IrType member = type.children().get(type instanceof StructType ? i : 0);
            if (layout.storeSize(member) == 0) {
                continue;
            }
            long offset = type instanceof StructType struct
                    ? layout.fieldOffset(struct, i)
                    : i * (isVector ? layout.storeSize(member) : layout.allocSize(member));
            Place place = Place.of(access).plus(offset, layout, builder);
            if (access instanceof StoreInst) {
                place.store(
                        isVector ? builder.extractElement(whole, builder.i64(i)) : builder.extractValue(whole, i),
                        builder);
            } else {
                Value loaded = place.load(member, builder);
                whole = isVector
                        ? builder.insertElement(whole, loaded, builder.i64(i))
                        : builder.insertValue(whole, loaded, i);
            }
        }
        if (access instanceof LoadInst load) {
            builder.editor().replaceAllUses(load, whole);
        }
        builder.editor().erase(access.instruction());
    }

    private static long memberCount(IrType type) {
        if (type instanceof StructType struct) {
            return struct.fields().size();
        }
        return type instanceof ArrayType array ? array.length() : ((VectorType) type).count();
    }
}
