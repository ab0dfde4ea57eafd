package io.llvmkit.interpreter;

import io.llvmkit.ir.Attribute;
import io.llvmkit.ir.AttributeSet;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.target.Architecture;
import io.llvmkit.ir.target.ObjectFormat;
import io.llvmkit.ir.target.OperatingSystem;
import io.llvmkit.ir.target.Triple;
import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.support.number.ApInt;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Passes variable arguments. Front ends expand {@code va_arg} for their target, so a {@code va_list} must look as it does
 * there. We pass every argument in memory, and say that the registers are used up.
 */
final class VarArgs {
    /** The forms of a {@code va_list}, with their sizes and where they point at the next argument in memory. */
    private enum Form {
        POINTER(0, 0),
        X86_64(24, 8),
        AARCH64(32, 0),
        UNKNOWN(0, 0);

        final int size;
        final int cursor;

        Form(int size, int cursor) {
            this.size = size;
            this.cursor = cursor;
        }
    }

    // The offsets at which x86-64 has no integer and no vector register left.
    private static final int INTEGER_REGISTERS_END = 48;
    private static final int VECTOR_REGISTERS_END = 176;
    private static final int AREA_ALIGNMENT = 64;

    private final Memory memory;
    private final Transfers transfers;
    private final @Nullable Triple triple;
    private final Form form;
    private final int slot;
    private final long maxAlignment;
    private final boolean passesCopiesByAddress;

    VarArgs(IrModule module, Memory memory, Transfers transfers) {
        this.memory = memory;
        this.transfers = transfers;
        this.triple = module.targetTriple().orElse(null);
        this.slot = memory.pointerWidth / Byte.SIZE;
        this.form = triple == null ? Form.POINTER : formOf(triple, slot);
        Architecture architecture = triple == null ? Architecture.UNKNOWN : triple.architecture();
        this.maxAlignment = switch (architecture) {
            case X86 -> Integer.BYTES;
            case ARM, THUMB -> Long.BYTES;
            default -> AREA_ALIGNMENT;
        };
        this.passesCopiesByAddress = architecture == Architecture.WASM32 || architecture == Architecture.WASM64;
    }

    /** Copies the arguments from {@code first} on to the stack, and returns their address. */
    long spill(Site site, int first, long[] words, boolean[] poison) {
        List<GuestValue> arguments = site.arguments(words, poison);
        long[] offsets = new long[arguments.size()];
        long[] copied = new long[arguments.size()];
        long end = 0;
        for (int i = first; i < offsets.length; i++) {
            AttributeSet attributes = site.call() == null
                    ? AttributeSet.EMPTY
                    : site.call().attributes().parameter(i);
            IrType type = attributes
                    .get(AttributeKind.BYVAL)
                    .map(Attribute::type)
                    .orElse(arguments.get(i).type());
            boolean byValue = attributes.has(AttributeKind.BYVAL);
            if (byValue && passesCopiesByAddress) {
                arguments.set(i, copyOf(arguments.get(i), memory.layout.allocSize(type)));
                type = PointerType.PTR;
                byValue = false;
            }
            long size = memory.layout.allocSize(type);
            long start = align(
                    end, byValue ? MemoryCode.alignmentOf(memory, attributes, type) : memory.layout.abiAlignment(type));
            offsets[i] = start + padding(size);
            copied[i] = byValue ? size : -1;
            end = start + size;
        }
        long area = memory.allocate(Allocation.Kind.STACK, align(end, slot), AREA_ALIGNMENT, null).base;
        for (int i = first; i < offsets.length; i++) {
            if (copied[i] >= 0) {
                memory.move(area + offsets[i], arguments.get(i).asLong(), copied[i]);
            } else {
                transfers.store(area + offsets[i], arguments.get(i));
            }
        }
        return area;
    }

    void start(long list, long area) {
        if (form == Form.UNKNOWN) {
            throw Stop.unsupported("the va_list of " + triple);
        }
        memory.fill(list, form.size, (byte) 0, false);
        if (form == Form.X86_64) {
            transfers.storeInteger(list, Integer.SIZE, INTEGER_REGISTERS_END);
            transfers.storeInteger(list + Integer.BYTES, Integer.SIZE, VECTOR_REGISTERS_END);
        }
        transfers.storePointer(list + form.cursor, area);
    }

    void copy(long to, long from) {
        memory.move(to, from, Math.max(slot, form.size));
    }

    /** Takes the next argument from the {@code va_list} at an address. */
    GuestValue next(long list, IrType type) {
        long[] cursor = {transfers.loadPointer(list + form.cursor)};
        GuestValue value = take(cursor, type);
        transfers.storePointer(list + form.cursor, cursor[0]);
        return value;
    }

    /** Returns a reader of a {@code va_list} that has been passed to a function, as to {@code vprintf}. */
    Function<IrType, GuestValue> reader(GuestValue list) {
        // Arm wraps the pointer in an array.
        long passed = (list.type() instanceof ArrayType array && array.length() == 1
                        ? list.members().get(0)
                        : list)
                .asUnsigned();
        long[] cursor = {form == Form.POINTER ? passed : transfers.loadPointer(passed + form.cursor)};
        return type -> take(cursor, type);
    }

    private GuestValue copyOf(GuestValue pointer, long size) {
        long copy = memory.allocate(Allocation.Kind.STACK, size, AREA_ALIGNMENT, null).base;
        memory.move(copy, pointer.asLong(), size);
        return GuestValue.ofBits(pointer.type(), ApInt.of(Long.SIZE, copy));
    }

    private GuestValue take(long[] cursor, IrType type) {
        long size = memory.layout.allocSize(type);
        long start = align(cursor[0], memory.layout.abiAlignment(type));
        cursor[0] = align(start + size, slot);
        return transfers.load(type, start + padding(size));
    }

    private long align(long offset, long alignment) {
        long unit = Math.max(slot, Math.min(maxAlignment, alignment));
        return (offset + unit - 1) & -unit;
    }

    private long padding(long size) {
        return memory.layout.isBigEndian() ? Math.max(0, slot - size) : 0;
    }

    private static Form formOf(Triple triple, int slot) {
        boolean windows = triple.operatingSystem() == OperatingSystem.WINDOWS;
        return switch (triple.architecture()) {
            case X86_64 -> windows ? Form.POINTER : slot == Long.BYTES ? Form.X86_64 : Form.UNKNOWN;
            case AARCH64 -> windows || triple.objectFormat() == ObjectFormat.MACHO ? Form.POINTER : Form.AARCH64;
            case X86, ARM, THUMB, RISCV32, RISCV64, WASM32, WASM64, PPC64, PPC64LE, LOONGARCH64, UNKNOWN ->
                Form.POINTER;
            default -> Form.UNKNOWN;
        };
    }
}
