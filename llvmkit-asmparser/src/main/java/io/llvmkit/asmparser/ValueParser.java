package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.support.number.FloatText;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Parses operands: names, literals and aggregates. The type of a value always comes before it, so it is known. */
final class ValueParser {
    private final Grammar grammar;
    private final ModuleStore module;
    private final TypeTable types;
    private final ConstantPool constants;
    private final Cursor in;
    private @Nullable RecentLiterals recentFloats;

    ValueParser(Grammar grammar, ModuleStore module, Cursor in) {
        this.grammar = grammar;
        this.module = module;
        this.types = module.types();
        this.constants = module.constants();
        this.in = in;
    }

    /** Parses a type and a value of it, in a function. */
    int typedValue() {
        return value(grammar.types.type());
    }

    /** Parses a value in a function. */
    int value(int type) {
        return grammar.locals.atName() ? grammar.locals.use(type) : constant(type);
    }

    int typedConstant() {
        return constant(grammar.types.type());
    }

    int constant(int type) {
        if (in.at(TokenKind.INTEGER)) {
            return integer(type);
        }
        if (grammar.globals.atName()) {
            return grammar.globals.use(type);
        }
        int from = in.start;
        in.enter();
        int constant = otherConstant(type);
        in.leave();
        int actual = module.typeOf(constant);
        if (actual != type) {
            throw in.errorSince(from, "value-type", "this constant has type " + grammar.quote(actual) + needs(type));
        }
        return constant;
    }

    private int integer(int type) {
        if (!types.isInteger(type)) {
            String hint = TypeTable.isFloat(type)
                    ? "; write '" + in.spelling() + ".0'"
                    : types.isPointer(type) && !in.large && in.number == 0 ? "; write 'null'" : "";
            throw in.error("value-type", "this is an integer" + needs(type) + hint);
        }
        int constant = in.large
                ? constants.integer(ApInt.of(types.width(type), in.bigNumber()))
                : constants.integer(type, in.number);
        in.advance();
        return constant;
    }

    private int otherConstant(int type) {
        return switch (in.kind) {
            case WORD -> keywordConstant(type);
            case FLOAT -> floating(type);
            case LEFT_BRACKET -> array(type);
            case LEFT_BRACE -> struct(type, in.start, false);
            case LESS -> {
                int from = in.start;
                in.advance();
                yield in.at(TokenKind.LEFT_BRACE) ? struct(type, from, true) : vector(from);
            }
            case LOCAL_NAME, LOCAL_NUMBER ->
                throw in.error(
                        "not-constant", "'" + in.spelling() + "' is a local value, but only a constant can be here");
            default -> throw in.expected("a value");
        };
    }

    private int keywordConstant(int type) {
        int constant = switch (in.word.keyword) {
            case TRUE, FALSE -> constants.bool(in.at(Keyword.TRUE));
            case NULL -> require(types.isPointer(type), type, constants.zero(type));
            case NONE -> require(type == TypeTable.TOKEN, type, constants.zero(type));
            case UNDEF -> require(hasConstants(type), type, constants.undef(type));
            case POISON -> require(hasConstants(type), type, constants.poison(type));
            case ZEROINITIALIZER -> require(types.hasZero(type), type, constants.zero(type));
            default -> Ref.NONE;
        };
        if (constant != Ref.NONE) {
            in.advance();
            return constant;
        }
        return in.accept(Keyword.C) ? string() : grammar.expressions.parse(type);
    }

    private int require(boolean allowed, int type, int constant) {
        if (!allowed) {
            throw in.error("value-type", "'" + in.spelling() + "' is not a value of type " + grammar.quote(type));
        }
        return constant;
    }

    private boolean hasConstants(int type) {
        return types.isFirstClass(type) && type != TypeTable.LABEL;
    }

    private int floating(int type) {
        if (!TypeTable.isFloat(type)) {
            boolean hex = in.spelling().startsWith("0x") && types.isInteger(type);
            throw in.error(
                    "value-type",
                    "this is a floating-point number" + needs(type)
                            + (hex ? "; a hexadecimal integer starts with 'u0x'" : ""));
        }
        if (recentFloats == null) {
            recentFloats = new RecentLiterals();
        }
        int constant = recentFloats.find(in, type);
        if (constant == Ref.NONE) {
            constant = constants.floating(floatValue((FloatType) types.value(type)));
            recentFloats.remember(in, type, constant);
        }
        in.advance();
        return constant;
    }

    @NotInlined
    private ApFloat floatValue(FloatType type) {
        try {
            return FloatText.parse(in.text, in.start, in.end, type.format());
        } catch (NumberFormatException refusal) {
            throw in.error("float-literal", String.valueOf(refusal.getMessage()));
        }
    }

    private int string() {
        if (!in.at(TokenKind.STRING)) {
            throw in.expected(TokenKind.STRING.description);
        }
        byte[] content = in.unescaped();
        in.advance();
        return constants.bytes(content, 0, content.length);
    }

    private int array(int type) {
        int from = in.start;
        in.advance();
        int[] members = members(TokenKind.RIGHT_BRACKET);
        if (members.length == 0) {
            if (types.kind(type) != TypeKind.ARRAY || types.memberCount(type) != 0) {
                throw in.errorSince(from, "value-type", "this is an empty array" + needs(type));
            }
            return constants.poison(type);
        }
        int element = commonType(members, from);
        if (!types.kind(element).isValidArrayElement()) {
            throw in.errorSince(from, "invalid-type", "an array cannot hold " + grammar.quote(element));
        }
        return constants.aggregate(types.array(members.length, element), members);
    }

    private int vector(int from) {
        int[] members = members(TokenKind.GREATER);
        if (members.length == 0) {
            throw in.errorSince(from, "value-type", "a vector needs at least one element");
        }
        int element = commonType(members, from);
        if (!types.kind(element).isValidVectorElement()) {
            throw in.errorSince(from, "invalid-type", "a constant vector cannot hold " + grammar.quote(element));
        }
        return constants.aggregate(types.vector(members.length, element, false), members);
    }

    private int struct(int type, int from, boolean packed) {
        in.advance();
        int[] members = members(TokenKind.RIGHT_BRACE);
        if (packed) {
            in.expect(TokenKind.GREATER);
        }
        if (types.kind(type) != TypeKind.STRUCT || types.isPacked(type) != packed) {
            throw in.errorSince(
                    from, "value-type", "this is a struct that is " + (packed ? "packed" : "not packed") + needs(type));
        }
        if (members.length != types.childCount(type)) {
            throw in.errorSince(
                    from,
                    "value-type",
                    "this struct has " + members.length + " fields, but " + grammar.quote(type) + " has "
                            + types.childCount(type));
        }
        for (int i = 0; i < members.length; i++) {
            if (module.typeOf(members[i]) != types.child(type, i)) {
                throw in.errorSince(from, "value-type", memberMismatch("field", i, members[i], types.child(type, i)));
            }
        }
        return constants.aggregate(type, members);
    }

    private int[] members(TokenKind close) {
        var members = new IntArrayList();
        for (boolean more = !in.accept(close); more; more = in.continues(close)) {
            in.makeRoom(members);
            members.add(typedConstant());
        }
        return members.toIntArray();
    }

    private int commonType(int[] members, int from) {
        int type = module.typeOf(members[0]);
        for (int i = 1; i < members.length; i++) {
            if (module.typeOf(members[i]) != type) {
                throw in.errorSince(from, "value-type", memberMismatch("element", i, members[i], type));
            }
        }
        return type;
    }

    private String memberMismatch(String noun, int index, int member, int expected) {
        return noun + " " + index + " has type " + grammar.quote(module.typeOf(member)) + needs(expected);
    }

    private String needs(int type) {
        return ", but " + grammar.quote(type) + " is needed";
    }
}
