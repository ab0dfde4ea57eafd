package io.llvmkit.ir.target;

import io.llvmkit.ir.target.LayoutRules.Alignments;
import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.TargetExtensionType;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.LlvmkitException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * How a target lays values out in memory. Immutable, and safe to share between threads.
 *
 * <p>Sizes and alignments are in bytes, and widths in bits. The size of a {@linkplain IrType#isScalable() scalable}
 * type is to be multiplied by {@code vscale}. As in LLVM, sizes are unsigned and wrap around at 2<sup>64</sup>. Asking
 * about a type that is not {@linkplain IrType#isSized() sized} throws an {@link LlvmkitException}.
 */
public final class DataLayout {
    private static final int AMX_TILE_BITS = 8192;
    private static final int AMX_TILE_ALIGNMENT = 64;

    private final String text;
    private final LayoutRules rules;
    private final Map<StructType, StructLayout> structs = new ConcurrentHashMap<>();

    /** By width. Threads may race to fill it in, since they all store equal, immutable values. */
    private final @Nullable Alignments[] ofSmallIntegers = new Alignments[Long.SIZE + 1];

    private DataLayout(String text) {
        this.text = text;
        this.rules = new LayoutRules(text);
    }

    /**
     * Returns the layout that the string describes. The empty string gives LLVM's defaults, which fit no real target.
     *
     * @throws LlvmkitException if LLVM would refuse the string; its diagnostic has no span
     */
    public static DataLayout parse(String text) {
        return new DataLayout(text);
    }

    /** Returns the layout that LLVM's code generator for the triple expects, or nothing if it has none. */
    public static Optional<DataLayout> forTriple(Triple triple) {
        String text = TargetLayouts.of(triple);
        return text.isEmpty() ? Optional.empty() : Optional.of(parse(text));
    }

    /** Returns the number of bits that hold a value: 1 for {@code i1}, 80 for {@code x86_fp80}. */
    public long sizeInBits(IrType type) {
        IrType stored = stored(type);
        return switch (stored.kind()) {
            case INTEGER -> ((IntegerType) stored).width();
            case POINTER -> pointerWidth(((PointerType) stored).addressSpace());
            case FIXED_VECTOR, SCALABLE_VECTOR -> ((VectorType) stored).count() * sizeInBits(stored.scalarType());
            case ARRAY -> allocSize(stored) * Byte.SIZE;
            case STRUCT -> structLayout((StructType) stored).size() * Byte.SIZE;
            case X86_AMX -> AMX_TILE_BITS;
            default -> ((FloatType) stored).width();
        };
    }

    /** Returns the number of bytes that a store may overwrite: 1 for {@code i1}, 10 for {@code x86_fp80}. */
    public long storeSize(IrType type) {
        if (type instanceof StructType struct) {
            return structLayout(struct).size();
        }
        return type instanceof ArrayType ? allocSize(type) : alignUp(sizeInBits(type), Byte.SIZE) / Byte.SIZE;
    }

    /** Returns the distance between neighbours in an array, which is what C calls {@code sizeof}. */
    public long allocSize(IrType type) {
        long count = 1;
        IrType element = stored(type);
        while (element instanceof ArrayType array) {
            count *= array.length();
            element = stored(array.element());
        }
        return count * alignUp(storeSize(element), abiAlignment(element));
    }

    /** Returns the alignment that the ABI demands, which loads, stores and struct fields have by default. */
    public long abiAlignment(IrType type) {
        return alignments(type).abi();
    }

    /** Returns the alignment that the target works best with, which allocas and globals have by default. */
    public long preferredAlignment(IrType type) {
        return alignments(type).preferred();
    }

    /** Returns the offsets of the fields of the struct. */
    public StructLayout structLayout(StructType struct) {
        // Not computeIfAbsent, which forbids laying out the fields' own structs meanwhile.
        StructLayout layout = structs.get(struct);
        if (layout == null) {
            requireSized(struct);
            layout = new StructLayout(struct, this);
            structs.put(struct, layout);
        }
        return layout;
    }

    /** Returns the offset of one field of the struct. */
    public long fieldOffset(StructType struct, int field) {
        return structLayout(struct).offset(field);
    }

    /** Returns the width of a pointer into the address space. */
    public int pointerWidth(int addressSpace) {
        return rules.pointer(addressSpace).width();
    }

    /** Returns the width of addresses in the address space, in which {@code getelementptr} computes offsets. */
    public int indexWidth(int addressSpace) {
        return rules.pointer(addressSpace).indexWidth();
    }

    /** Returns whether a pointer into the address space is more, or less stable, than an integer address. */
    public boolean isNonIntegral(int addressSpace) {
        return pointerWidth(addressSpace) != indexWidth(addressSpace)
                || hasUnstablePointers(addressSpace)
                || hasExternalPointerState(addressSpace);
    }

    /** Returns whether the bits of a pointer into the address space can change, as under a moving collector. */
    public boolean hasUnstablePointers(int addressSpace) {
        return rules.pointer(addressSpace).isUnstable();
    }

    /** Returns whether a pointer into the address space has state outside its bits, as a capability's tag is. */
    public boolean hasExternalPointerState(int addressSpace) {
        return rules.pointer(addressSpace).hasExternalState();
    }

    /** Returns the address space of the stack. */
    public int allocaAddressSpace() {
        return rules.allocaAddressSpace;
    }

    /** Returns the address space of functions. */
    public int programAddressSpace() {
        return rules.programAddressSpace;
    }

    /** Returns the address space in which new global variables go. */
    public int globalsAddressSpace() {
        return rules.globalsAddressSpace;
    }

    /** Returns the address space that {@code addrspace("name")} means: A, G, P, or a name that the layout gives. */
    public OptionalInt namedAddressSpace(String name) {
        return switch (name) {
            case "A" -> OptionalInt.of(allocaAddressSpace());
            case "G" -> OptionalInt.of(globalsAddressSpace());
            case "P" -> OptionalInt.of(programAddressSpace());
            default -> {
                Integer addressSpace = rules.namedAddressSpaces.get(name);
                yield addressSpace == null ? OptionalInt.empty() : OptionalInt.of(addressSpace);
            }
        };
    }

    /** Returns whether the most significant byte comes first in memory. */
    public boolean isBigEndian() {
        return rules.bigEndian;
    }

    /** Returns the widths of the integers that the target computes with directly. */
    public List<Integer> nativeWidths() {
        return List.copyOf(rules.nativeWidths);
    }

    /** Returns whether the width is one of the {@link #nativeWidths()}. */
    public boolean isNativeWidth(int width) {
        return rules.nativeWidths.contains(width);
    }

    /** Returns the alignment that the stack has without realigning, if the layout states it. */
    public OptionalLong stackAlignment() {
        return rules.stackAlignment == 0 ? OptionalLong.empty() : OptionalLong.of(rules.stackAlignment);
    }

    /** Returns the alignment of a pointer to a function that is itself aligned to {@code functionAlignment}. */
    public long functionPointerAlignment(long functionAlignment) {
        long stated = Math.max(1, rules.functionPointerAlignment);
        return rules.functionPointerFollowsFunction ? Math.max(stated, functionAlignment) : stated;
    }

    /** Two layouts are equal if their strings are. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DataLayout that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** Returns the layout string. */
    @Override
    public String toString() {
        return text;
    }

    static long alignUp(long size, long alignment) {
        return (size + alignment - 1) & -alignment;
    }

    private Alignments alignments(IrType type) {
        if (!(type instanceof IntegerType integer) || integer.width() >= ofSmallIntegers.length) {
            return findAlignments(type);
        }
        Alignments known = ofSmallIntegers[integer.width()];
        if (known == null) {
            known = findAlignments(type);
            ofSmallIntegers[integer.width()] = known;
        }
        return known;
    }

    private Alignments findAlignments(IrType type) {
        IrType stored = stored(type);
        while (stored instanceof ArrayType array) {
            stored = stored(array.element());
        }
        return switch (stored.kind()) {
            case INTEGER -> {
                var wider = rules.integers.ceilingEntry(sizeInBits(stored));
                yield (wider != null ? wider : rules.integers.lastEntry()).getValue();
            }
            case POINTER -> rules.pointer(((PointerType) stored).addressSpace()).alignments();
            case FIXED_VECTOR, SCALABLE_VECTOR -> listedOrNatural(rules.vectors, stored);
            case STRUCT -> structAlignments((StructType) stored);
            case X86_AMX -> new Alignments(AMX_TILE_ALIGNMENT, AMX_TILE_ALIGNMENT);
            default -> listedOrNatural(rules.floats, stored);
        };
    }

    private Alignments structAlignments(StructType struct) {
        long fields = structLayout(struct).strictestFieldAlignment();
        long abi = struct.isPacked() ? 1 : Math.max(fields, rules.aggregates.abi());
        return new Alignments(abi, Math.max(fields, rules.aggregates.preferred()));
    }

    private Alignments listedOrNatural(Map<Long, Alignments> table, IrType type) {
        Alignments listed = table.get(sizeInBits(type));
        if (listed != null) {
            return listed;
        }
        long natural = Long.highestOneBit(2 * storeSize(type) - 1);
        return new Alignments(natural, natural);
    }

    /** Returns the type that stands for this one in memory. */
    private static IrType stored(IrType type) {
        requireSized(type);
        return type instanceof TargetExtensionType target ? target.layoutType() : type;
    }

    private static void requireSized(IrType type) {
        if (!type.isSized()) {
            throw new LlvmkitException("unsized-type", "'" + type + "' has no size, so it has no layout");
        }
    }
}
