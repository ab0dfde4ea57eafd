package io.llvmkit.interpreter;

import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Names;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The memory of the running program. Accesses are checked as the program's own are: a bad one throws {@link
 * io.llvmkit.support.LlvmkitException}, which in a {@link HostFunction} ends the run as undefined behaviour.
 */
public final class GuestMemory {
    private final Machine machine;
    private final Memory memory;

    GuestMemory(Machine machine, Memory memory) {
        this.machine = machine;
        this.memory = memory;
    }

    /** Returns the address of the global with a name, which is written without {@code @}. */
    public long addressOf(String global) {
        return machine.globals
                .valueOf(machine.module
                        .global(global)
                        .orElseThrow(
                                () -> new LlvmkitException("unknown-global", "the module has no global @" + global)))
                .asLong();
    }

    /** Returns the address of a new heap object of zeros, which the program may free. */
    public long allocate(long size) {
        return memory.allocateHeap(size, 1);
    }

    /** Returns the address of a new heap object with the UTF-8 bytes of a text and a zero. */
    public long allocateString(String text) {
        byte[] bytes = Names.encode(text);
        long address = allocate(bytes.length + 1L);
        write(address, bytes);
        return address;
    }

    /** Frees a heap object. */
    public void free(long address) {
        memory.free(address);
    }

    /** Reads a value of a sized type. */
    public GuestValue load(IrType type, long address) {
        return machine.transfers.load(type, address);
    }

    /** Writes a value, which is converted to the type as an argument of {@link Interpreter#call} is. */
    public void store(IrType type, long address, @Nullable Object value) {
        machine.transfers.store(address, JavaValues.convert(machine, type, value));
    }

    /** Reads bytes, none of which may be poison. */
    public byte[] read(long address, long count) {
        if (count == 0) {
            return new byte[0];
        }
        Allocation object = defined(address, count);
        int offset = (int) (address - object.base);
        return Arrays.copyOfRange(object.bytes, offset, offset + (int) count);
    }

    /** Writes bytes. */
    public void write(long address, byte[] bytes) {
        if (bytes.length > 0) {
            Allocation object = memory.writable(address, bytes.length);
            int offset = (int) (address - object.base);
            System.arraycopy(bytes, 0, object.bytes, offset, bytes.length);
            object.setPoison(offset, bytes.length, false);
        }
    }

    /** Reads the UTF-8 text before the first zero. */
    public String readString(long address) {
        return Names.decode(stringBytes(address, -1));
    }

    /** Reads the bytes before the first zero, but no more than the unsigned {@code limit}. */
    byte[] stringBytes(long address, long limit) {
        long length = 0;
        while (length != limit && byteAt(address + length) != 0) {
            length++;
        }
        return read(address, length);
    }

    int byteAt(long address) {
        Allocation object = defined(address, 1);
        return Byte.toUnsignedInt(object.bytes[(int) (address - object.base)]);
    }

    private Allocation defined(long address, long count) {
        Allocation object = memory.readable(address, count);
        if (object.isPoison((int) (address - object.base), (int) count)) {
            throw Stop.poison("a byte that is read from " + object);
        }
        return object;
    }
}
