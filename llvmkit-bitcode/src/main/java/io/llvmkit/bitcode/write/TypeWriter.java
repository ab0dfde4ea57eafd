package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.TypeCode;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.FieldBuffer;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.type.TypeKind;
import java.util.Arrays;

/** Numbers types in order of first use, each after its children, and at last writes their table. */
final class TypeWriter {
    private final TypeTable types;
    private final StringPool strings;
    private final IntList order = new IntList();
    private final IntList stack = new IntList();

    /** One more than the id in bitcode, or 0. */
    private int[] numbers = {};

    TypeWriter(ModuleStore module) {
        this.types = module.types();
        this.strings = module.strings();
    }

    int id(int type) {
        return type < numbers.length && numbers[type] != 0 ? numbers[type] - 1 : number(type);
    }

    private int number(int root) {
        if (numbers.length < types.size()) {
            numbers = Arrays.copyOf(numbers, 2 * types.size());
        }
        stack.add(root);
        while (stack.size() > 0) {
            step(stack.pop());
        }
        return numbers[root] - 1;
    }

    /** Takes an entry of the stack: a type, or the complement of one whose children have been numbered. */
    private void step(int entry) {
        if (entry < 0) {
            order.add(~entry);
            numbers[~entry] = order.size();
        } else if (numbers[entry] == 0) {
            push(~entry);
            for (int i = types.childCount(entry) - 1; i >= 0; i--) {
                push(types.child(entry, i));
            }
        }
    }

    @NotInlined
    private void push(int entry) {
        stack.add(entry);
    }

    void writeTable(BitstreamWriter out) {
        out.enterAndDefine(Forms.TYPES);
        out.fields().add(order.size());
        out.record(TypeCode.COUNT);
        for (int i = 0; i < order.size(); i++) {
            write(out, order.get(i));
        }
        out.leave();
    }

    private void write(BitstreamWriter out, int type) {
        if ((types.isIdentified(type) || types.kind(type) == TypeKind.TARGET_EXTENSION) && types.name(type) != 0) {
            NameTable.write(out, TypeCode.NAME, strings, types.name(type));
        }
        out.record(describe(type, out.fields()));
    }

    /** Adds the fields of a type, and returns its code. */
    private int describe(int type, FieldBuffer fields) {
        TypeKind kind = types.kind(type);
        return switch (kind) {
            case INTEGER -> {
                fields.add(types.width(type));
                yield TypeCode.INTEGER;
            }
            case POINTER -> {
                fields.add(types.addressSpace(type));
                yield TypeCode.POINTER;
            }
            case ARRAY, FIXED_VECTOR, SCALABLE_VECTOR -> {
                addChildren(fields.add(types.memberCount(type)), type);
                if (kind == TypeKind.SCALABLE_VECTOR) {
                    fields.add(true);
                }
                yield kind == TypeKind.ARRAY ? TypeCode.ARRAY : TypeCode.VECTOR;
            }
            case STRUCT -> {
                addChildren(fields.add(types.isPacked(type)), type);
                yield types.isOpaque(type)
                        ? TypeCode.OPAQUE_STRUCT
                        : types.isIdentified(type) ? TypeCode.IDENTIFIED_STRUCT : TypeCode.LITERAL_STRUCT;
            }
            case FUNCTION -> {
                addChildren(fields.add(types.isVarArgs(type)), type);
                yield TypeCode.FUNCTION;
            }
            case TARGET_EXTENSION -> {
                addChildren(fields.add(types.childCount(type)), type);
                for (int parameter : types.integerParameters(type)) {
                    fields.add(Integer.toUnsignedLong(parameter));
                }
                yield TypeCode.TARGET_EXTENSION;
            }
            default -> Encodings.PLAIN_TYPES.encode(kind);
        };
    }

    private void addChildren(FieldBuffer fields, int type) {
        for (int i = 0, count = types.childCount(type); i < count; i++) {
            fields.add(id(types.child(type, i)));
        }
    }
}
