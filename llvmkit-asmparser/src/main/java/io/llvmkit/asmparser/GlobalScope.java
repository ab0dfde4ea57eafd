package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.ComdatData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;

/** Resolves the names of globals and comdats, which may be used before they are defined. */
final class GlobalScope {
    final SymbolTable symbols;

    /** What this thread has already looked up in {@link #symbols}, which it then need not lock. */
    private final SymbolTable known;

    private final SymbolTable comdats;
    private final ModuleStore module;
    private final Cursor in;

    /** The key of the latest use. */
    long lastUsed;

    GlobalScope(ModuleScope scope, Cursor in) {
        this.module = scope.module;
        this.in = in;
        this.symbols = scope.globals;
        this.known = new SymbolTable(module.strings(), "@", "global", in.length);
        this.comdats = new SymbolTable(module.strings(), "$", "comdat", 0);
    }

    boolean atName() {
        return in.at(TokenKind.GLOBAL_NAME) || in.at(TokenKind.GLOBAL_NUMBER);
    }

    long takeKey() {
        if (!atName()) {
            throw in.expected("the name of a global, such as '@main'");
        }
        return in.takeKey();
    }

    /** Parses the name that a definition gives. {@code @""} is no name, and takes the next number. */
    long takeDefinedKey() {
        int from = in.start;
        long key = takeKey();
        if (key >= 0) {
            symbols.takeNumber(key, in, from);
        }
        return key == SymbolTable.nameKey(0) ? symbols.takeNextNumber() : key;
    }

    /** Parses a use of a global that must have this type. */
    int use(int type) {
        int from = in.start;
        return use(takeKey(), type, from);
    }

    int use(long key, int type, int offset) {
        lastUsed = key;
        int ref = known.get(key);
        return ref != SymbolTable.ABSENT && module.globals().type(ref) == type ? ref : firstUse(key, type, offset);
    }

    private int firstUse(long key, int type, int offset) {
        synchronized (symbols) {
            int ref = resolve(key, type, offset);
            known.define(key, ref, offset);
            return ref;
        }
    }

    /** Returns the global that a key has been defined as, or {@link Ref#NONE}. */
    int defined(long key) {
        synchronized (symbols) {
            return symbols.isDefined(key) ? symbols.get(key) : Ref.NONE;
        }
    }

    private int resolve(long key, int type, int from) {
        int ref = symbols.get(key);
        if (ref != SymbolTable.ABSENT && module.globals().type(ref) == type) {
            return ref;
        }
        TypeTable types = module.types();
        if (type == TypeTable.NONE || !types.isPointer(type)) {
            String needed =
                    type == TypeTable.NONE ? "a type must come first" : "this needs " + Typing.quote(types, type);
            throw in.errorAt(
                    from, "value-type", symbols.spell(key) + " is a pointer, as every global is, but " + needed);
        }
        if (ref != SymbolTable.ABSENT) {
            throw mismatch(key, from, type, "is used as");
        }
        ref = module.globals().reserve(type);
        symbols.addUse(key, ref, from);
        return ref;
    }

    /** Adds a global to the module, under the reference that earlier uses were given. */
    void define(long key, int offset, int addressSpace, GlobalData global) {
        synchronized (symbols) {
            defineLocked(key, offset, module.types().pointer(addressSpace), global);
        }
    }

    private void defineLocked(long key, int offset, int type, GlobalData global) {
        int ref = symbols.get(key);
        if (symbols.isDefined(key)) {
            throw symbols.redefinition(key, in, offset);
        }
        if (ref == SymbolTable.ABSENT) {
            ref = module.globals().reserve(type);
        } else if (module.globals().type(ref) != type) {
            // LLVM blames the use of a function, and the definition of any other global.
            boolean blameUse = global.kind() == GlobalData.Kind.FUNCTION && key < 0;
            ParseException error = mismatch(key, blameUse ? symbols.origin(key) : offset, type, "is defined as");
            throw blameUse ? in.withNote(error, offset, "it is defined here") : error;
        }
        symbols.define(key, ref, offset);
        module.globals().define(ref, SymbolTable.nameOf(key), global);
    }

    ComdatData useComdat(int name, int offset) {
        if (comdats.get(SymbolTable.nameKey(name)) == SymbolTable.ABSENT) {
            comdats.addUse(SymbolTable.nameKey(name), 1, offset);
        }
        return module.globals().comdat(name);
    }

    ComdatData defineComdat(int name, int offset) {
        ComdatData comdat = module.globals().comdat(name);
        if (comdats.isDefined(SymbolTable.nameKey(name))) {
            throw comdats.redefinition(SymbolTable.nameKey(name), in, offset);
        }
        comdats.define(SymbolTable.nameKey(name), 1, offset);
        return comdat;
    }

    void requireComdatsDefined() {
        comdats.requireAllDefined(in);
    }

    private ParseException mismatch(long key, int offset, int type, String how) {
        TypeTable types = module.types();
        String known = Typing.quote(types, module.globals().type(symbols.get(key)));
        String earlier = symbols.isDefined(key) ? ", but it has type " : ", but is first used as ";
        ParseException error = in.errorAt(
                offset,
                "value-type",
                symbols.spell(key) + " " + how + " " + Typing.quote(types, type) + earlier + known);
        return symbols.origin(key) == offset ? error : symbols.withOrigin(error, key, in);
    }
}
