package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.ConstantCode;
import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.FlagBits;
import io.llvmkit.bitcode.format.WideNumbers;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.Fields;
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
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Writes the constants that {@link ValueIds} has numbered. */
final class ConstantWriter {
    private final ModuleStore module;
    private final ConstantPool constants;
    private final TypeWriter types;
    private final ValueIds values;

    /** For each function with a block whose address is taken, the position of each block. */
    private final Int2ObjectOpenHashMap<Int2IntOpenHashMap> blockPositions = new Int2ObjectOpenHashMap<>();

    ConstantWriter(ModuleStore module, TypeWriter types, ValueIds values) {
        this.module = module;
        this.constants = module.constants();
        this.types = types;
        this.values = values;
    }

    void writeBlock(BitstreamWriter out) {
        IntArrayList all = values.newConstants();
        if (all.isEmpty()) {
            return;
        }
        out.enter(Forms.CONSTANTS);
        int currentType = TypeTable.NONE;
        for (int i = 0; i < all.size(); i++) {
            int constant = all.getInt(i);
            if (constants.type(constant) != currentType) {
                currentType = constants.type(constant);
                out.fields().add(types.id(currentType));
                out.record(ConstantCode.SET_TYPE);
            }
            if (constants.is(constant, ConstantKind.BYTES)) {
                writeBytes(constants.bytesOf(constant), out);
            } else {
                out.record(describe(constant, out.fields()));
            }
        }
        out.leave();
    }

    /** Adds the fields of a constant, and returns its code. */
    private int describe(int constant, Fields fields) {
        return switch (constants.kind(constant)) {
            case INTEGER, FLOAT -> describeNumber(constant, fields);
            case SPLAT -> describeNumber(constants.operand(constant, 0), fields);
            case ZERO -> ConstantCode.ZERO;
            case UNDEF -> ConstantCode.UNDEF;
            case POISON -> ConstantCode.POISON;
            case AGGREGATE -> describeAggregate(constant, fields);
            case BYTES -> throw new IllegalArgumentException("bytes are not written as fields");
            case EXPRESSION -> describeExpression(constant, fields);
            case BLOCK_ADDRESS -> {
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

    private int describeNumber(int number, Fields fields) {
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

    private int describeAggregate(int aggregate, Fields fields) {
        int count = constants.operandCount(aggregate);
        if (!values.isPlainNumbers(aggregate)) {
            addOperands(fields, aggregate, count);
            return ConstantCode.AGGREGATE;
        }
        for (int i = 0; i < count; i++) {
            fields.add(constants.unsignedValue(constants.operand(aggregate, i)));
        }
        return ConstantCode.NUMBERS;
    }

    private void writeBytes(int string, BitstreamWriter out) {
        StringPool strings = module.strings();
        boolean terminated = strings.byteAt(string, strings.length(string) - 1) == 0;
        int code = terminated ? ConstantCode.TERMINATED_STRING : ConstantCode.STRING;
        out.record(code, strings.array(), strings.start(string), strings.end(string) - (terminated ? 1 : 0));
    }

    private int describeExpression(int expression, Fields fields) {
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
                addOperands(fields.add(types.id(module.typeOf(constants.operand(expression, 0)))), expression, 2);
                fields.add(values.id(values.mask(constants.detail(expression), constants.type(expression))));
                return ConstantCode.RESIZING_SHUFFLE;
            }
            default -> throw ModuleWriter.unwritable("'" + opcode.keyword() + "' cannot be a constant expression");
        }
    }

    private Fields addOperands(Fields fields, int constant, int count) {
        for (int i = 0; i < count; i++) {
            fields.add(values.id(constants.operand(constant, i)));
        }
        return fields;
    }

    private Fields addTypedOperands(Fields fields, int constant, int first) {
        for (int i = first; i < constants.operandCount(constant); i++) {
            int operand = constants.operand(constant, i);
            fields.add(types.id(module.typeOf(operand))).add(values.id(operand));
        }
        return fields;
    }

    private int blockPosition(int address) {
        int function = constants.operand(address, 0);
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
