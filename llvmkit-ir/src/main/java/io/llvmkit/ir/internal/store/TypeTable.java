package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.TargetExtensionType;
import io.llvmkit.ir.type.TypeKind;

/**
 * The types of a module, by id: two ids are the same type just when they are equal. The factories check nothing. Safe for
 * many threads.
 *
 * <p>The <em>children</em> of a type are the element of an array or vector, the fields of a struct, the result and then
 * the parameters of a function, and the type parameters of a target extension type.
 */
public final class TypeTable {
    /** No type. */
    public static final int NONE = 0;

    // The plain kinds come first, in the order of TypeKind.
    public static final int VOID = 1;
    public static final int LABEL = 2;
    public static final int METADATA = 3;
    public static final int TOKEN = 4;
    public static final int X86_AMX = 5;
    public static final int HALF = 6;
    public static final int BFLOAT = 7;
    public static final int FLOAT = 8;
    public static final int DOUBLE = 9;
    public static final int X86_FP80 = 10;
    public static final int FP128 = 11;
    public static final int PPC_FP128 = 12;
    public static final int I1 = 13;
    public static final int I8 = 14;
    public static final int I16 = 15;
    public static final int I32 = 16;
    public static final int I64 = 17;
    public static final int PTR = 18;

    private static final TypeKind[] KINDS = TypeKind.values();

    // Every record is [number, extra, children...]. A target extension type's extra is its list of integers.
    private static final int NUMBER = 0;
    private static final int EXTRA = 1;
    private static final int CHILDREN = 2;

    // A struct's extra is a set of these, and its number is its name.
    private static final int PACKED = 1;
    private static final int IDENTIFIED = 2;
    private static final int OPAQUE = 4;

    /** The types with fixed ids, which every table starts as a copy of. */
    private static final RecordPool FIXED = fixedTypes();

    private final RecordPool records = new RecordPool(FIXED);
    private final RecordPool lists;
    private final TypeValues values;

    TypeTable(StringPool strings, RecordPool lists) {
        this.lists = lists;
        this.values = new TypeValues(this, strings);
    }

    private static RecordPool fixedTypes() {
        var fixed = new RecordPool();
        for (int id = VOID; id <= PPC_FP128; id++) {
            leaf(fixed, KINDS[id - VOID], 0);
        }
        for (int width : new int[] {1, 8, 16, 32, 64}) {
            leaf(fixed, TypeKind.INTEGER, width);
        }
        leaf(fixed, TypeKind.POINTER, 0);
        return fixed;
    }

    /** Returns one more than the highest id. */
    public int size() {
        return records.size();
    }

    /** Returns the only type of a plain kind. */
    public static int plain(TypeKind kind) {
        return VOID + kind.ordinal();
    }

    @Inline
    public int integer(int width) {
        return switch (width) {
            case 1 -> I1;
            case 8 -> I8;
            case 16 -> I16;
            case 32 -> I32;
            case 64 -> I64;
            default -> leaf(records, TypeKind.INTEGER, width);
        };
    }

    public int pointer(int addressSpace) {
        return addressSpace == 0 ? PTR : leaf(records, TypeKind.POINTER, addressSpace);
    }

    public int vector(int count, int element, boolean scalable) {
        TypeKind kind = scalable ? TypeKind.SCALABLE_VECTOR : TypeKind.FIXED_VECTOR;
        return intern(kind, new int[] {count, 0, element});
    }

    public int array(long length, int element) {
        return intern(TypeKind.ARRAY, new int[] {(int) length, (int) (length >>> Integer.SIZE), element});
    }

    public int literalStruct(int[] fields, boolean packed) {
        return intern(TypeKind.STRUCT, record(0, packed ? PACKED : 0, fields));
    }

    /** Returns the function type whose result is the first of {@code signature} and whose parameters are the rest. */
    public int function(int[] signature, boolean varArgs) {
        return function(signature, signature.length, varArgs);
    }

    /** As {@link #function(int[], boolean)}, for a signature that is the start of an array. */
    public int function(int[] signature, int length, boolean varArgs) {
        return intern(TypeKind.FUNCTION, record(varArgs ? 1 : 0, 0, signature, length));
    }

    public int targetExtension(int name, int[] types, int[] integers) {
        return intern(TypeKind.TARGET_EXTENSION, record(name, lists.intern(integers, integers.length), types));
    }

    /** Makes an opaque struct. Its name is 0 for an unnamed one, and otherwise one that no other struct has. */
    public int newStruct(int name) {
        int id = records.reserve();
        records.define(id, TypeKind.STRUCT.ordinal(), new int[] {name, IDENTIFIED | OPAQUE}, CHILDREN, false);
        values.structCreated(name, id);
        return id;
    }

    /** Gives a struct from {@link #newStruct} its fields, which must not lead back to it. */
    public void setStructBody(int struct, int[] fields, boolean packed) {
        int[] record = record(name(struct), IDENTIFIED | (packed ? PACKED : 0), fields);
        records.define(struct, TypeKind.STRUCT.ordinal(), record, record.length, false);
        values.structChanged(struct);
    }

    /** Returns the struct with this name, or {@link #NONE}. */
    public int findStruct(int name) {
        return values.findStruct(name);
    }

    /** Returns the type that is shaped like {@code like}, a vector or a scalar, with this scalar in it. */
    public int withScalar(int like, int scalar) {
        TypeKind kind = kind(like);
        return kind.isVector() ? vector(laneCount(like), scalar, kind == TypeKind.SCALABLE_VECTOR) : scalar;
    }

    /** Returns the id of a type value. A named struct joins the module, unless another has its name: that is refused. */
    public int intern(IrType type) {
        return values.idOf(type);
    }

    /** Returns a type as a value, which is cached. A type that LLVM has no place for is refused. */
    public IrType value(int type) {
        return values.valueOf(type);
    }

    public TypeKind kind(int type) {
        return KINDS[records.tag(type)];
    }

    public boolean isInteger(int type) {
        return records.tag(type) == TypeKind.INTEGER.ordinal();
    }

    public boolean isPointer(int type) {
        return type == PTR || records.tag(type) == TypeKind.POINTER.ordinal();
    }

    public static boolean isFloat(int type) {
        return type >= HALF && type <= PPC_FP128;
    }

    public boolean isVector(int type) {
        return type > PTR && kind(type).isVector();
    }

    public boolean isSized(int type) {
        return type <= PTR ? type >= X86_AMX : value(type).isSized();
    }

    /** Returns whether a value can have this type: it is not {@code void}, a function or an opaque struct. */
    public boolean isFirstClass(int type) {
        return type <= PTR ? type != VOID : kind(type).isFirstClass() && !isOpaque(type);
    }

    /** Returns whether a type has a constant whose bits are all zero. */
    public boolean hasZero(int type) {
        if (kind(type) == TypeKind.TARGET_EXTENSION) {
            return ((TargetExtensionType) value(type)).has(TargetExtensionType.Property.HAS_ZERO_INITIALIZER);
        }
        return isFirstClass(type) && type != LABEL && type != X86_AMX && type != METADATA;
    }

    /** Returns whether a global variable can be declared with this type. */
    public boolean canBeInVariable(int type) {
        return type > X86_AMX && kind(type) != TypeKind.FUNCTION;
    }

    /** Returns the element of a vector, and any other type itself. */
    public int scalar(int type) {
        return isVector(type) ? element(type) : type;
    }

    /** Returns the width of an integer type. */
    public int width(int type) {
        return records.word(type, NUMBER);
    }

    /** Returns the bits of an integer or floating-point type, and 0 for any other. */
    public int scalarBits(int type) {
        return switch (type) {
            case HALF, BFLOAT -> 16;
            case FLOAT -> 32;
            case DOUBLE -> 64;
            case X86_FP80 -> 80;
            case FP128, PPC_FP128 -> 128;
            default -> isInteger(type) ? width(type) : 0;
        };
    }

    /** Returns the address space of a pointer type. */
    public int addressSpace(int type) {
        return records.word(type, NUMBER);
    }

    /** Returns the element of an array or a vector. */
    public int element(int type) {
        return child(type, 0);
    }

    /** Returns the lanes of a vector; for a scalable one, per unit of {@code vscale}. */
    public int laneCount(int type) {
        return records.word(type, NUMBER);
    }

    /** Returns the unsigned number of members of an array, a vector or a struct. */
    public long memberCount(int type) {
        return kind(type) == TypeKind.STRUCT ? childCount(type) : records.longWord(type, NUMBER);
    }

    /** Returns the type of a member of an array, a vector or a struct. */
    public int member(int type, int index) {
        return child(type, kind(type) == TypeKind.STRUCT ? index : 0);
    }

    public int childCount(int type) {
        return records.length(type) - CHILDREN;
    }

    public int child(int type, int index) {
        return records.word(type, CHILDREN + index);
    }

    public int result(int function) {
        return child(function, 0);
    }

    public int parameterCount(int function) {
        return childCount(function) - 1;
    }

    public int parameter(int function, int index) {
        return child(function, index + 1);
    }

    public boolean isVarArgs(int function) {
        return records.word(function, NUMBER) != 0;
    }

    /** Returns the string id of the name of a struct or a target extension type; 0 if it has none. */
    public int name(int type) {
        return records.word(type, NUMBER);
    }

    public boolean isPacked(int type) {
        return isStructWith(type, PACKED);
    }

    /** Returns whether this is a struct that is known by its name or number, not by its body. */
    public boolean isIdentified(int type) {
        return isStructWith(type, IDENTIFIED);
    }

    public boolean isOpaque(int type) {
        return isStructWith(type, OPAQUE);
    }

    /** Returns the integer parameters of a target extension type. */
    public int[] integerParameters(int type) {
        return lists.words(records.word(type, EXTRA));
    }

    private boolean isStructWith(int type, int property) {
        return kind(type) == TypeKind.STRUCT && (records.word(type, EXTRA) & property) != 0;
    }

    private static int leaf(RecordPool pool, TypeKind kind, int number) {
        return pool.intern(kind.ordinal(), new int[] {number, 0}, CHILDREN);
    }

    private int intern(TypeKind kind, int[] record) {
        return records.intern(kind.ordinal(), record, record.length);
    }

    private static int[] record(int number, int extra, int[] children) {
        return record(number, extra, children, children.length);
    }

    private static int[] record(int number, int extra, int[] children, int childCount) {
        int[] record = new int[CHILDREN + childCount];
        record[NUMBER] = number;
        record[EXTRA] = extra;
        System.arraycopy(children, 0, record, CHILDREN, childCount);
        return record;
    }
}
