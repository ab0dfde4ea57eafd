package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.TargetExtensionType;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;

/** Parses types and their definitions. */
final class TypeParser {
    private static final long FREE_SEARCH_STEPS = 1 << 20;

    private final ModuleScope scope;
    private final ModuleStore module;
    private final TypeTable types;
    private final Cursor in;
    private final SymbolTable named;

    /** Each type that has a definition, then where that is. */
    private final IntArrayList definitions = new IntArrayList();

    /** What {@link #leadsTo} may still spend. Searching for every struct in turn could take quadratic time. */
    private long searchSteps;

    TypeParser(ModuleScope scope, Cursor in) {
        this.scope = scope;
        this.module = scope.module;
        this.types = module.types();
        this.in = in;
        this.named = scope.types;
        this.searchSteps = FREE_SEARCH_STEPS + in.length;
    }

    /** Parses any type but {@code void}. */
    @NotInlined
    int type() {
        int from = in.start;
        int type = typeOrVoid();
        if (type == TypeTable.VOID) {
            throw in.errorSince(from, "invalid-type", "only the result of a function can be 'void'");
        }
        return type;
    }

    int typeOrVoid() {
        int from = in.start;
        int type = in.word.type;
        if (type == TypeTable.NONE) {
            in.enter();
            type = composite();
            in.leave();
        } else {
            in.advance();
            if (type == TypeTable.PTR) {
                type = in.at(Keyword.ADDRSPACE) ? types.pointer(addressSpace(0)) : type;
                if (in.at(TokenKind.STAR)) {
                    throw in.error("invalid-type", "a pointer to a pointer is just 'ptr'; remove the '*'");
                }
                return in.at(TokenKind.LEFT_PAREN) ? withSuffixes(type, from) : type;
            }
        }
        return atSuffix() ? withSuffixes(type, from) : type;
    }

    /** Parses {@code addrspace(...)} if it is there. */
    int addressSpace(int otherwise) {
        if (!in.accept(Keyword.ADDRSPACE)) {
            return otherwise;
        }
        in.expect(TokenKind.LEFT_PAREN);
        int space = in.at(TokenKind.STRING)
                ? symbolicAddressSpace()
                : (int) in.unsigned(PointerType.MAX_ADDRESS_SPACE, "an address space");
        in.expect(TokenKind.RIGHT_PAREN);
        return space;
    }

    /** Parses the type of a parameter or an argument. */
    @NotInlined
    int parameterType() {
        int from = in.start;
        int type = type();
        require(types.isFirstClass(type) && type != TypeTable.LABEL, type, from, "the type of a parameter");
        return type;
    }

    void requireResult(int type, int from) {
        if (!types.kind(type).isValidResult()) {
            throw in.errorAt(from, "invalid-type", "a function cannot return " + Typing.quote(types, type));
        }
    }

    /** Takes the comma after the type that {@code load} and {@code getelementptr} name before their pointer. */
    void expectCommaAfterExplicitType(Opcode opcode) {
        if (!in.accept(TokenKind.COMMA)) {
            String keyword = opcode.keyword();
            throw in.expected(
                    "','", "; '" + keyword + "' names a type before its pointer, as in '" + keyword + " i32, ptr %p'");
        }
    }

    /** Parses {@code %name = type ...}. */
    void definition() {
        scope.requireTextOrder();
        int from = in.start;
        long key = in.takeKey();
        in.expect(TokenKind.EQUALS);
        in.expect(Keyword.TYPE);
        if (named.isDefined(key)) {
            throw named.redefinition(key, in, from);
        }
        if (in.accept(Keyword.OPAQUE)) {
            defineStruct(key, from);
            return;
        }
        int bodyStart = in.start;
        boolean packed = in.accept(TokenKind.LESS);
        if (!in.at(TokenKind.LEFT_BRACE)) {
            int aliased = packed ? vector(bodyStart) : type();
            if (named.get(key) != SymbolTable.ABSENT) {
                throw in.errorAt(from, "invalid-type", "only a struct can be used before its definition ends");
            }
            named.define(key, aliased, from);
            definitions.add(aliased);
            definitions.add(from);
            return;
        }
        int[] fields = fields(packed);
        if (!scope.optimistic && named.get(key) != SymbolTable.ABSENT && leadsTo(fields, named.get(key))) {
            // LLVM notices this at the token after the definition.
            throw in.withNote(
                    in.error(
                            "recursive-type",
                            "the struct " + named.spell(key) + " above contains itself; use 'ptr' for the link"),
                    from,
                    "it is defined here");
        }
        types.setStructBody(defineStruct(key, from), fields, packed);
    }

    /** Refuses a type that was never defined, or that is too deep or too large through the names in it. */
    void finish() {
        named.requireAllDefined(in);
        for (int i = 0; i < definitions.size(); i += 2) {
            validate(definitions.getInt(i), definitions.getInt(i + 1));
        }
        for (int type = TypeTable.PTR + 1; type < types.size(); type++) {
            requireDepth(type);
        }
    }

    private int defineStruct(long key, int offset) {
        int known = named.get(key);
        int struct = known != SymbolTable.ABSENT ? known : types.newStruct(SymbolTable.nameOf(key));
        named.define(key, struct, offset);
        definitions.add(struct);
        definitions.add(offset);
        return struct;
    }

    /** A cycle that this gives up on, or is not asked about, is refused by {@link #finish}, as nested too deeply. */
    private boolean leadsTo(int[] fields, int struct) {
        var seen = new IntOpenHashSet();
        var pending = new IntArrayList(fields);
        while (!pending.isEmpty() && searchSteps > 0) {
            int type = pending.popInt();
            if (type == struct) {
                return true;
            }
            if (type > TypeTable.PTR && seen.add(type)) {
                searchSteps -= types.childCount(type);
                for (int i = 0; i < types.childCount(type); i++) {
                    pending.add(types.child(type, i));
                }
            }
        }
        return false;
    }

    private int composite() {
        int from = in.start;
        switch (in.kind) {
            case LOCAL_NAME, LOCAL_NUMBER -> {
                long key = in.takeKey();
                if (named.get(key) == SymbolTable.ABSENT) {
                    scope.requireTextOrder();
                    named.addUse(key, types.newStruct(SymbolTable.nameOf(key)), from);
                }
                return named.get(key);
            }
            case LEFT_BRACE -> {
                return types.literalStruct(fields(false), false);
            }
            case LESS -> {
                in.advance();
                return in.at(TokenKind.LEFT_BRACE) ? types.literalStruct(fields(true), true) : vector(from);
            }
            case LEFT_BRACKET -> {
                return array();
            }
            default -> {
                return in.at(Keyword.TARGET) ? targetExtension() : integer();
            }
        }
    }

    private int integer() {
        if (!in.at(TokenKind.WORD) || in.number == Scanner.NO_WIDTH) {
            throw in.expected("a type");
        }
        if (in.number < 1 || in.number > IntegerType.MAX_WIDTH) {
            throw in.error("invalid-type", "an integer type has between 1 and " + IntegerType.MAX_WIDTH + " bits");
        }
        in.requireWidth(in.number, in.start);
        int type = types.integer((int) in.number);
        in.advance();
        return type;
    }

    private int[] fields(boolean packed) {
        in.expect(TokenKind.LEFT_BRACE);
        var fields = new IntArrayList();
        for (boolean more = !in.accept(TokenKind.RIGHT_BRACE); more; more = in.continues(TokenKind.RIGHT_BRACE)) {
            in.makeRoom(fields);
            int from = in.start;
            int field = type();
            require(types.kind(field).isValidStructField(), field, from, "a field of a struct");
            fields.add(field);
        }
        if (packed) {
            in.expect(TokenKind.GREATER);
        }
        return fields.toIntArray();
    }

    private int array() {
        in.advance();
        long length = in.unsigned(-1, "the length of an array");
        in.expect(Keyword.X);
        int from = in.start;
        int element = type();
        require(types.kind(element).isValidArrayElement(), element, from, "the element of an array");
        in.expect(TokenKind.RIGHT_BRACKET);
        return types.array(length, element);
    }

    private int vector(int vectorStart) {
        boolean scalable = in.accept(Keyword.VSCALE);
        if (scalable) {
            in.expect(Keyword.X);
        }
        int count = (int) in.unsigned(Integer.MAX_VALUE, "the length of a vector");
        in.expect(Keyword.X);
        int from = in.start;
        int element = type();
        boolean valid = types.kind(element).isValidVectorElement()
                || (types.value(element) instanceof TargetExtensionType target
                        && target.has(TargetExtensionType.Property.CAN_BE_VECTOR_ELEMENT));
        require(valid, element, from, "the element of a vector");
        in.expect(TokenKind.GREATER);
        if (count == 0) {
            throw in.errorSince(vectorStart, "invalid-type", "a vector needs at least one element");
        }
        return types.vector(count, element, scalable);
    }

    private int targetExtension() {
        int from = in.start;
        in.advance();
        in.expect(TokenKind.LEFT_PAREN);
        int name = in.takeId(TokenKind.STRING);
        var parameters = new IntArrayList();
        var integers = new IntArrayList();
        while (in.continues(TokenKind.RIGHT_PAREN)) {
            if (in.at(TokenKind.INTEGER) || !integers.isEmpty()) {
                integers.add(in.unsigned32("a parameter that follows the types"));
            } else {
                parameters.add(typeOrVoid());
            }
        }
        int type = types.targetExtension(name, parameters.toIntArray(), integers.toIntArray());
        validate(type, from);
        return type;
    }

    private void validate(int type, int offset) {
        try {
            requireDepth(type);
        } catch (LlvmkitException refusal) {
            throw in.errorAt(
                    offset,
                    refusal.diagnostics().get(0).rule(),
                    refusal.diagnostics().get(0).message());
        }
    }

    /** Making the value checks the rest of the type. */
    private void requireDepth(int type) {
        int limit = scope.options.maxNesting();
        if (types.value(type).depth() > limit) {
            throw new LlvmkitException(Diagnostic.error(
                    Cursor.NESTING_LIMIT, null, "a type is nested deeper than the limit of " + limit + " levels"));
        }
    }

    private boolean atSuffix() {
        return in.at(TokenKind.STAR) || in.at(TokenKind.LEFT_PAREN) || in.at(Keyword.ADDRSPACE);
    }

    /** Parses parameter lists, and the stars of the typed pointers that older IR has. */
    private int withSuffixes(int base, int from) {
        int type = base;
        while (atSuffix()) {
            if (in.at(TokenKind.LEFT_PAREN)) {
                requireResult(type, from);
                type = function(type);
            } else {
                if (type <= TypeTable.X86_AMX) {
                    throw in.error(
                            "invalid-type", "there are no pointers to " + Typing.quote(types, type) + "; use 'ptr'");
                }
                type = types.pointer(addressSpace(0));
                in.expect(TokenKind.STAR);
            }
        }
        return type;
    }

    private int function(int result) {
        in.enter();
        in.advance();
        var signature = IntArrayList.of(result);
        boolean varArgs = false;
        for (boolean more = !in.accept(TokenKind.RIGHT_PAREN); more; more = in.continues(TokenKind.RIGHT_PAREN)) {
            if (in.accept(TokenKind.ELLIPSIS)) {
                in.expect(TokenKind.RIGHT_PAREN);
                varArgs = true;
                break;
            }
            signature.add(parameterType());
            in.accept(TokenKind.LOCAL_NUMBER); // LLVM lets a number through here, though not a name.
        }
        in.leave();
        return types.function(signature.toIntArray(), varArgs);
    }

    private int symbolicAddressSpace() {
        int from = in.start;
        String name = in.takeString();
        return switch (name) {
            case "A" -> module.dataLayout().allocaAddressSpace();
            case "G" -> module.dataLayout().globalsAddressSpace();
            case "P" -> module.dataLayout().programAddressSpace();
            default ->
                module.dataLayout()
                        .namedAddressSpace(name)
                        .orElseThrow(() ->
                                in.errorAt(from, "address-space", "the data layout has no address space of this name"));
        };
    }

    private void require(boolean allowed, int type, int from, String role) {
        if (!allowed) {
            String opaque = types.kind(type) == TypeKind.STRUCT ? ", since it has no body so far" : "";
            throw in.errorSince(from, "invalid-type", Typing.quote(types, type) + " cannot be " + role + opaque);
        }
    }
}
