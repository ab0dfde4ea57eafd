package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.AliasData;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.spec.CodeModel;
import io.llvmkit.ir.spec.ComdatSelection;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.Shape;
import io.llvmkit.ir.spec.ThreadLocalMode;
import io.llvmkit.ir.spec.UnnamedAddress;

/** Parses variables, aliases, ifuncs and comdats. */
final class GlobalParser {
    private final Grammar grammar;
    private final ModuleStore module;
    private final Cursor in;

    GlobalParser(Grammar grammar) {
        this.grammar = grammar;
        this.module = grammar.module;
        this.in = grammar.in;
    }

    /** Parses {@code $name = comdat any}. */
    void comdat() {
        int from = in.start;
        int name = in.takeId(TokenKind.COMDAT_NAME);
        in.expect(TokenKind.EQUALS);
        in.expect(Keyword.COMDAT);
        ComdatSelection selection = in.expect(ComdatSelection.class, "a selection kind, such as 'any'");
        grammar.globals.defineComdat(name, from).selection = selection;
    }

    /** Parses {@code @name = ...}. */
    void global() {
        int from = in.start;
        long key = grammar.globals.takeDefinedKey();
        in.expect(TokenKind.EQUALS);
        GlobalPrefix prefix = GlobalPrefix.parse(in);
        ThreadLocalMode threadLocal = threadLocalMode();
        UnnamedAddress unnamedAddress = in.accept(UnnamedAddress.class, UnnamedAddress.NONE);
        prefix.check(in, from);
        GlobalData global =
                in.at(Keyword.ALIAS) || in.at(Keyword.IFUNC) ? alias(key, from, prefix) : variable(key, from, prefix);
        prefix.applyTo(global);
        global.threadLocal = threadLocal;
        global.unnamedAddress = unnamedAddress;
        global.attachments = grammar.metadata.takeGlobalAttachments();
        global.sourceOffset = from;
        module.globalChanged(global);
    }

    /** Parses {@code comdat} or {@code comdat($name)} if it is there, and returns whether it was. */
    static boolean acceptComdat(Grammar grammar, GlobalData global, long key) {
        Cursor in = grammar.in;
        int from = in.start;
        if (!in.accept(Keyword.COMDAT)) {
            return false;
        }
        int name = SymbolTable.nameOf(key);
        if (in.accept(TokenKind.LEFT_PAREN)) {
            from = in.start;
            name = in.takeId(TokenKind.COMDAT_NAME);
            in.expect(TokenKind.RIGHT_PAREN);
        } else if (name == 0) {
            throw in.withNote(
                    in.expected("'('", "; a global without a name must name its comdat"), from, "the comdat is here");
        }
        global.comdat = grammar.globals.useComdat(name, from);
        return true;
    }

    private ThreadLocalMode threadLocalMode() {
        if (!in.accept(Keyword.THREAD_LOCAL)) {
            return ThreadLocalMode.NONE;
        }
        if (!in.accept(TokenKind.LEFT_PAREN)) {
            return ThreadLocalMode.GENERAL_DYNAMIC;
        }
        ThreadLocalMode mode = in.expect(ThreadLocalMode.class, "'localdynamic', 'initialexec' or 'localexec'");
        in.expect(TokenKind.RIGHT_PAREN);
        return mode;
    }

    private VariableData variable(long key, int from, GlobalPrefix prefix) {
        int addressSpace = grammar.types.addressSpace(0);
        boolean externallyInitialized = in.accept(Keyword.EXTERNALLY_INITIALIZED);
        boolean constant = in.accept(Keyword.CONSTANT);
        if (!constant && !in.accept(Keyword.GLOBAL)) {
            throw in.expected("'global', 'constant', 'alias' or 'ifunc'");
        }
        int typeStart = in.start;
        var variable = new VariableData(grammar.types.type());
        if (!module.types().canBeInVariable(variable.valueType)) {
            throw in.errorSince(
                    typeStart, "invalid-type", "a global variable cannot hold " + grammar.quote(variable.valueType));
        }
        variable.constant = constant;
        variable.externallyInitialized = externallyInitialized;
        if (!prefix.hasLinkage() || !prefix.linkage().isValidForDeclaration()) {
            variable.initializer = grammar.values.constant(variable.valueType);
        }
        grammar.globals.define(key, from, addressSpace, variable);
        while (in.accept(TokenKind.COMMA)) {
            variableProperty(variable, key);
        }
        int list = module.attributes()
                .withSet(AttributeTable.EMPTY, AttributeTable.FUNCTION, grammar.attributes.functionSet());
        variable.attributes = grammar.groups.withNamedGroups(list);
        return variable;
    }

    private void variableProperty(VariableData variable, long key) {
        int sanitizer = switch (in.word.keyword) {
            case NO_SANITIZE_ADDRESS -> VariableData.NO_SANITIZE_ADDRESS;
            case NO_SANITIZE_HWADDRESS -> VariableData.NO_SANITIZE_HWADDRESS;
            case SANITIZE_MEMTAG -> VariableData.SANITIZE_MEMTAG;
            case SANITIZE_ADDRESS_DYNINIT -> VariableData.SANITIZE_ADDRESS_DYNINIT;
            default -> 0;
        };
        if (sanitizer != 0) {
            variable.sanitizers = (byte) (variable.sanitizers | sanitizer);
            in.advance();
        } else if (in.accept(Keyword.ALIGN)) {
            variable.alignment = (byte) in.alignment();
        } else if (in.accept(Keyword.SECTION)) {
            variable.section = in.takeId(TokenKind.STRING);
        } else if (in.accept(Keyword.PARTITION)) {
            variable.partition = in.takeId(TokenKind.STRING);
        } else if (in.accept(Keyword.CODE_MODEL)) {
            variable.codeModel = codeModel();
        } else if (in.at(TokenKind.METADATA_NAME)) {
            grammar.metadata.globalAttachment();
        } else if (!acceptComdat(grammar, variable, key)) {
            throw in.expected("a property of the variable, such as 'align' or 'section'");
        }
    }

    private CodeModel codeModel() {
        int from = in.start;
        String name = in.takeString();
        for (CodeModel model : CodeModel.values()) {
            if (model.keyword().equals(name)) {
                return model;
            }
        }
        throw in.errorSince(from, "syntax", "the code models are tiny, small, kernel, medium and large");
    }

    private AliasData alias(long key, int from, GlobalPrefix prefix) {
        boolean isIfunc = in.at(Keyword.IFUNC);
        if (!isIfunc && !prefix.linkage().isValidForAlias()) {
            throw in.errorAt(
                    from, "linkage", "an alias cannot have '" + prefix.linkage().keyword() + "' linkage");
        }
        in.advance();
        var alias = new AliasData(grammar.types.type(), isIfunc);
        if (!in.accept(TokenKind.COMMA)) {
            throw in.expected("','", "; the type of the value comes first, as in 'alias i32, ptr @x'");
        }
        int targetStart = in.start;
        Opcode opcode = in.word.opcode;
        // These expressions state their own type.
        boolean untyped = opcode == Opcode.GETELEMENTPTR || (opcode != null && opcode.shape() == Shape.CAST);
        alias.target =
                opcode != null && untyped ? grammar.expressions.expression(opcode) : grammar.values.typedConstant();
        int type = module.typeOf(alias.target);
        if (!module.types().isPointer(type)) {
            throw in.errorSince(
                    targetStart, "value-type", "the target must be a pointer, but it has type " + grammar.quote(type));
        }
        grammar.globals.define(key, from, module.types().addressSpace(type), alias);
        while (in.accept(TokenKind.COMMA)) {
            if (isIfunc && in.at(TokenKind.METADATA_NAME)) {
                grammar.metadata.globalAttachment();
            } else {
                in.expect(Keyword.PARTITION);
                alias.partition = in.takeId(TokenKind.STRING);
            }
        }
        return alias;
    }
}
