package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.TypeCode;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.type.TypeKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Numbers types in order of first use, each after its children, and at last writes their table. */
final class TypeWriter {
    private final TypeTable types;
    private final StringPool strings;
    private final IntArrayList order = new IntArrayList();
    private final IntArrayList stack = new IntArrayList();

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
        stack.push(root);
        while (!stack.isEmpty()) {
            int type = stack.popInt();
            if (type < 0) {
                order.add(~type);
                numbers[~type] = order.size();
            } else if (numbers[type] == 0) {
                stack.push(~type);
                for (int i = types.childCount(type) - 1; i >= 0; i--) {
                    stack.push(types.child(type, i));
                }
            }
        }
        return numbers[root] - 1;
    }

    void writeTable(BitstreamWriter out) {
        out.enterAndDefine(Forms.TYPES);
        out.fields().add(order.size());
        out.record(TypeCode.COUNT);
        for (int i = 0; i < order.size(); i++) {
            int type = order.getInt(i);
            if ((types.isIdentified(type) || types.kind(type) == TypeKind.TARGET_EXTENSION) && types.name(type) != 0) {
                NameTable.write(out, TypeCode.NAME, strings, types.name(type));
            }
            out.record(describe(type, out.fields()));
        }
        out.leave();
    }

    /** Adds the fields of a type, and returns its code. */
    private int describe(int type, Fields fields) {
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

    private void addChildren(Fields fields, int type) {
        for (int i = 0; i < types.childCount(type); i++) {
            fields.add(id(types.child(type, i)));
        }
    }
}
