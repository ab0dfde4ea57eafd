package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.ConstantCode;
import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.FlagBits;
import io.llvmkit.bitcode.format.WideNumbers;
import io.llvmkit.bitcode.stream.BitstreamReader;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.InlineAsmData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.internal.upgrade.BitcodeUpgrades;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.Names;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;

/** Reads a block of constants. Those that are made of others become {@link Recipe}s until the block ends. */
final class ConstantReader {
    private static final int ASM_FLAG_BITS = 4;

    private final ModuleStore module;
    private final TypeTable types;
    private final ConstantPool constants;
    private final TypeReader inputTypes;
    private final Values values;
    private final BitstreamReader stream;
    private final Fields fields;

    /** The type of the constants that follow, and its number in the input. */
    private int type;

    private long typeNumber;

    ConstantReader(ModuleTables tables, Values values, BitstreamReader stream) {
        this.module = tables.module;
        this.types = module.types();
        this.constants = module.constants();
        this.inputTypes = tables.types;
        this.values = values;
        this.stream = stream;
        this.fields = stream.fields();
    }

    void readBlock() {
        int first = values.startConstants();
        type = TypeTable.I32;
        typeNumber = -1;
        for (int code; (code = stream.nextRecord()) != BitstreamReader.END; ) {
            readRecord(code);
        }
        values.makeConstants(first);
    }

    private void readRecord(int code) {
        if (code == ConstantCode.SET_TYPE) {
            typeNumber = fields.next();
            type = inputTypes.get(typeNumber);
            require(types.isFirstClass(type) && type != TypeTable.LABEL && type != TypeTable.METADATA, "a constant");
            return;
        }
        int constant = readLeaf(code);
        if (constant != Ref.NONE) {
            values.add(constant);
        } else {
            values.add(readRecipe(code));
        }
    }

    /** Returns a constant that refers to no other, or {@link Ref#NONE} for any other code. */
    private int readLeaf(int code) {
        return switch (code) {
            case ConstantCode.ZERO -> {
                require(types.hasZero(type), "a zero");
                yield constants.zero(type);
            }
            case ConstantCode.UNDEF -> constants.undef(type);
            case ConstantCode.POISON -> constants.poison(type);
            case ConstantCode.INTEGER, ConstantCode.WIDE_INTEGER -> constants.splat(type, readInteger(code));
            case ConstantCode.FLOAT -> constants.splat(type, readFloat(types.scalar(type)));
            case ConstantCode.STRING, ConstantCode.TERMINATED_STRING ->
                readString(code == ConstantCode.TERMINATED_STRING);
            case ConstantCode.NUMBERS -> readNumbers();
            case ConstantCode.INLINE_ASM -> readInlineAsm(inputTypes.get(fields.next()));
            case ConstantCode.OLD_INLINE_ASM, ConstantCode.OLDER_INLINE_ASM ->
                readInlineAsm(inputTypes.pointee(typeNumber));
            default -> Ref.NONE;
        };
    }

    private int readString(boolean isTerminated) {
        int length = fields.remaining() + (isTerminated ? 1 : 0);
        int string = constants.bytes(fields.remainingBytes(new byte[length]), 0, length);
        values.requireSameType(constants.type(string), type);
        return string;
    }

    private int readInteger(int code) {
        int scalar = types.scalar(type);
        require(types.isInteger(scalar), "an integer");
        // A lone word whose sign bit is clear is the same number at any width, and spares making the others.
        return code == ConstantCode.INTEGER || (fields.size() == 1 && (fields.get(0) & 1) == 0)
                ? constants.integer(scalar, fields.nextSigned())
                : constants.integer(WideNumbers.read(fields, types.width(scalar), fields.size()));
    }

    private int readFloat(int scalar) {
        require(TypeTable.isFloat(scalar), "a floating-point number");
        long first = fields.next();
        int bits = types.scalarBits(scalar);
        if (bits <= Long.SIZE) {
            return constants.floatingBits(scalar, first);
        }
        long second = fields.next();
        long[] words = scalar == TypeTable.X86_FP80
                ? new long[] {first << 16 | (second & 0xffff), first >>> 48}
                : new long[] {first, second};
        return constants.floating(
                ApFloat.ofBits(((FloatType) types.value(scalar)).format(), ApInt.ofWords(bits, words)));
    }

    private int readNumbers() {
        requireMembers();
        int element = types.kind(type) == TypeKind.STRUCT ? TypeTable.NONE : types.element(type);
        require(ConstantCode.isPlainNumber(element), "a list of numbers");
        int[] members = new int[fields.size()];
        for (int i = 0; i < members.length; i++) {
            members[i] = nextNumber(element);
        }
        return constants.aggregate(type, members);
    }

    @NotInlined
    private int nextNumber(int scalar) {
        long bits = fields.nextInlined();
        return TypeTable.isFloat(scalar) ? constants.floatingBits(scalar, bits) : constants.integer(scalar, bits);
    }

    private int readInlineAsm(int signature) {
        long flags = fields.next();
        if (flags >>> ASM_FLAG_BITS != 0) {
            throw Faults.unknown("for inline assembly, the set of flags", flags);
        }
        if (types.kind(signature) != TypeKind.FUNCTION) {
            throw Faults.corrupt("inline assembly cannot have the type " + Typing.quote(types, signature));
        }
        String text = BitcodeUpgrades.inlineAssembly(Names.decode(fields.nextBytes(fields.next())));
        int constraints = ModuleTables.intern(module, fields.nextBytes(fields.next()));
        return constants.inlineAsm(
                new InlineAsmData(signature, module.strings().intern(text), constraints, (int) flags));
    }

    private Recipe readRecipe(int code) {
        return switch (code) {
            case ConstantCode.AGGREGATE -> {
                requireMembers();
                yield new Recipe(ConstantKind.AGGREGATE, type, nextIds(fields.size()));
            }
            case ConstantCode.BLOCK_ADDRESS -> {
                var address = new Recipe(ConstantKind.BLOCK_ADDRESS, type, nextTypedId());
                address.detail = fields.nextUpTo(Ref.INDEX_LIMIT, "a block");
                yield address;
            }
            case ConstantCode.DSO_LOCAL_EQUIVALENT ->
                new Recipe(ConstantKind.DSO_LOCAL_EQUIVALENT, type, nextTypedId());
            case ConstantCode.NO_CFI -> new Recipe(ConstantKind.NO_CFI, type, nextTypedId());
            case ConstantCode.POINTER_AUTHENTICATION ->
                new Recipe(ConstantKind.POINTER_AUTHENTICATION, type, nextIds(5));
            case ConstantCode.OLD_POINTER_AUTHENTICATION ->
                new Recipe(ConstantKind.POINTER_AUTHENTICATION, type, nextIds(4));
            default -> readExpression(code);
        };
    }

    private Recipe readExpression(int code) {
        return switch (code) {
            case ConstantCode.CAST -> expression(Encodings.CASTS.decode(fields.next()), nextTypedId());
            case ConstantCode.BINARY -> {
                Opcode opcode = Encodings.decodeBinary(fields.next(), TypeTable.isFloat(types.scalar(type)));
                int[] operands = nextIds(2);
                yield Recipe.expression(FlagBits.decode(Head.of(opcode), fields.nextOrZero()), type, operands);
            }
            case ConstantCode.GEP,
                    ConstantCode.GEP_WITH_RANGE,
                    ConstantCode.OLD_GEP,
                    ConstantCode.OLD_INBOUNDS_GEP,
                    ConstantCode.OLD_GEP_WITH_RANGE -> readAddress(code);
            case ConstantCode.EXTRACT_ELEMENT -> expression(Opcode.EXTRACTELEMENT, nextTypedId(), nextTypedId());
            case ConstantCode.INSERT_ELEMENT -> expression(Opcode.INSERTELEMENT, nextId(), nextId(), nextTypedId());
            case ConstantCode.SHUFFLE -> expression(Opcode.SHUFFLEVECTOR, nextIds(3));
            case ConstantCode.RESIZING_SHUFFLE -> expression(Opcode.SHUFFLEVECTOR, nextTypedId(), nextId(), nextId());
            case ConstantCode.OLD_UNARY -> expression(Encodings.UNARY_OPERATIONS.decode(fields.next()), nextId());
            case ConstantCode.OLD_SELECT -> expression(Opcode.SELECT, nextIds(3));
            case ConstantCode.OLD_COMPARE -> {
                int[] operands = {nextTypedId(), nextId()};
                yield Recipe.expression(Encodings.decodeComparison(fields.next()), type, operands);
            }
            default -> throw Faults.unknown("constant record", code);
        };
    }

    /** The old {@code inrange} marked an index, which cannot be turned into a range of bytes. */
    private Recipe readAddress(int code) {
        int source = inputTypes.get(fields.next());
        long flags = switch (code) {
            case ConstantCode.OLD_GEP -> 0;
            case ConstantCode.OLD_INBOUNDS_GEP -> 1;
            case ConstantCode.OLD_GEP_WITH_RANGE -> fields.next() & 1;
            default -> fields.next();
        };
        int range = code == ConstantCode.GEP_WITH_RANGE
                ? WideNumbers.readRanges(fields, module, 1, inputTypes.limits.width(fields.next()))
                : 0;
        int[] operands = new int[Math.max(1, (fields.remaining() + 1) / 2)];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = nextTypedId();
        }
        Recipe address = Recipe.expression(FlagBits.decode(Head.of(Opcode.GETELEMENTPTR), flags), type, operands);
        address.detail = source;
        address.inRange = range;
        return address;
    }

    @NotInlined
    private Recipe expression(Opcode opcode, int... operands) {
        return Recipe.expression(Head.of(opcode), type, operands);
    }

    @NotInlined
    private int nextId() {
        return fields.nextUpTo(Ref.INDEX_LIMIT, "the id of a value");
    }

    /** The type is not needed, since the operand is made first. */
    @NotInlined
    private int nextTypedId() {
        fields.next();
        return nextId();
    }

    @NotInlined
    private int[] nextIds(int count) {
        int[] ids = new int[count];
        for (int i = 0; i < count; i++) {
            ids[i] = nextId();
        }
        return ids;
    }

    private void requireMembers() {
        TypeKind kind = types.kind(type);
        if (!(kind.isAggregate() || kind == TypeKind.FIXED_VECTOR) || types.memberCount(type) != fields.size()) {
            require(false, "a list of " + fields.size() + " members");
        }
    }

    private void require(boolean fits, String what) {
        if (!fits) {
            throw Faults.corrupt(what + " cannot have the type " + Typing.quote(types, type));
        }
    }
}
