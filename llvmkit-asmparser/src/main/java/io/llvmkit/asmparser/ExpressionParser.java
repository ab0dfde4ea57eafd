package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.fold.ConstantFolder;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.InlineAsmData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.InlineAsmRules;
import io.llvmkit.ir.internal.typing.TypeFault;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.Shape;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.number.ApInt;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigInteger;
import java.util.Arrays;

/** Parses the constants that start with a keyword and have operands, and inline assembly. */
final class ExpressionParser {
    private final Grammar grammar;
    private final ModuleStore module;
    private final TypeTable types;
    private final ConstantPool constants;
    private final ConstantFolder folder;
    private final Cursor in;

    /** Each global that {@code dso_local_equivalent} names, then where. */
    private final IntArrayList equivalents = new IntArrayList();

    ExpressionParser(Grammar grammar, ModuleStore module, Cursor in) {
        this.grammar = grammar;
        this.module = module;
        this.types = module.types();
        this.constants = module.constants();
        this.folder = new ConstantFolder(module);
        this.in = in;
    }

    /** Parses such a constant. The caller checks its type against the one that it expects. */
    int parse(int expectedType) {
        int from = in.start;
        Opcode opcode = in.word.opcode;
        if (opcode != null) {
            return expression(opcode);
        } else if (in.accept(Keyword.SPLAT)) {
            return splat(expectedType, from);
        } else if (in.accept(Keyword.BLOCKADDRESS)) {
            return grammar.blockAddresses.parse(expectedType);
        } else if (in.accept(Keyword.PTRAUTH)) {
            return pointerAuthentication(from);
        } else if (in.accept(Keyword.NO_CFI)) {
            return constants.withOperands(ConstantKind.NO_CFI, expectedType, grammar.globals.use(expectedType));
        } else if (in.accept(Keyword.DSO_LOCAL_EQUIVALENT)) {
            int offset = in.start;
            int global = grammar.globals.use(expectedType);
            equivalents.add(global);
            equivalents.add(offset);
            return constants.withOperands(ConstantKind.DSO_LOCAL_EQUIVALENT, expectedType, global);
        }
        throw in.expected("a value", in.at(Keyword.ASM) ? "; inline assembly can only be called" : "");
    }

    /** Parses the constant expression that starts with this opcode. */
    int expression(Opcode opcode) {
        int from = in.start;
        if (!opcode.isConstantExpression()) {
            boolean once = opcode.shape() == Shape.BINARY
                    || opcode.shape() == Shape.CAST
                    || opcode.shape() == Shape.COMPARE
                    || opcode.shape() == Shape.UNARY
                    || opcode == Opcode.SELECT
                    || opcode == Opcode.EXTRACTVALUE
                    || opcode == Opcode.INSERTVALUE;
            throw once
                    ? in.error(
                            "removed-syntax",
                            "LLVM no longer has '" + opcode.keyword()
                                    + "' as a constant expression; use an instruction")
                    : in.expected("a value");
        }
        in.advance();
        var operation = new Operation().reset(opcode);
        if (opcode.shape() != Shape.CAST) {
            operation.head = Head.withFlags(operation.head, in.acceptFlags(opcode.allowedFlags()));
        }
        switch (opcode.shape()) {
            case CAST -> {
                in.expect(TokenKind.LEFT_PAREN);
                operation.add(grammar.values.typedConstant());
                in.expect(Keyword.TO);
                operation.type = grammar.types.type();
                in.expect(TokenKind.RIGHT_PAREN);
            }
            case GET_ELEMENT_PTR -> getElementPtr(operation);
            default -> operands(operation, opcode == Opcode.INSERTELEMENT ? 3 : 2);
        }
        try {
            operation.type = grammar.typing.resultType(operation, null);
        } catch (TypeFault fault) {
            throw in.errorSince(
                    from, fault.diagnostic().rule(), fault.diagnostic().message());
        }
        return folder.expression(operation);
    }

    /** Parses the mask of a {@code shufflevector} of this vector type, and returns its list. */
    int shuffleMask(int vectorType) {
        int from = in.start;
        int mask = grammar.values.typedConstant();
        int type = module.typeOf(mask);
        if (!types.isVector(type)
                || types.element(type) != TypeTable.I32
                || (types.isVector(vectorType) && types.kind(type) != types.kind(vectorType))) {
            boolean scalable = types.kind(vectorType) == TypeKind.SCALABLE_VECTOR;
            throw in.errorSince(
                    from,
                    "shuffle-mask",
                    "the mask must be a " + (scalable ? "scalable" : "fixed") + " vector of 'i32'");
        }
        if (types.laneCount(type) > ConstantPool.MAX_IMPLIED_MEMBERS && !constants.is(mask, ConstantKind.AGGREGATE)) {
            throw in.errorSince(
                    from,
                    "size-limit",
                    "a uniform mask can have at most " + ConstantPool.MAX_IMPLIED_MEMBERS + " lanes");
        }
        int[] lanes = new int[types.laneCount(type)];
        for (int i = 0; i < lanes.length; i++) {
            int lane = constants.member(mask, i);
            if (constants.isUndefOrPoison(lane)) {
                lanes[i] = -1;
            } else if (constants.is(lane, ConstantKind.INTEGER) && constants.longValue(lane) >= 0) {
                lanes[i] = (int) constants.longValue(lane);
            } else {
                throw in.errorSince(
                        from,
                        "shuffle-mask",
                        "each lane of the mask must be 'poison' or a number that is not negative");
            }
        }
        return module.lists().intern(lanes, lanes.length);
    }

    /** Parses what follows {@code asm}. The function type is not known until the arguments are parsed. */
    InlineAsmData inlineAsm() {
        int flags = (in.accept(Keyword.SIDEEFFECT) ? InlineAsmData.SIDE_EFFECT : 0)
                | (in.accept(Keyword.ALIGNSTACK) ? InlineAsmData.ALIGN_STACK : 0)
                | (in.accept(Keyword.INTELDIALECT) ? InlineAsmData.INTEL_DIALECT : 0)
                | (in.accept(Keyword.UNWIND) ? InlineAsmData.UNWIND : 0);
        int assembly = in.takeId(TokenKind.STRING);
        in.expect(TokenKind.COMMA);
        return new InlineAsmData(TypeTable.NONE, assembly, in.takeId(TokenKind.STRING), flags);
    }

    int finishInlineAsm(InlineAsmData untyped, int functionType, int offset) {
        var asm = new InlineAsmData(functionType, untyped.assembly(), untyped.constraints(), untyped.flags());
        try {
            InlineAsmRules.check(module, asm);
        } catch (TypeFault fault) {
            throw in.errorAt(
                    offset, fault.diagnostic().rule(), fault.diagnostic().message());
        }
        return constants.inlineAsm(asm);
    }

    /** Takes over what the parser of another thread has left to check. */
    void absorb(ExpressionParser other) {
        equivalents.addAll(other.equivalents);
    }

    /** Checks what could not be checked before every global was defined. */
    void finish() {
        for (int i = 0; i < equivalents.size(); i += 2) {
            if (types.kind(module.globals().get(equivalents.getInt(i)).valueType) != TypeKind.FUNCTION) {
                throw in.errorAt(
                        equivalents.getInt(i + 1),
                        "value-type",
                        "'dso_local_equivalent' needs a function, or an alias or ifunc of one");
            }
        }
    }

    private void operands(Operation operation, int count) {
        in.expect(TokenKind.LEFT_PAREN);
        for (int i = 0; i < count; i++) {
            if (i > 0) {
                in.expect(TokenKind.COMMA);
            }
            operation.add(grammar.values.typedConstant());
        }
        if (operation.opcode() == Opcode.SHUFFLEVECTOR) {
            in.expect(TokenKind.COMMA);
            operation.detail = shuffleMask(module.typeOf(operation.operand(0)));
        }
        in.expect(TokenKind.RIGHT_PAREN);
    }

    private void getElementPtr(Operation gep) {
        int rangeStart = in.start;
        BigInteger[] range = in.accept(Keyword.INRANGE) ? rangeBounds() : null;
        in.expect(TokenKind.LEFT_PAREN);
        gep.detail = grammar.types.type();
        grammar.types.expectCommaAfterExplicitType(Opcode.GETELEMENTPTR);
        do {
            if (in.at(Keyword.INRANGE)) {
                throw in.error(
                        "removed-syntax",
                        "'inrange' no longer marks an index; write 'inrange(start, end)' before the '('");
            }
            gep.add(grammar.values.typedConstant());
        } while (in.continues(TokenKind.RIGHT_PAREN));
        if (range != null) {
            setRange(gep, range, rangeStart);
        }
    }

    private BigInteger[] rangeBounds() {
        in.expect(TokenKind.LEFT_PAREN);
        BigInteger lower = in.anyInteger();
        in.expect(TokenKind.COMMA);
        BigInteger upper = in.anyInteger();
        in.expect(TokenKind.RIGHT_PAREN);
        return new BigInteger[] {lower, upper};
    }

    private void setRange(Operation gep, BigInteger[] range, int rangeStart) {
        int pointer = types.scalar(module.typeOf(gep.operand(0)));
        if (types.isPointer(pointer)) {
            int width = module.dataLayout().indexWidth(types.addressSpace(pointer));
            ApInt lower = ApInt.of(width, range[0]);
            ApInt upper = ApInt.of(width, range[1]);
            if (lower.sge(upper)) {
                throw in.errorAt(rangeStart, "empty-range", "the end of 'inrange' must lie after its start");
            }
            gep.inRange = module.lists().intern(new int[] {constants.integer(lower), constants.integer(upper)}, 2);
        }
    }

    private int splat(int type, int from) {
        in.expect(TokenKind.LEFT_PAREN);
        int element = grammar.values.typedConstant();
        in.expect(TokenKind.RIGHT_PAREN);
        if (!types.isVector(type) || types.element(type) != module.typeOf(element)) {
            throw in.errorSince(
                    from,
                    "value-type",
                    "this is a vector of " + grammar.quote(module.typeOf(element)) + ", but " + grammar.quote(type)
                            + " is needed");
        }
        return constants.splat(type, element);
    }

    private int pointerAuthentication(int from) {
        int nullPointer = constants.zero(TypeTable.PTR);
        int[] operands = {Ref.NONE, Ref.NONE, constants.zero(TypeTable.I64), nullPointer, nullPointer};
        in.expect(TokenKind.LEFT_PAREN);
        operands[0] = grammar.values.typedConstant();
        in.expect(TokenKind.COMMA);
        int given = 1;
        do {
            operands[given++] = grammar.values.typedConstant();
        } while (given < operands.length && in.accept(TokenKind.COMMA));
        in.expect(TokenKind.RIGHT_PAREN);
        int[] operandTypes = Arrays.stream(operands).map(module::typeOf).toArray();
        if (!types.isPointer(operandTypes[0])
                || !(constants.is(operands[1], ConstantKind.INTEGER) && operandTypes[1] == TypeTable.I32)
                || !(constants.is(operands[2], ConstantKind.INTEGER) && operandTypes[2] == TypeTable.I64)
                || !types.isPointer(operandTypes[3])
                || !types.isPointer(operandTypes[4])) {
            throw in.errorSince(
                    from,
                    "value-type",
                    "'ptrauth' takes a pointer and an 'i32' number, then optionally an 'i64' number and two pointers");
        }
        return constants.withOperands(ConstantKind.POINTER_AUTHENTICATION, operandTypes[0], operands);
    }
}
