package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;

/** Resolves the names in the function that is being parsed. A value gets its slot or block when it first appears. */
final class LocalScope {
    /** The key of a definition that is written with neither a name nor a number. */
    static final long UNNAMED = SymbolTable.nameKey(0);

    /** Reused for every function. */
    final Body body;

    final SymbolTable symbols;
    private final TypeTable types;
    private final Cursor in;
    private boolean open;

    LocalScope(ModuleStore module, Cursor in) {
        this.types = module.types();
        this.in = in;
        this.body = new Body(module, new FunctionData(TypeTable.NONE));
        this.symbols = new SymbolTable(module.strings(), "%", "local value", in.length);
    }

    /** Returns whether the parser is in the body of a function. */
    boolean isOpen() {
        return open;
    }

    /** Defines the next argument of the function whose header is being parsed. */
    void defineArgument(long written, int offset) {
        symbols.define(claim(written, offset), Ref.argument(symbols.size()), offset);
    }

    /** Starts the body of a function whose arguments, and nothing else, have been defined. */
    void open(FunctionData function) {
        body.reset(function);
        for (int i = 0; i < symbols.size(); i++) {
            if (symbols.key(i) < 0) {
                body.names().set(Ref.argument(i), SymbolTable.nameOf(symbols.key(i)));
            }
        }
        open = true;
    }

    /** Ends the body and gives it to its function. */
    void close() {
        symbols.requireAllDefined(in);
        open = false;
        Body finished = body.copy();
        body.function().setBody(finished);
    }

    boolean atName() {
        return in.at(TokenKind.LOCAL_NAME) || in.at(TokenKind.LOCAL_NUMBER);
    }

    long takeKey() {
        if (!atName()) {
            throw in.expected("a local name, such as '%next'");
        }
        return in.takeKey();
    }

    /** Parses a use of a value that must have this type. */
    int use(int type) {
        int from = in.start;
        return use(takeKey(), type, from);
    }

    int use(long key, int type, int offset) {
        int ref = symbols.get(key);
        if (ref == SymbolTable.ABSENT) {
            return useBeforeDefinition(key, type, offset);
        }
        if (body.typeOf(ref) != type) {
            throw wrongUse(key, type, offset);
        }
        return ref;
    }

    /** Returns the key that a definition has: its own once that is checked, or else the next number. */
    @Inline
    private long claim(long written, int offset) {
        if (written == UNNAMED) {
            return symbols.takeNextNumber();
        }
        if (written >= 0) {
            symbols.takeNumber(written, in, offset);
        } else if (symbols.isDefined(written)) {
            throw symbols.redefinition(written, in, offset);
        }
        return written;
    }

    /** Returns the block that a label defines, and gives it its name. */
    int defineBlock(long written, int offset) {
        return define(written, Ref.BLOCK, TypeTable.LABEL, offset);
    }

    /** Returns the slot for an instruction with a result of this type, and gives it its name. */
    int defineResult(long written, int type, int offset) {
        return define(written, Ref.INSTRUCTION, type, offset);
    }

    private int define(long written, int kind, int type, int offset) {
        long key = claim(written, offset);
        int ref = symbols.get(key);
        if (ref == SymbolTable.ABSENT) {
            ref = reserve(kind, type);
        } else if (Ref.kind(ref) != kind || body.typeOf(ref) != type) {
            throw wrongDefinition(key, kind, type, offset);
        }
        symbols.define(key, ref, offset);
        if (key < 0) {
            body.names().set(ref, SymbolTable.nameOf(key));
        }
        return Ref.index(ref);
    }

    private ParseException wrongUse(long key, int type, int offset) {
        String has = symbols.isDefined(key) ? " has type " : " is first used as ";
        return typeError(key, offset, has + quoteTypeOf(key) + ", but here it needs " + Typing.quote(types, type));
    }

    private ParseException wrongDefinition(long key, int kind, int type, int offset) {
        return typeError(
                key,
                offset,
                kind == Ref.INSTRUCTION && Ref.kind(symbols.get(key)) == Ref.BLOCK
                        ? " is an instruction, but is first used as a block"
                        : " is defined with type " + Typing.quote(types, type) + ", but is first used as "
                                + quoteTypeOf(key));
    }

    private String quoteTypeOf(long key) {
        return Typing.quote(types, body.typeOf(symbols.get(key)));
    }

    private ParseException typeError(long key, int offset, String facts) {
        return symbols.withOrigin(in.errorAt(offset, "value-type", symbols.spell(key) + facts), key, in);
    }

    private int useBeforeDefinition(long key, int type, int offset) {
        if (!types.isFirstClass(type)) {
            throw in.errorAt(offset, "value-type", "no value can have type " + Typing.quote(types, type));
        }
        int ref = reserve(type == TypeTable.LABEL ? Ref.BLOCK : Ref.INSTRUCTION, type);
        symbols.addUse(key, ref, offset);
        return ref;
    }

    private int reserve(int kind, int type) {
        return Ref.of(kind, kind == Ref.BLOCK ? body.layout().newBlock() : body.reserve(type));
    }
}
