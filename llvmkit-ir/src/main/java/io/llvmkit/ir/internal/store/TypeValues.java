package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.TargetExtensionType;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Goes between the type ids of a module and the {@link IrType} values that users see, and remembers both ways. */
final class TypeValues {
    private final TypeTable types;
    private final StringPool strings;
    private final Map<IrType, Integer> ids = new ConcurrentHashMap<>();
    private int[] structsByName = Capacity.NO_INTS;
    private @Nullable IrType[] values = new IrType[32];

    TypeValues(TypeTable types, StringPool strings) {
        this.types = types;
        this.strings = strings;
    }

    synchronized void structCreated(int name, int struct) {
        if (name != 0) {
            structsByName = Capacity.set(structsByName, name, struct);
        }
    }

    synchronized int findStruct(int name) {
        return name == StringPool.ABSENT ? TypeTable.NONE : Capacity.get(structsByName, name);
    }

    /** A value that was made while the struct was opaque is wrong now, and so is each that holds it. */
    synchronized void structChanged(int struct) {
        if (struct < values.length && values[struct] != null) {
            values = new IrType[values.length];
            ids.clear();
        }
    }

    IrType valueOf(int type) {
        @Nullable IrType[] known = values;
        IrType value = type < known.length ? known[type] : null;
        return value != null ? value : makeValue(type, 0);
    }

    @Inline
    int idOf(IrType type) {
        if (type instanceof IntegerType integer) {
            return types.integer(integer.width());
        }
        if (type instanceof PointerType pointer) {
            return types.pointer(pointer.addressSpace());
        }
        if (type.kind().isPlain()) {
            return TypeTable.plain(type.kind());
        }
        Integer id = ids.get(type);
        return id != null ? id : makeId(type);
    }

    private synchronized IrType makeValue(int type, int depth) {
        IrType value = type < values.length ? values[type] : null;
        if (value != null) {
            return value;
        }
        if (depth > IrType.MAX_DEPTH) {
            throw refusal("nesting-limit", "types are nested more than " + IrType.MAX_DEPTH + " deep");
        }
        List<IrType> children = new ArrayList<>();
        for (int i = 0; i < types.childCount(type); i++) {
            children.add(makeValue(types.child(type, i), depth + 1));
        }
        value = compose(type, children);
        remember(type, value);
        return value;
    }

    private IrType compose(int type, List<IrType> children) {
        return switch (types.kind(type)) {
            case INTEGER -> IntegerType.of(types.width(type));
            case POINTER -> PointerType.of(types.addressSpace(type));
            case FIXED_VECTOR -> VectorType.fixed(types.laneCount(type), children.get(0));
            case SCALABLE_VECTOR -> VectorType.scalable(types.laneCount(type), children.get(0));
            case ARRAY -> ArrayType.of(types.memberCount(type), children.get(0));
            case STRUCT -> composeStruct(type, children);
            case FUNCTION ->
                FunctionType.of(children.get(0), children.subList(1, children.size()), types.isVarArgs(type));
            case TARGET_EXTENSION ->
                TargetExtensionType.of(
                        strings.text(types.name(type)), children, IntArrayList.wrap(types.integerParameters(type)));
            default -> IrType.of(types.kind(type));
        };
    }

    private StructType composeStruct(int type, List<IrType> fields) {
        boolean packed = types.isPacked(type);
        if (!types.isIdentified(type)) {
            return StructType.literal(fields, packed);
        }
        if (types.name(type) == 0) {
            return types.isOpaque(type) ? StructType.unnamedOpaque() : StructType.unnamed(fields, packed);
        }
        String name = strings.text(types.name(type));
        return types.isOpaque(type) ? StructType.opaque(name) : StructType.named(name, fields, packed);
    }

    private synchronized int makeId(IrType type) {
        Integer known = ids.get(type);
        if (known != null) {
            return known;
        }
        int id = type instanceof StructType struct && !struct.isLiteral() ? join(struct) : decompose(type);
        ids.put(type, id);
        return id;
    }

    private int decompose(IrType type) {
        int[] children = childIds(type);
        if (type instanceof VectorType vector) {
            return types.vector(vector.count(), children[0], type.kind() == TypeKind.SCALABLE_VECTOR);
        }
        if (type instanceof ArrayType array) {
            return types.array(array.length(), children[0]);
        }
        if (type instanceof FunctionType function) {
            return types.function(children, function.isVarArgs());
        }
        if (type instanceof TargetExtensionType target) {
            int[] integers = new IntArrayList(target.intParameters()).toIntArray();
            return types.targetExtension(strings.intern(target.name()), children, integers);
        }
        return types.literalStruct(children, ((StructType) type).isPacked());
    }

    private int join(StructType struct) {
        int[] fields = childIds(struct);
        int name = strings.intern(struct.name().orElse(""));
        int id = findStruct(name);
        if (id == TypeTable.NONE) {
            id = types.newStruct(name);
            if (!struct.isOpaque()) {
                types.setStructBody(id, fields, struct.isPacked());
            }
            remember(id, struct);
        } else if (!valueOf(id).equals(struct)) {
            throw refusal(
                    "struct-name-clash",
                    "the module already has a struct " + struct + " with the fields "
                            + valueOf(id).children() + ", not " + struct.fields());
        }
        return id;
    }

    private int[] childIds(IrType type) {
        List<IrType> children = type.children();
        int[] childIds = new int[children.size()];
        for (int i = 0; i < childIds.length; i++) {
            childIds[i] = idOf(children.get(i));
        }
        return childIds;
    }

    private void remember(int type, IrType value) {
        if (type >= values.length) {
            values = Arrays.copyOf(values, Capacity.next(values.length, type + 1L));
        }
        VarHandle.releaseFence();
        values[type] = value;
        if (types.isIdentified(type) && types.name(type) == 0) {
            ids.put(value, type); // Nothing else could lead from an unnamed struct back to its id.
        }
    }

    private static LlvmkitException refusal(String rule, String message) {
        return new LlvmkitException(Diagnostic.error(rule, null, message));
    }
}
