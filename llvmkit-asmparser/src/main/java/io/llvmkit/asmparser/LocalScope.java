package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import java.util.List;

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
        this.symbols = new SymbolTable(module.strings(), "%", "local value", in.text.length);
    }

    /** Returns whether the parser is in the body of a function. */
    boolean isOpen() {
        return open;
    }

    /** Defines an argument of the function whose header is being parsed, and returns its key. */
    long defineArgument(long written, int position, int offset) {
        long key = claim(written, offset);
        symbols.define(key, Ref.argument(position), offset);
        return key;
    }

    void open(FunctionData function, List<Long> argumentKeys) {
        body.reset(function);
        for (int i = 0; i < argumentKeys.size(); i++) {
            body.names().set(Ref.argument(i), SymbolTable.nameOf(argumentKeys.get(i)));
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
        long key = in.at(TokenKind.LOCAL_NAME) ? SymbolTable.nameKey(in.valueId()) : in.number;
        in.advance();
        return key;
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
            String has = symbols.isDefined(key) ? " has type " : " is first used as ";
            ParseException error = in.errorAt(
                    offset,
                    "value-type",
                    symbols.spell(key) + has + Typing.quote(types, body.typeOf(ref)) + ", but here it needs "
                            + Typing.quote(types, type));
            throw symbols.withOrigin(error, key, in);
        }
        return ref;
    }

    /** Returns the key that a definition has: its own once that is checked, or else the next number. */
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
        } else if (kind == Ref.INSTRUCTION && Ref.kind(ref) == Ref.BLOCK) {
            ParseException error = in.errorAt(
                    offset, "value-type", symbols.spell(key) + " is an instruction, but is first used as a block");
            throw symbols.withOrigin(error, key, in);
        } else if (body.typeOf(ref) != type) {
            ParseException error = in.errorAt(
                    offset,
                    "value-type",
                    symbols.spell(key) + " is defined with type " + Typing.quote(types, type)
                            + ", but is first used as " + Typing.quote(types, body.typeOf(ref)));
            throw symbols.withOrigin(error, key, in);
        }
        symbols.define(key, ref, offset);
        if (key < 0) {
            body.names().set(ref, SymbolTable.nameOf(key));
        }
        return Ref.index(ref);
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
