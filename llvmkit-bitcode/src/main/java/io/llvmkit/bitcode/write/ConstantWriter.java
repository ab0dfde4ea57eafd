package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.ConstantCode;
import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.FlagBits;
import io.llvmkit.bitcode.format.WideNumbers;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.FieldBuffer;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.InlineAsmData;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;

/** Writes the one block of constants, in the order in which {@link ValueIds} numbers them. */
final class ConstantWriter {
    private final ModuleStore module;
    private final ConstantPool constants;
    private final TypeWriter types;
    private final ValueIds values;
    private final BitstreamWriter out;

    /** For each function with a block whose address is taken, the position of each block. */
    private final Int2ObjectOpenHashMap<Int2IntOpenHashMap> blockPositions = new Int2ObjectOpenHashMap<>();

    private int currentType = TypeTable.NONE;
    private boolean wroteAddress;

    ConstantWriter(ModuleStore module, TypeWriter types, ValueIds values, BitstreamWriter out) {
        this.module = module;
        this.constants = module.constants();
        this.types = types;
        this.values = values;
        this.out = out;
    }

    /**
     * Writes the constants that have been numbered, then those of metadata, then those of code. Code counts back to its
     * operands, and the constants that it uses first are mostly those that it uses most, so they come last.
     */
    void writeBlock(IntList ofMetadata, IntList ofCode) {
        out.enterAndDefine(Forms.CONSTANTS);
        numberAll(ofMetadata);
        writeNumbered();
        wroteAddress = false;
        writeBackwards(ofCode);
        out.leave();
    }

    /** Returns whether code has a {@code blockaddress} that no global has. */
    boolean codeTakesAddresses() {
        return wroteAddress;
    }

    @NotInlined
    private void numberAll(IntList all) {
        for (int i = 0; i < all.size(); i++) {
            values.addIfConstant(all.get(i));
        }
    }

    /** Each is written at once, since an operand of it may get a second id later. */
    @NotInlined
    private void writeBackwards(IntList ofCode) {
        while (ofCode.size() > 0) {
            values.addForCode(ofCode.pop());
            writeNumbered();
        }
    }

    @NotInlined
    private void writeNumbered() {
        IntList all = values.unwritten();
        for (int i = 0; i < all.size(); i++) {
            write(all.get(i));
        }
        all.clear();
    }

    private void write(int constant) {
        int type = constants.type(constant);
        if (type != currentType) {
            currentType = type;
            out.fields().add(types.id(type));
            out.record(ConstantCode.SET_TYPE);
        }
        if (constants.is(constant, ConstantKind.BYTES)) {
            writeBytes(constants.bytesOf(constant));
        } else {
            out.record(describe(constant, out.fields()));
        }
    }

    /** Adds the fields of a constant, and returns its code. */
    private int describe(int constant, FieldBuffer fields) {
        return switch (constants.kind(constant)) {
            case INTEGER, FLOAT -> describeNumber(constant, fields);
            case SPLAT -> describeNumber(values.operand(constant, 0), fields);
            case ZERO -> ConstantCode.ZERO;
            case UNDEF -> ConstantCode.UNDEF;
            case POISON -> ConstantCode.POISON;
            case AGGREGATE -> describeAggregate(constant, fields);
            case BYTES -> throw new IllegalArgumentException("bytes are not written as fields");
            case EXPRESSION -> describeExpression(constant, fields);
            case BLOCK_ADDRESS -> {
                wroteAddress = true;
                addTypedOperands(fields, constant, 0).add(blockPosition(constant));
                yield ConstantCode.BLOCK_ADDRESS;
            }
            case DSO_LOCAL_EQUIVALENT -> {
                addTypedOperands(fields, constant, 0);
                yield ConstantCode.DSO_LOCAL_EQUIVALENT;
            }
            case NO_CFI -> {
                addTypedOperands(fields, constant, 0);
                yield ConstantCode.NO_CFI;
            }
            case POINTER_AUTHENTICATION -> {
                addOperands(fields, constant, constants.operandCount(constant));
                yield ConstantCode.POINTER_AUTHENTICATION;
            }
            case INLINE_ASM -> {
                InlineAsmData asm = constants.inlineAsmOf(constant);
                StringPool strings = module.strings();
                fields.add(types.id(asm.functionType())).add(asm.flags());
                NameTable.add(fields.add(strings.length(asm.assembly())), strings, asm.assembly());
                NameTable.add(fields.add(strings.length(asm.constraints())), strings, asm.constraints());
                yield ConstantCode.INLINE_ASM;
            }
        };
    }

    private int describeNumber(int number, FieldBuffer fields) {
        int type = constants.type(number);
        boolean isFloat = TypeTable.isFloat(type);
        if (module.types().scalarBits(type) <= Long.SIZE) {
            if (isFloat) {
                fields.add(constants.unsignedValue(number));
                return ConstantCode.FLOAT;
            }
            fields.addSigned(constants.longValue(number));
            return ConstantCode.INTEGER;
        }
        if (!isFloat && constants.fitsLong(number) && constants.longValue(number) >= 0) {
            fields.addSigned(constants.longValue(number));
            return ConstantCode.WIDE_INTEGER;
        }
        ApInt bits = constants.intValue(number);
        if (!isFloat) {
            WideNumbers.write(fields, bits);
            return ConstantCode.WIDE_INTEGER;
        } else if (type == TypeTable.X86_FP80) {
            fields.add(bits.word(1) << 48 | bits.word(0) >>> 16).add(bits.word(0) & 0xffff);
        } else {
            fields.add(bits.word(0)).add(bits.word(1));
        }
        return ConstantCode.FLOAT;
    }

    private int describeAggregate(int aggregate, FieldBuffer fields) {
        int count = constants.operandCount(aggregate);
        if (!values.isPlainNumbers(aggregate)) {
            addOperands(fields, aggregate, count);
            return ConstantCode.AGGREGATE;
        }
        for (int i = 0; i < count; i++) {
            fields.add(constants.unsignedValue(values.operand(aggregate, i)));
        }
        return ConstantCode.NUMBERS;
    }

    private void writeBytes(int string) {
        StringPool strings = module.strings();
        boolean terminated = strings.byteAt(string, strings.length(string) - 1) == 0;
        int code = terminated ? ConstantCode.TERMINATED_STRING : ConstantCode.STRING;
        out.record(code, strings.array(), strings.start(string), strings.end(string) - (terminated ? 1 : 0));
    }

    private int describeExpression(int expression, FieldBuffer fields) {
        int head = constants.head(expression);
        Opcode opcode = Head.opcode(head);
        switch (opcode.shape()) {
            case CAST -> {
                addTypedOperands(fields.add(Encodings.CASTS.encode(opcode)), expression, 0);
                return ConstantCode.CAST;
            }
            case BINARY -> {
                addOperands(fields.add(Encodings.encodeBinary(opcode)), expression, 2)
                        .add(FlagBits.encode(head));
                return ConstantCode.BINARY;
            }
            case GET_ELEMENT_PTR -> {
                int range = constants.inRange(expression);
                fields.add(types.id(constants.detail(expression))).add(FlagBits.encode(head));
                if (range != 0) {
                    WideNumbers.writeRanges(fields, module, range);
                }
                addTypedOperands(fields, expression, 0);
                return range != 0 ? ConstantCode.GEP_WITH_RANGE : ConstantCode.GEP;
            }
            case EXTRACT_ELEMENT -> {
                addTypedOperands(fields, expression, 0);
                return ConstantCode.EXTRACT_ELEMENT;
            }
            case INSERT_ELEMENT -> {
                addTypedOperands(addOperands(fields, expression, 2), expression, 2);
                return ConstantCode.INSERT_ELEMENT;
            }
            case SHUFFLE_VECTOR -> {
                addOperands(fields.add(types.id(module.typeOf(values.operand(expression, 0)))), expression, 2);
                fields.add(values.id(values.mask(constants.detail(expression), constants.type(expression))));
                return ConstantCode.RESIZING_SHUFFLE;
            }
            default -> throw ModuleWriter.unwritable("'" + opcode.keyword() + "' cannot be a constant expression");
        }
    }

    private FieldBuffer addOperands(FieldBuffer fields, int constant, int count) {
        for (int i = 0; i < count; i++) {
            fields.add(values.id(values.operand(constant, i)));
        }
        return fields;
    }

    private FieldBuffer addTypedOperands(FieldBuffer fields, int constant, int first) {
        for (int i = first, count = constants.operandCount(constant); i < count; i++) {
            int operand = values.operand(constant, i);
            fields.add(types.id(module.typeOf(operand))).add(values.id(operand));
        }
        return fields;
    }

    private int blockPosition(int address) {
        int function = values.operand(address, 0);
        Int2IntOpenHashMap positions = blockPositions.get(function);
        if (positions == null) {
            positions = new Int2IntOpenHashMap();
            blockPositions.put(function, positions);
            FunctionData data = module.globals().asFunction(function);
            if (data != null && !data.isDeclaration()) {
                Layout layout = data.definedBody().layout();
                for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
                    positions.put(block, positions.size());
                }
            }
        }
        if (!positions.containsKey(constants.blockOf(address))) {
            throw ModuleWriter.unwritable("a 'blockaddress' names a block that is not in its function");
        }
        return positions.get(constants.blockOf(address));
    }
}
