package io.llvmkit.ir;

import io.llvmkit.ir.internal.fold.ConstantFolder;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.InlineAsmData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.InlineAsmRules;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.Shape;
import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Names;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes the constants of one module, and refuses one that does not fit its type. That is not an edit: any thread may do it
 * at any time. A factory gives the simplest form, so an array of zeros is a {@link ZeroConstant}.
 */
public final class Constants {
    private static final int SMALL = 64;

    private final ModuleStore store;
    private final ConstantPool pool;
    private final TypeTable types;
    final ConstantFolder folder;

    // Indices and counts are asked for again and again. Threads may race to fill these in, since handles are immutable.
    private final @Nullable IntConstant[] smallI32s = new IntConstant[SMALL];
    private final @Nullable IntConstant[] smallI64s = new IntConstant[SMALL];

    Constants(ModuleStore store) {
        this.store = store;
        this.pool = store.constants();
        this.types = store.types();
        this.folder = new ConstantFolder(store);
    }

    /** Returns {@code true} or {@code false}. */
    public IntConstant bool(boolean value) {
        return new IntConstant(store, pool.bool(value));
    }

    /** Returns an {@code i8}, from -128 to 255. */
    public IntConstant i8(int value) {
        return integer(IntegerType.I8, value);
    }

    /** Returns an {@code i16}, from -32768 to 65535. */
    public IntConstant i16(int value) {
        return integer(IntegerType.I16, value);
    }

    /** Returns an {@code i32}. */
    public IntConstant i32(int value) {
        return cached(TypeTable.I32, value, smallI32s);
    }

    /** Returns an {@code i64}. */
    public IntConstant i64(long value) {
        return cached(TypeTable.I64, value, smallI64s);
    }

    /** Returns an integer, which must fit the type as a signed or as an unsigned number. */
    public IntConstant integer(IntegerType type, long value) {
        int width = type.width();
        if (width < Long.SIZE && value >>> width != 0 && value >> (width - 1) != -1) {
            throw doesNotFit(value, type);
        }
        return new IntConstant(store, pool.integer(types.integer(width), value));
    }

    /** Returns an integer, which must fit the type as a signed or as an unsigned number. */
    public IntConstant integer(IntegerType type, BigInteger value) {
        if (value.bitLength() + (value.signum() < 0 ? 1 : 0) > type.width()) {
            throw doesNotFit(value, type);
        }
        return integer(ApInt.of(type.width(), value));
    }

    /** Returns an integer of the width of {@code value}. */
    public IntConstant integer(ApInt value) {
        return new IntConstant(store, pool.integer(value));
    }

    /** Returns an integer if the type is a scalar, and a vector with it in every lane if it is a vector. */
    public Constant intOrSplat(IrType type, long value) {
        return shaped(type, integer(integerScalar(type), value));
    }

    /** Returns an integer if the type is a scalar, and a vector with it in every lane if it is a vector. */
    public Constant intOrSplat(IrType type, ApInt value) {
        return shaped(type, integer(value));
    }

    /** Returns -1 of an integer type, or of a vector of one. */
    public Constant allOnes(IrType type) {
        return intOrSplat(type, -1);
    }

    /** Returns a {@code float}. */
    public FloatConstant f32(float value) {
        return floating(ApFloat.of(value));
    }

    /** Returns a {@code double}. */
    public FloatConstant f64(double value) {
        return floating(ApFloat.of(value));
    }

    /** Returns the number of a type that is nearest to {@code value}. A finite one that is too large is refused. */
    public FloatConstant floating(FloatType type, double value) {
        ApFloat nearest = ApFloat.of(type.format(), value);
        if (Double.isFinite(value) && !nearest.isFinite()) {
            throw doesNotFit(value, type);
        }
        return floating(nearest);
    }

    /** Returns a number of the format of {@code value}. */
    public FloatConstant floating(ApFloat value) {
        return new FloatConstant(store, pool.floating(value));
    }

    /** Returns the value of any type whose bits are all zero. */
    public Constant zero(IrType type) {
        int id = valueType(type);
        if (!store.types().hasZero(id)) {
            throw Refusals.of("constant-type", "the type '" + type + "' has no zero value");
        }
        return handle(pool.zero(id));
    }

    /** Returns {@code ptr null}. */
    public ZeroConstant nullPointer() {
        return nullPointer(PointerType.PTR);
    }

    /** Returns {@code null} of a pointer type. */
    public ZeroConstant nullPointer(PointerType type) {
        return (ZeroConstant) zero(type);
    }

    /** Returns {@code token none}. */
    public ZeroConstant none() {
        return new ZeroConstant(store, pool.zero(TypeTable.TOKEN));
    }

    /** Returns {@code undef}. */
    public UndefConstant undef(IrType type) {
        return new UndefConstant(store, pool.undef(valueType(type)));
    }

    /** Returns {@code poison}. */
    public PoisonConstant poison(IrType type) {
        return new PoisonConstant(store, pool.poison(valueType(type)));
    }

    /** Returns a struct, array or fixed vector of a type. */
    public Constant aggregate(IrType type, List<? extends Constant> members) {
        int id = valueType(type);
        if (!type.kind().isAggregate() && type.kind() != TypeKind.FIXED_VECTOR) {
            throw Refusals.of("constant-type", "'" + type + "' is not a struct, an array or a fixed vector");
        }
        if (types.memberCount(id) != members.size()) {
            throw Refusals.of(
                    "member-count",
                    "'" + type + "' has " + Long.toUnsignedString(types.memberCount(id)) + " members, not "
                            + members.size());
        }
        int[] refs = new int[members.size()];
        int index = 0;
        for (Constant member : members) {
            refs[index] = Handles.ref(member, store);
            if (member.typeId() != types.member(id, index)) {
                Refusals.requireType(member, types.member(id, index), "member " + index + " of '" + type + "'");
            }
            index++;
        }
        return handle(pool.aggregate(id, refs));
    }

    /** Returns a struct of the literal type that its fields give. */
    public Constant struct(Constant... fields) {
        return struct(StructType.literal(Arrays.stream(fields).map(Value::type).toList(), false), fields);
    }

    /** Returns a struct of a type. */
    public Constant struct(StructType type, Constant... fields) {
        return aggregate(type, Arrays.asList(fields));
    }

    /** Returns an array. */
    public Constant array(IrType elementType, List<? extends Constant> elements) {
        return aggregate(ArrayType.of(elements.size(), elementType), elements);
    }

    /** Returns a fixed vector, which must have a lane. */
    public Constant vector(List<? extends Constant> lanes) {
        if (lanes.isEmpty()) {
            throw Refusals.of("member-count", "a vector needs at least one lane");
        }
        return aggregate(VectorType.fixed(lanes.size(), lanes.get(0).type()), lanes);
    }

    /** Returns the fixed or scalable vector with one constant in every lane. */
    public Constant splat(VectorType type, Constant element) {
        return shaped(type, element);
    }

    /** Returns an array of {@code i8}. */
    public Constant bytes(byte[] bytes) {
        return handle(pool.bytes(bytes, 0, bytes.length));
    }

    /** Returns the UTF-8 bytes of a text as an array. */
    public Constant string(String text) {
        return bytes(Names.encode(text));
    }

    /** Returns the UTF-8 bytes of a text and a zero as an array. */
    public Constant cString(String text) {
        return string(text + '\0');
    }

    /** Returns the address of a block other than the entry. */
    public BlockAddress blockAddress(BasicBlock block) {
        int function = Handles.ref(block.function(), store);
        if (block.isEntry()) {
            throw Refusals.of("entry-address", "the entry block " + block + " has no address");
        }
        return new BlockAddress(store, pool.blockAddress(store.typeOf(function), function, block.index()));
    }

    /** Returns {@code dso_local_equivalent} of a global whose value type is a function. */
    public DsoLocalEquivalent dsoLocalEquivalent(GlobalValue function) {
        if (!(function.valueType() instanceof FunctionType)) {
            throw Refusals.of(
                    "constant-type",
                    "'dso_local_equivalent' needs a function, and " + Texts.nameOf(function) + " is none");
        }
        return new DsoLocalEquivalent(store, withOperands(ConstantKind.DSO_LOCAL_EQUIVALENT, function));
    }

    /** Returns {@code no_cfi} of a global. */
    public NoCfiConstant noCfi(GlobalValue global) {
        return new NoCfiConstant(store, withOperands(ConstantKind.NO_CFI, global));
    }

    /** Returns {@code ptrauth (...)}. Give a null pointer for an address discriminator or a symbol that is not wanted. */
    public SignedPointer signedPointer(
            Constant pointer, int key, long discriminator, Constant addressDiscriminator, Constant deactivationSymbol) {
        for (Constant address : List.of(pointer, addressDiscriminator, deactivationSymbol)) {
            if (!(address.type() instanceof PointerType)) {
                throw Refusals.of("constant-type", "'ptrauth' needs a pointer, not '" + address + "'");
            }
        }
        return new SignedPointer(
                store,
                withOperands(
                        ConstantKind.POINTER_AUTHENTICATION,
                        pointer,
                        i32(key),
                        i64(discriminator),
                        addressDiscriminator,
                        deactivationSymbol));
    }

    /** Returns inline assembly, whose constraints must agree with its type. */
    public InlineAsm inlineAsm(FunctionType type, String assembly, String constraints, InlineAsm.Flag... flags) {
        int mask = 0;
        for (InlineAsm.Flag flag : flags) {
            mask |= flag.mask();
        }
        var data = new InlineAsmData(
                types.intern(type),
                store.strings().intern(assembly),
                store.strings().intern(constraints),
                mask);
        InlineAsmRules.check(store, data);
        return new InlineAsm(store, pool.inlineAsm(data));
    }

    /** Returns a binary operation, folded. Only {@code add}, {@code sub} and {@code xor} can remain as expressions. */
    public Constant binary(Opcode opcode, Constant left, Constant right, InstructionFlag... flags) {
        return expression(start(opcode, Shape.BINARY, flags), left, right);
    }

    /** Returns a conversion, folded. One that does not fold must be one that {@linkplain Opcode#isConstantExpression() can remain}. */
    public Constant cast(Opcode opcode, Constant value, IrType type) {
        Operation cast = start(opcode, Shape.CAST);
        cast.type = types.intern(type);
        return expression(cast, value);
    }

    /** Returns a {@code getelementptr}, folded. */
    public Constant gep(
            IrType sourceType, Constant pointer, List<? extends Constant> indices, InstructionFlag... flags) {
        return gep(sourceType, pointer, indices, null, flags);
    }

    /** Returns a {@code getelementptr}, folded, through which only the offsets of {@code inRange} may be accessed. */
    public Constant gep(
            IrType sourceType,
            Constant pointer,
            List<? extends Constant> indices,
            Attribute.@Nullable Range inRange,
            InstructionFlag... flags) {
        Operation address = start(Opcode.GETELEMENTPTR, Shape.GET_ELEMENT_PTR, flags);
        address.detail = types.intern(sourceType);
        if (inRange != null) {
            if (!inRange.lower().slt(inRange.upper())) {
                throw Refusals.of("empty-range", "the end of 'inrange' must be greater than its start");
            }
            address.inRange =
                    store.lists().intern(new int[] {pool.integer(inRange.lower()), pool.integer(inRange.upper())}, 2);
        }
        return expression(address.add(Handles.ref(pointer, store)), indices.toArray(new Constant[0]));
    }

    /** Returns an {@code extractelement}, folded. */
    public Constant extractElement(Constant vector, Constant lane) {
        return expression(new Operation().reset(Opcode.EXTRACTELEMENT), vector, lane);
    }

    /** Returns an {@code insertelement}, folded. */
    public Constant insertElement(Constant vector, Constant element, Constant lane) {
        return expression(new Operation().reset(Opcode.INSERTELEMENT), vector, element, lane);
    }

    /** Returns a {@code shufflevector}, folded. In the mask, -1 is poison. */
    public Constant shuffleVector(Constant left, Constant right, int... mask) {
        Operation shuffle = new Operation().reset(Opcode.SHUFFLEVECTOR);
        shuffle.detail = store.lists().intern(mask, mask.length);
        return expression(shuffle, left, right);
    }

    static Operation start(Opcode opcode, Shape shape, InstructionFlag... flags) {
        if (opcode.shape() != shape) {
            throw Refusals.of(
                    "wrong-opcode",
                    "'" + opcode.keyword() + "' is not " + (shape == Shape.CAST ? "a cast" : "a binary operation"));
        }
        return new Operation().reset(Flags.apply(Head.of(opcode), Flags.toMask(flags)));
    }

    @Inline
    private IntConstant cached(int type, long value, @Nullable IntConstant[] small) {
        if (value < 0 || value >= SMALL) {
            return new IntConstant(store, pool.integer(type, value));
        }
        IntConstant known = small[(int) value];
        if (known == null) {
            known = new IntConstant(store, pool.integer(type, value));
            small[(int) value] = known;
        }
        return known;
    }

    private Constant expression(Operation operation, Constant... operands) {
        for (Constant operand : operands) {
            operation.add(Handles.ref(operand, store));
        }
        operation.type = new Typing(store).resultType(operation, null);
        int ref = folder.fold(operation);
        if (ref == Ref.NONE) {
            throw Refusals.of(
                    "not-constant",
                    "this '" + operation.opcode().keyword()
                            + "' does not fold, and only an instruction can have that opcode");
        }
        return handle(ref);
    }

    private int withOperands(ConstantKind kind, Constant... operands) {
        int[] refs = new int[operands.length];
        Arrays.setAll(refs, index -> Handles.ref(operands[index], store));
        return pool.withOperands(kind, operands[0].typeId(), refs);
    }

    private Constant shaped(IrType type, Constant scalar) {
        int id = types.intern(type);
        int element = Handles.ref(scalar, store);
        Refusals.requireType(scalar, types.scalar(id), "the scalar");
        return handle(pool.splat(id, element));
    }

    private int valueType(IrType type) {
        if (!type.isFirstClass() || type.kind() == TypeKind.LABEL || type.kind() == TypeKind.METADATA) {
            throw Refusals.of("constant-type", "there are no constants of type '" + type + "'");
        }
        return types.intern(type);
    }

    private Constant handle(int ref) {
        return Handles.constant(store, ref);
    }

    private static IntegerType integerScalar(IrType type) {
        if (type.scalarType() instanceof IntegerType integer) {
            return integer;
        }
        throw Refusals.of("constant-type", "'" + type + "' is not an integer type or a vector of one");
    }

    private static LlvmkitException doesNotFit(Object value, IrType type) {
        return Refusals.of("constant-range", value + " does not fit in '" + type + "'");
    }
}
