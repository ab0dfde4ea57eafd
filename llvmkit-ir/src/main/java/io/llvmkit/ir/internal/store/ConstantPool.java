package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The constants of a module other than its globals. Every method takes and returns {@link Ref}s. The factories check
 * nothing and fold no expression, but they choose the one {@link ConstantKind} that a value has, so that two references
 * are the same constant just when they are equal. Safe for many threads.
 */
public final class ConstantPool {
    /** The most lanes or members that are stored one by one where the input does not spell them out. */
    public static final int MAX_IMPLIED_MEMBERS = 1 << 16;

    private static final ConstantKind[] KINDS = ConstantKind.values();

    // Every record is [type, immediates..., operands...]. A number is its sign-extended 64-bit words, as few as hold
    // it.
    private static final int TYPE = 0;
    private static final int FIRST = 1;
    private static final int ONE_WORD_NUMBER = 3;

    final RecordPool records = new RecordPool();
    private final Map<Long, Integer> blockAddresses = new ConcurrentHashMap<>();
    private final TypeTable types;
    private final StringPool strings;
    private final RecordPool lists;

    ConstantPool(TypeTable types, StringPool strings, RecordPool lists) {
        this.types = types;
        this.strings = strings;
        this.lists = lists;
    }

    /** Returns one more than the highest index. */
    public int size() {
        return records.size();
    }

    /** Returns the scalar integer that is {@code value}, truncated or sign-extended to the type. */
    public int integer(int type, long value) {
        return number(ConstantKind.INTEGER, type, value, types.width(type));
    }

    public int integer(ApInt value) {
        return number(ConstantKind.INTEGER, types.integer(value.width()), value);
    }

    public int bool(boolean value) {
        return integer(TypeTable.I1, value ? 1 : 0);
    }

    @NotInlined
    public int floating(ApFloat value) {
        return number(ConstantKind.FLOAT, TypeTable.HALF + value.format().ordinal(), value.bits());
    }

    /** Returns the float with these bits, of a type that has at most 64. */
    public int floatingBits(int type, long bits) {
        return number(ConstantKind.FLOAT, type, bits, types.scalarBits(type));
    }

    /** Returns the value of any type whose bits are all zero. */
    public int zero(int type) {
        if (types.isInteger(type) || TypeTable.isFloat(type)) {
            return intern(TypeTable.isFloat(type) ? ConstantKind.FLOAT : ConstantKind.INTEGER, type, 0, 0);
        }
        return intern(ConstantKind.ZERO, type);
    }

    public int undef(int type) {
        return intern(ConstantKind.UNDEF, type);
    }

    public int poison(int type) {
        return intern(ConstantKind.POISON, type);
    }

    /** Returns the array, struct or fixed vector of these members. */
    public int aggregate(int type, int[] members) {
        if (members.length == 0) {
            return zero(type);
        }
        boolean allZero = true;
        boolean allOneKind = true;
        boolean allEqual = true;
        ConstantKind first = kindOrOpaque(members[0]);
        for (int member : members) {
            allZero = allZero && isZero(member);
            allOneKind = allOneKind && kindOrOpaque(member) == first;
            allEqual &= member == members[0];
        }
        if (allZero) {
            return zero(type);
        }
        if (allOneKind && (first == ConstantKind.UNDEF || first == ConstantKind.POISON)) {
            return intern(first, type);
        }
        if (allEqual && isNumber(members[0]) && types.isVector(type)) {
            return intern(ConstantKind.SPLAT, type, members[0]);
        }
        if (allOneKind && first == ConstantKind.INTEGER && isByteArray(type)) {
            byte[] bytes = new byte[members.length];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) longValue(members[i]);
            }
            return bytes(bytes, 0, bytes.length);
        }
        return withOperands(ConstantKind.AGGREGATE, type, members);
    }

    /** Returns the {@code i8} array of these bytes. */
    public int bytes(byte[] source, int from, int to) {
        int type = types.array(to - from, TypeTable.I8);
        for (int i = from; i < to; i++) {
            if (source[i] != 0) {
                return intern(ConstantKind.BYTES, type, strings.intern(source, from, to));
            }
        }
        return zero(type);
    }

    /** Returns the vector with {@code element} in every lane, or {@code element} itself if the type is a scalar. */
    public int splat(int type, int element) {
        if (!types.isVector(type)) {
            return element;
        }
        if (isZero(element)) {
            return zero(type);
        }
        if (isUndefOrPoison(element)) {
            return intern(kind(element), type);
        }
        if (isNumber(element)) {
            return intern(ConstantKind.SPLAT, type, element);
        }
        Capacity.require(types.memberCount(type), MAX_IMPLIED_MEMBERS, "lanes in a splat of an address");
        int[] lanes = new int[types.laneCount(type)];
        if (types.kind(type) == TypeKind.FIXED_VECTOR) {
            Arrays.fill(lanes, element);
            return withOperands(ConstantKind.AGGREGATE, type, lanes);
        }
        var operation = new Operation().reset(Opcode.INSERTELEMENT);
        operation.add(poison(type)).add(element).add(integer(TypeTable.I64, 0)).type = type;
        int firstLane = expression(operation);
        operation.reset(Opcode.SHUFFLEVECTOR).add(firstLane).add(poison(type)).type = type;
        operation.detail = lists.intern(lanes, lanes.length);
        return expression(operation);
    }

    /** Returns this very expression, unfolded. */
    public int expression(Operation operation) {
        int operandStart = FIRST + ConstantKind.EXPRESSION.immediates;
        int[] record = Arrays.copyOf(
                new int[] {operation.type, operation.head, operation.detail, operation.inRange},
                operandStart + operation.count);
        System.arraycopy(operation.operands, 0, record, operandStart, operation.count);
        return intern(ConstantKind.EXPRESSION, record);
    }

    public int blockAddress(int type, int function, int block) {
        int address = intern(ConstantKind.BLOCK_ADDRESS, type, block, function);
        blockAddresses.put((long) function << Integer.SIZE | block, address);
        return address;
    }

    /** Returns the address of a block if one has been made and is current, and otherwise {@link Ref#NONE}. */
    public int findBlockAddress(int function, int block) {
        Integer address = blockAddresses.isEmpty() ? null : blockAddresses.get((long) function << Integer.SIZE | block);
        return address != null && isCurrent(address) ? address : Ref.NONE;
    }

    /** Returns a constant of a kind that has only operands, such as {@link ConstantKind#NO_CFI}. */
    public int withOperands(ConstantKind kind, int type, int... operands) {
        int[] record = new int[FIRST + operands.length];
        record[TYPE] = type;
        System.arraycopy(operands, 0, record, FIRST, operands.length);
        return intern(kind, record);
    }

    public int inlineAsm(InlineAsmData asm) {
        return intern(
                ConstantKind.INLINE_ASM,
                TypeTable.PTR,
                asm.functionType(),
                asm.assembly(),
                asm.constraints(),
                asm.flags());
    }

    /** Returns a new constant that equals no other, for a reader to refer to now and replace later. */
    public int placeholder(int type) {
        int id = records.reserve();
        records.define(id, ConstantKind.NO_CFI.ordinal(), new int[] {type}, 1, false);
        return Ref.of(Ref.CONSTANT, id);
    }

    /** Returns whether a constant is in use, as opposed to a placeholder or one that has been {@link #retire}d. */
    public boolean isCurrent(int constant) {
        return records.isUniqued(Ref.index(constant));
    }

    /** Marks a constant as replaced: its content, interned again, is a new constant. */
    public void retire(int constant) {
        records.stopUniquing(Ref.index(constant));
    }

    /** A global counts as an expression here, since as little is known of its value. */
    private ConstantKind kindOrOpaque(int ref) {
        return Ref.kind(ref) == Ref.CONSTANT ? KINDS[records.tag(Ref.index(ref))] : ConstantKind.EXPRESSION;
    }

    /** Returns the kind of a reference whose {@link Ref#kind} is {@link Ref#CONSTANT}. */
    public ConstantKind kind(int constant) {
        return KINDS[records.tag(Ref.index(constant))];
    }

    /** Returns whether any reference at all is a constant of this kind. */
    public boolean is(int ref, ConstantKind kind) {
        return Ref.kind(ref) == Ref.CONSTANT && records.tag(Ref.index(ref)) == kind.ordinal();
    }

    /** Returns whether any reference at all is a scalar integer or float. */
    public boolean isNumber(int ref) {
        return is(ref, ConstantKind.INTEGER) || is(ref, ConstantKind.FLOAT);
    }

    /** Returns whether any reference at all is {@code undef} or {@code poison}. */
    public boolean isUndefOrPoison(int ref) {
        return is(ref, ConstantKind.UNDEF) || is(ref, ConstantKind.POISON);
    }

    /** Returns whether any reference at all is a constant whose bits are all zero. */
    public boolean isZero(int ref) {
        return isNumber(ref) ? fitsLong(ref) && longValue(ref) == 0 : is(ref, ConstantKind.ZERO);
    }

    public int type(int constant) {
        return records.word(Ref.index(constant), TYPE);
    }

    /** Returns whether {@link #longValue} is the whole signed value of an integer. */
    public boolean fitsLong(int number) {
        return records.length(Ref.index(number)) == ONE_WORD_NUMBER;
    }

    /** Returns the low 64 bits of an integer or of the bits of a float, sign-extended from a narrower type. */
    public long longValue(int number) {
        return records.longWord(Ref.index(number), FIRST);
    }

    /** Returns the low 64 bits of an integer or of the bits of a float, zero-extended from a narrower type. */
    public long unsignedValue(int number) {
        int bits = types.scalarBits(type(number));
        return bits >= Long.SIZE ? longValue(number) : longValue(number) & ((1L << bits) - 1);
    }

    /** Returns an integer, or the bits of a float. */
    public ApInt intValue(int number) {
        int bits = types.scalarBits(type(number));
        return bits <= Long.SIZE ? ApInt.of(bits, longValue(number)) : wideValue(Ref.index(number), bits);
    }

    private ApInt wideValue(int id, int bits) {
        long[] words = new long[(bits + Long.SIZE - 1) / Long.SIZE];
        int stored = (records.length(id) - FIRST) / 2;
        for (int i = 0; i < words.length; i++) {
            words[i] = i < stored ? records.longWord(id, FIRST + 2 * i) : words[i - 1] >> (Long.SIZE - 1);
        }
        return ApInt.ofWords(bits, words);
    }

    public ApFloat floatValue(int number) {
        return ApFloat.ofBits(((FloatType) types.value(type(number))).format(), intValue(number));
    }

    /** Returns the string id of the content of a {@link ConstantKind#BYTES} array. */
    public int bytesOf(int constant) {
        return records.word(Ref.index(constant), FIRST);
    }

    /** Returns the block, within its function, of a {@link ConstantKind#BLOCK_ADDRESS}. */
    public int blockOf(int constant) {
        return records.word(Ref.index(constant), FIRST);
    }

    public InlineAsmData inlineAsmOf(int constant) {
        int[] record = records.words(Ref.index(constant));
        return new InlineAsmData(record[FIRST], record[FIRST + 1], record[FIRST + 2], record[FIRST + 3]);
    }

    /** Returns the {@link Head} of an expression. */
    public int head(int expression) {
        return records.word(Ref.index(expression), FIRST);
    }

    /** Returns the {@link Operation#detail} of an expression. */
    public int detail(int expression) {
        return records.word(Ref.index(expression), FIRST + 1);
    }

    /** Returns the {@link Operation#inRange} of an expression. */
    public int inRange(int expression) {
        return records.word(Ref.index(expression), FIRST + 2);
    }

    /** Returns whether any reference at all is an expression with this opcode. */
    public boolean isExpression(int ref, Opcode opcode) {
        return is(ref, ConstantKind.EXPRESSION) && Head.is(head(ref), opcode);
    }

    /** Copies an expression into {@code target}, and returns that. */
    public Operation read(int expression, Operation target) {
        target.reset(head(expression));
        target.type = type(expression);
        target.detail = detail(expression);
        target.inRange = inRange(expression);
        for (int i = 0, count = operandCount(expression); i < count; i++) {
            target.add(operand(expression, i));
        }
        return target;
    }

    /** Returns how many constants and globals this one refers to directly. */
    public int operandCount(int constant) {
        int immediates = kind(constant).immediates;
        return immediates < 0 ? 0 : records.length(Ref.index(constant)) - FIRST - immediates;
    }

    public int operand(int constant, int index) {
        return records.word(Ref.index(constant), FIRST + kind(constant).immediates + index);
    }

    /** Returns a member of a constant array, struct or vector in any form, or {@link Ref#NONE} if it is an expression. */
    public int member(int constant, int index) {
        return switch (kindOrOpaque(constant)) {
            case AGGREGATE -> operand(constant, index);
            case SPLAT -> operand(constant, 0);
            case BYTES -> integer(TypeTable.I8, strings.byteAt(bytesOf(constant), index));
            case ZERO -> zero(types.member(type(constant), index));
            case UNDEF, POISON -> intern(kind(constant), types.member(type(constant), index));
            default -> Ref.NONE;
        };
    }

    private boolean isByteArray(int type) {
        return types.kind(type) == TypeKind.ARRAY && types.element(type) == TypeTable.I8;
    }

    private int number(ConstantKind kind, int type, long value, int bits) {
        int spare = Math.max(0, Long.SIZE - bits);
        long extended = value << spare >> spare;
        return intern(kind, type, (int) extended, (int) (extended >>> Integer.SIZE));
    }

    private int number(ConstantKind kind, int type, ApInt value) {
        return value.width() <= Long.SIZE
                ? number(kind, type, value.word(0), value.width())
                : wideNumber(kind, type, value);
    }

    private int wideNumber(ConstantKind kind, int type, ApInt value) {
        int count = value.toSignedBigInteger().bitLength() / Long.SIZE + 1;
        int[] record = new int[FIRST + 2 * count];
        record[TYPE] = type;
        for (int i = 0; i < count; i++) {
            int spare = Math.max(0, Long.SIZE * (i + 1) - value.width());
            long word = value.word(i) << spare >> spare;
            record[FIRST + 2 * i] = (int) word;
            record[FIRST + 2 * i + 1] = (int) (word >>> Integer.SIZE);
        }
        return intern(kind, record);
    }

    private int intern(ConstantKind kind, int... record) {
        return Ref.of(Ref.CONSTANT, records.intern(kind.ordinal(), record, record.length));
    }
}
