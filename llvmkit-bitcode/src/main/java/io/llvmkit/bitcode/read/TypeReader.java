package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.TypeCode;
import io.llvmkit.bitcode.stream.BitstreamReader;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.type.PointerType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the type table. Before LLVM 15 a pointer had a pointee, which could be a struct that comes later, so the records
 * are collected first and every identified struct exists before any body is filled in.
 */
final class TypeReader {
    /** One record of the table, with the string id of the name that came before it. */
    private record Entry(int code, int name, Fields fields) {}

    final InputLimits limits;

    private final ModuleStore module;
    private final TypeTable types;
    private int[] ids = {};

    /** By number, the parameters of each function type. */
    private int[] @Nullable [] parameters = {};

    /** The records, kept only if there are typed pointers. */
    private List<Entry> typedEntries = List.of();

    private boolean hasTypedPointers;

    TypeReader(ModuleStore module, InputLimits limits) {
        this.limits = limits;
        this.module = module;
        this.types = module.types();
    }

    /** Returns the module's type for a number of the input. */
    @NotInlined
    int get(long number) {
        return getInlined(number);
    }

    @Inline
    int getInlined(long number) {
        if (number < 0 || number >= ids.length || ids[(int) number] == TypeTable.NONE) {
            throw Faults.missing("type", number);
        }
        return ids[(int) number];
    }

    /** Returns the parameters of a function type, and refuses any other type. Only read them. */
    int[] parameters(long number) {
        int[] known = number >= 0 && number < parameters.length ? parameters[(int) number] : null;
        if (known == null) {
            throw Faults.corrupt(
                    "type " + number + ", " + Typing.quote(types, get(number)) + ", is of the wrong kind here");
        }
        return known;
    }

    /** As {@link #get}, and refuses a type that is not that of a function. */
    int signature(long number) {
        parameters(number);
        return ids[(int) number];
    }

    boolean hasTypedPointers() {
        return hasTypedPointers;
    }

    /** Returns what a typed pointer points to. */
    int pointee(long pointer) {
        return get(typedEntry(pointer, TypeCode.TYPED_POINTER).get(0));
    }

    /** Returns what a parameter of a function type, which must be a typed pointer, points to. */
    int parameterPointee(long function, int parameter) {
        return pointee(typedEntry(function, TypeCode.FUNCTION).get(2 + parameter));
    }

    private Fields typedEntry(long number, int code) {
        if (number < 0 || number >= typedEntries.size() || typedEntries.get((int) number).code != code) {
            throw Faults.corrupt("type " + number + " does not tell what a pointer points to, which is needed here");
        }
        return typedEntries.get((int) number).fields;
    }

    void readBlock(BitstreamReader stream) {
        if (ids.length > 0) {
            throw Faults.corrupt("there is a second type table");
        }
        List<Entry> entries = collect(stream);
        ids = new int[entries.size()];
        parameters = new int[ids.length][];
        for (int i = 0; i < ids.length; i++) {
            declare(entries, i);
        }
        for (int i = 0; i < ids.length; i++) {
            ids[i] = build(entries.get(i), i);
        }
        for (int type : ids) {
            check(type);
        }
    }

    private void declare(List<Entry> entries, int number) {
        Entry entry = entries.get(number);
        if (entry.code == TypeCode.IDENTIFIED_STRUCT || entry.code == TypeCode.OPAQUE_STRUCT) {
            if (entry.name != 0 && types.findStruct(entry.name) != TypeTable.NONE) {
                throw Faults.corrupt(
                        "two structs have the name '" + module.strings().text(entry.name) + "'");
            }
            ids[number] = types.newStruct(entry.name);
        } else if (entry.code == TypeCode.TYPED_POINTER) {
            typedEntries = entries;
            hasTypedPointers = true;
        }
    }

    /** Making the value checks the type: its members, its size, and that it does not hold itself. */
    @NotInlined
    private void check(int type) {
        limits.requireDepth(types.value(type));
    }

    private List<Entry> collect(BitstreamReader stream) {
        List<Entry> entries = new ArrayList<>();
        int name = 0;
        for (int code; (code = stream.nextRecord()) != BitstreamReader.END; ) {
            if (code == TypeCode.NAME) {
                name = ModuleTables.intern(module, stream.fields().remainingBytes());
            } else if (code != TypeCode.COUNT) {
                entries.add(new Entry(code, name, stream.fields().copy()));
                name = 0;
            }
        }
        return entries;
    }

    private int build(Entry entry, int number) {
        int struct = ids[number];
        Fields fields = entry.fields;
        return switch (entry.code) {
            case TypeCode.INTEGER -> types.integer(limits.width(fields.next()));
            case TypeCode.POINTER -> pointer(fields.next());
            case TypeCode.TYPED_POINTER -> pointer(fields.size() > 1 ? fields.get(1) : 0);
            case TypeCode.ARRAY -> types.array(fields.next(), get(fields.next()));
            case TypeCode.VECTOR -> {
                int lanes = fields.nextUpTo(Integer.MAX_VALUE, "the number of lanes");
                yield types.vector(lanes, get(fields.next()), fields.nextOrZero() != 0);
            }
            case TypeCode.X86_MMX -> types.vector(1, TypeTable.I64, false);
            case TypeCode.OPAQUE_STRUCT -> struct;
            case TypeCode.IDENTIFIED_STRUCT -> {
                boolean packed = fields.next() != 0;
                types.setStructBody(struct, nextTypes(fields, fields.remaining()), packed);
                yield struct;
            }
            case TypeCode.LITERAL_STRUCT -> {
                boolean packed = fields.next() != 0;
                yield types.literalStruct(nextTypes(fields, fields.remaining()), packed);
            }
            case TypeCode.FUNCTION -> {
                boolean varArgs = fields.next() != 0;
                int[] signature = nextTypes(fields, Math.max(1, fields.remaining()));
                parameters[number] = Arrays.copyOfRange(signature, 1, signature.length);
                yield types.function(signature, varArgs);
            }
            case TypeCode.TARGET_EXTENSION -> {
                int[] children = nextTypes(fields, fields.nextUpTo(fields.size(), "the number of type parameters"));
                yield types.targetExtension(entry.name, children, fields.remainingInts());
            }
            default -> TypeTable.plain(Encodings.PLAIN_TYPES.decode(entry.code));
        };
    }

    /** Returns the pointer type of an address space that a field gives. */
    int pointer(long addressSpace) {
        if (addressSpace < 0 || addressSpace > PointerType.MAX_ADDRESS_SPACE) {
            throw Faults.missing("address space", addressSpace);
        }
        return types.pointer((int) addressSpace);
    }

    @NotInlined
    private int[] nextTypes(Fields fields, int count) {
        int[] children = new int[count];
        for (int i = 0; i < count; i++) {
            children[i] = get(fields.next());
        }
        return children;
    }
}
