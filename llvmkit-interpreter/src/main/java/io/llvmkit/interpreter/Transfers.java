package io.llvmkit.interpreter;

import io.llvmkit.ir.semantics.WordOperations;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.number.ApInt;

/** Moves values of any type between registers and memory, as the layout says. */
final class Transfers {
    private final Memory memory;
    private final DataLayout layout;

    Transfers(Memory memory) {
        this.memory = memory;
        this.layout = memory.layout;
    }

    GuestValue load(IrType type, long address) {
        var value = new GuestValue(type);
        load(type, address, value.words, value.poison, 0);
        return value.isPoison() ? GuestValue.read(type, value.words, value.poison, 0) : value;
    }

    void store(long address, GuestValue value) {
        store(value.type(), address, value.words, value.poison, 0);
    }

    long loadPointer(long address) {
        return load(PointerType.PTR, address).asLong();
    }

    void storeInteger(long address, int width, long value) {
        store(address, GuestValue.ofBits(IntegerType.of(width), ApInt.of(width, value)));
    }

    void storePointer(long address, long pointer) {
        storeInteger(address, memory.pointerWidth, pointer);
    }

    void load(IrType type, long address, long[] words, boolean[] poison, int first) {
        transfer(type, address, words, poison, first, false);
    }

    void store(IrType type, long address, long[] words, boolean[] poison, int first) {
        transfer(type, address, words, poison, first, true);
    }

    long offsetOf(IrType type, int member) {
        if (type instanceof StructType struct) {
            return layout.fieldOffset(struct, member);
        }
        return member
                * (type instanceof ArrayType array
                        ? layout.allocSize(array.element())
                        : memory.widthOf(type) / Byte.SIZE);
    }

    /** Returns which run of bits a lane is when its vector is seen as one integer, counted from the lowest. */
    int positionOf(int lane, int lanes) {
        return layout.isBigEndian() ? lanes - 1 - lane : lane;
    }

    private void transfer(IrType type, long address, long[] words, boolean[] poison, int first, boolean isStore) {
        if (type instanceof VectorType && memory.widthOf(type) % Byte.SIZE != 0) {
            transferPacked(type, address, words, poison, first, isStore);
        } else if (Words.hasMembers(type)) {
            for (int i = 0, count = Words.memberCount(type), register = first; i < count; i++) {
                IrType member = Words.member(type, i);
                transfer(member, address + offsetOf(type, i), words, poison, register, isStore);
                register += Words.count(member);
            }
        } else {
            transferScalar(memory.widthOf(type), address, words, poison, first, isStore);
        }
    }

    private void transferScalar(int width, long address, long[] words, boolean[] poison, int first, boolean isStore) {
        int size = (width + Byte.SIZE - 1) / Byte.SIZE;
        Allocation object = isStore ? memory.writable(address, size) : memory.readable(address, size);
        int offset = (int) (address - object.base);
        if (isStore) {
            object.setPoison(offset, size, poison[first]);
        }
        boolean isPoison = object.isPoison(offset, size);
        for (int done = 0, register = first; done < size; done += Long.BYTES, register++) {
            int count = Math.min(Long.BYTES, size - done);
            int at = offset + (layout.isBigEndian() ? size - done - count : done);
            if (isStore) {
                object.write(at, count, inByteOrder(words[register], count));
            } else {
                int bits = Math.min(Long.SIZE, width - done * Byte.SIZE);
                words[register] = WordOperations.truncate(bits, inByteOrder(object.read(at, count), count));
                poison[register] = isPoison;
            }
        }
    }

    private long inByteOrder(long word, int count) {
        return layout.isBigEndian() ? Long.reverseBytes(word) >>> (Long.SIZE - count * Byte.SIZE) : word;
    }

    /** Lanes that are not whole bytes lie in memory as one integer. */
    private void transferPacked(IrType type, long address, long[] words, boolean[] poison, int first, boolean isStore) {
        int lanes = Words.lanes(type);
        int width = Words.width(type);
        IntegerType whole = integerOf(type, (long) lanes * width);
        var packed = new GuestValue(whole);
        if (isStore) {
            Words.write(
                    packed.words,
                    packed.poison,
                    0,
                    pack(type, words, first),
                    Words.any(poison, first, Words.count(type)));
            store(address, packed);
            return;
        }
        load(whole, address, packed.words, packed.poison, 0);
        ApInt bits = Words.read(packed.words, 0, whole.width());
        for (int lane = 0; lane < lanes; lane++) {
            ApInt part = bits.extractBits(width, positionOf(lane, lanes) * width);
            Words.write(words, poison, Words.lane(type, first, lane), part, packed.poison[0]);
        }
    }

    /** Returns a scalar or a vector as one integer. */
    ApInt pack(IrType type, long[] words, int first) {
        int lanes = Words.lanes(type);
        int width = Words.width(type);
        ApInt bits = ApInt.zero(integerOf(type, (long) lanes * width).width());
        for (int lane = 0; lane < lanes; lane++) {
            bits = bits.insertBits(
                    Words.read(words, Words.lane(type, first, lane), width), positionOf(lane, lanes) * width);
        }
        return bits;
    }

    private static IntegerType integerOf(IrType type, long width) {
        if (width > IntegerType.MAX_WIDTH) {
            throw Stop.unsupported("a value as large as " + type + " as one integer");
        }
        return IntegerType.of((int) width);
    }
}
