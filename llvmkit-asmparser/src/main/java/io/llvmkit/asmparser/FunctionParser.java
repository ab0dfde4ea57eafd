package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.AttributeKind.Position;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.UnnamedAddress;

/** Parses {@code declare} and {@code define}, up to the body. */
final class FunctionParser {
    private final Grammar grammar;
    private final ModuleStore module;
    private final Cursor in;
    private final BodyParser bodies;
    private final DeferredText deferred;
    private final Signature signature;
    private long key;

    FunctionParser(Grammar grammar, UseListOrders useListOrders, DeferredText deferred) {
        this.deferred = deferred;
        this.grammar = grammar;
        this.module = grammar.module;
        this.in = grammar.in;
        this.signature = new Signature(module);
        this.bodies = new BodyParser(grammar, useListOrders);
    }

    void declaration() {
        int from = in.start;
        in.advance();
        int attachments = attachments();
        FunctionData function = header(from, false);
        function.attachments = attachments;
        module.globalChanged(function);
    }

    void definition() {
        int from = in.start;
        in.advance();
        FunctionData function = header(from, true);
        function.attachments = attachments();
        if (!in.accept(TokenKind.LEFT_BRACE)) {
            throw in.expected("'{' and the body of the function");
        }
        if (deferred.isAccepting() && !grammar.blockAddresses.awaits(key)) {
            deferred.skipBody(in, function, grammar.locals.symbols.keys());
            return;
        }
        grammar.locals.open(function);
        grammar.blockAddresses.functionOpened(key);
        bodies.parse();
        module.globalChanged(function);
    }

    private int attachments() {
        while (in.at(TokenKind.METADATA_NAME)) {
            grammar.metadata.globalAttachment();
        }
        return grammar.metadata.takeGlobalAttachments();
    }

    private FunctionData header(int from, boolean hasBody) {
        int prefixStart = in.start;
        GlobalPrefix prefix = GlobalPrefix.parse(in);
        int convention = grammar.attributes.callingConvention();
        int resultAttributes = grammar.attributes.valueSet(Position.RETURN);
        int resultStart = in.start;
        int result = grammar.types.typeOrVoid();
        checkLinkage(prefix.linkage(), hasBody, prefixStart);
        prefix.check(in, prefixStart);
        grammar.types.requireResult(result, resultStart);
        int nameStart = in.start;
        key = grammar.globals.takeDefinedKey();

        signature.start(result, resultAttributes);
        var function = new FunctionData(signature.functionType(parameters()));
        prefix.applyTo(function);
        function.callingConvention = convention;
        function.sourceOffset = from;
        function.unnamedAddress = in.accept(UnnamedAddress.class, UnnamedAddress.NONE);
        int addressSpace = grammar.types.addressSpace(module.dataLayout().programAddressSpace());
        function.attributes = attributeList(result, resultStart);
        properties(function);
        grammar.globals.define(key, nameStart, addressSpace, function);
        return function;
    }

    private void checkLinkage(Linkage linkage, boolean hasBody, int offset) {
        boolean valid = hasBody
                ? linkage != Linkage.EXTERN_WEAK && linkage != Linkage.APPENDING && linkage != Linkage.COMMON
                : linkage.isValidForDeclaration();
        if (!valid) {
            String what = hasBody ? "a function with a body" : "a function without a body";
            throw in.errorAt(offset, "linkage", what + " cannot have '" + linkage.keyword() + "' linkage");
        }
    }

    /** Parses the parameters, starts the function's scope with them, and returns whether more may be passed. */
    private boolean parameters() {
        LocalScope locals = grammar.locals;
        locals.symbols.clear();
        in.expect(TokenKind.LEFT_PAREN);
        for (boolean more = !in.accept(TokenKind.RIGHT_PAREN); more; more = in.continues(TokenKind.RIGHT_PAREN)) {
            if (in.accept(TokenKind.ELLIPSIS)) {
                in.expect(TokenKind.RIGHT_PAREN);
                return true;
            }
            signature.add(grammar.types.parameterType(), grammar.attributes.valueSet(Position.PARAMETER));
            int from = in.start;
            locals.defineArgument(locals.atName() ? in.takeKey() : LocalScope.UNNAMED, from);
        }
        return false;
    }

    private int attributeList(int result, int resultStart) {
        AttributeTable table = module.attributes();
        int from = in.start;
        int functionSet = grammar.attributes.functionSet();
        if (table.has(functionSet, AttributeKind.BUILTIN)) {
            throw in.errorSince(from, "attribute-position", "'builtin' can only be on a call");
        }
        int list = signature.attributeList(functionSet);
        if (result != TypeTable.VOID && table.has(table.parameterSet(list, 0), AttributeKind.SRET)) {
            throw in.errorAt(
                    resultStart,
                    "attribute-position",
                    "a function that returns through an 'sret' parameter must return 'void'");
        }
        return grammar.groups.withNamedGroups(list);
    }

    private void properties(FunctionData function) {
        function.section = in.accept(Keyword.SECTION) ? in.takeId(TokenKind.STRING) : 0;
        function.partition = in.accept(Keyword.PARTITION) ? in.takeId(TokenKind.STRING) : 0;
        GlobalParser.acceptComdat(grammar, function, key);
        if (in.accept(Keyword.ALIGN)) {
            function.alignment = (byte) in.alignment();
        }
        function.gc = in.accept(Keyword.GC) ? in.takeId(TokenKind.STRING) : 0;
        function.prefix = in.accept(Keyword.PREFIX) ? grammar.values.typedConstant() : Ref.NONE;
        function.prologue = in.accept(Keyword.PROLOGUE) ? grammar.values.typedConstant() : Ref.NONE;
        function.personality = in.accept(Keyword.PERSONALITY) ? grammar.values.typedConstant() : Ref.NONE;
    }
}
