package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.edit.Replacement;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.upgrade.MetadataArguments;
import io.llvmkit.ir.internal.upgrade.Upgrades;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Parallelism;
import io.llvmkit.support.ReadOptions;
import io.llvmkit.support.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Parses the top level of a module, and resolves what it used before defining. */
final class ModuleParser {
    private static final Set<String> SUMMARY_RECORDS = Set.of("gv", "module", "typeid", "typeidCompatibleVTable");
    private static final Set<String> SUMMARY_NUMBERS = Set.of("flags", "blockcount");

    /** The least text for which an optimistic parse is tried. */
    private static final int LARGE = 1 << 18;

    private final ModuleStore module;
    private final Parallelism parallelism;
    private final DeferredText deferred;
    private final Grammar grammar;
    private final Cursor in;
    private final GlobalParser globals;
    private final UseListOrders useListOrders;
    private final FunctionParser functions;
    private final StringBuilder assembly = new StringBuilder();

    private ModuleParser(Source source, Text text, boolean optimistic, ReadOptions options) {
        this.module = new ModuleStore(source.name());
        module.setSource(source);
        this.parallelism = options.parallelism();
        this.grammar = new Grammar(new ModuleScope(module, text, optimistic, options));
        this.deferred = new DeferredText(grammar.scope, optimistic && parallelism.threads() > 1);
        this.in = grammar.in;
        this.globals = new GlobalParser(grammar);
        this.useListOrders = new UseListOrders(grammar);
        this.functions = new FunctionParser(grammar, useListOrders, deferred);
    }

    static ModuleStore parse(Source source, Text text, ReadOptions options) {
        if (text.length >= LARGE) {
            try {
                return new ModuleParser(source, text, true, options).parse();
            } catch (ModuleScope.Setback | ParseException setback) {
                // The careful parse below decides what the text means, and words any error.
            }
        }
        return new ModuleParser(source, text.exact(), false, options).parse();
    }

    private ModuleStore parse() {
        try {
            refuseOtherEncodings();
            in.advance();
            targetDefinitions();
            entities();
            finish();
            return module;
        } catch (ParseException error) {
            throw error;
        } catch (LlvmkitException refusal) { // From the store, such as a limit, which knows no place.
            Diagnostic diagnostic = refusal.diagnostics().get(0);
            throw new ParseException(
                    diagnostic.span() != null ? diagnostic : diagnostic.withSpan(in.span(in.start, in.end)));
        }
    }

    private void refuseOtherEncodings() {
        byte[] text = in.text;
        if (in.length < 4) {
            return;
        }
        int firstTwo = (text[0] & 0xff) << Byte.SIZE | (text[1] & 0xff);
        boolean alternatesWithZero = (text[0] == 0) != (text[1] == 0)
                && (text[0] == 0) == (text[2] == 0)
                && (text[1] == 0) == (text[3] == 0);
        if (firstTwo == 0xfffe || firstTwo == 0xfeff || alternatesWithZero) {
            throw in.error(0, 0, "encoding", "this file is in UTF-16; save it as UTF-8");
        }
        if (firstTwo == ('B' << Byte.SIZE | 'C') && text[2] == (byte) 0xc0) {
            throw in.error(0, 0, "encoding", "this is bitcode, not text; read it with BitcodeReader");
        }
    }

    private void targetDefinitions() {
        String layout = "";
        int layoutOffset = 0;
        while (true) {
            if (in.accept(Keyword.SOURCE_FILENAME)) {
                module.setSourceFileName(assignedString());
            } else if (!in.accept(Keyword.TARGET)) {
                break;
            } else if (in.accept(Keyword.TRIPLE)) {
                module.setTargetTriple(assignedString());
            } else if (in.accept(Keyword.DATALAYOUT)) {
                in.expect(TokenKind.EQUALS);
                layoutOffset = in.start;
                layout = in.takeString();
            } else {
                throw in.expected("'triple' or 'datalayout'");
            }
        }
        try {
            module.setDataLayout(layout);
        } catch (LlvmkitException refusal) {
            Diagnostic diagnostic = refusal.diagnostics().get(0);
            throw in.errorAt(layoutOffset, diagnostic.rule(), diagnostic.message());
        }
    }

    private String assignedString() {
        in.expect(TokenKind.EQUALS);
        return in.takeString();
    }

    private void entities() {
        while (!in.at(TokenKind.END)) {
            entity();
        }
        grammar.metadata.flush();
        if (grammar.scope.textDeferred) {
            deferred.parse(parallelism).forEach(grammar::absorb);
            grammar.metadata.orderKinds();
        }
    }

    private void entity() {
        switch (in.kind) {
            case METADATA_NUMBER, EXCLAMATION -> {
                deferred.skipNodes(in);
                grammar.metadata.definition();
            }
            case METADATA_NAME -> grammar.metadata.namedDefinition();
            case GLOBAL_NAME, GLOBAL_NUMBER -> globals.global();
            case LOCAL_NAME, LOCAL_NUMBER -> grammar.types.definition();
            case COMDAT_NAME -> globals.comdat();
            case SUMMARY_NUMBER -> skipSummaryEntry();
            default -> keywordEntity();
        }
    }

    private void keywordEntity() {
        switch (in.word.keyword) {
            case DEFINE -> functions.definition();
            case DECLARE -> functions.declaration();
            case ATTRIBUTES -> grammar.attributes.group();
            case USELISTORDER -> useListOrders.directive();
            case USELISTORDER_BB -> useListOrders.blockDirective();
            case MODULE -> {
                in.advance();
                in.expect(Keyword.ASM);
                assembly.append(in.takeString());
                if (assembly.length() > 0 && assembly.charAt(assembly.length() - 1) != '\n') {
                    assembly.append('\n');
                }
            }
            case TARGET, SOURCE_FILENAME ->
                throw in.error(
                        "syntax",
                        "'" + in.spelling() + "' must come before every definition; move it to the top of the file");
            default -> throw in.expected("a definition, such as 'define', '@name =' or '!0 ='");
        }
    }

    /** A summary is an index that is derived from the module, so nothing is lost by reading past it. */
    private void skipSummaryEntry() {
        in.advance();
        in.expect(TokenKind.EQUALS);
        int from = in.start;
        String kind = in.acceptLabelWord();
        if (kind != null && SUMMARY_NUMBERS.contains(kind)) {
            in.unsigned(-1, "'" + kind + "'");
            return;
        }
        if (kind == null || !SUMMARY_RECORDS.contains(kind)) {
            throw in.errorAt(
                    from,
                    "syntax",
                    "a summary entry starts with 'gv:', 'module:', 'typeid:', 'flags:' or 'blockcount:'");
        }
        skipParentheses();
    }

    private void skipParentheses() {
        in.expect(TokenKind.LEFT_PAREN);
        for (int open = 1; open > 0; in.advance()) {
            if (in.at(TokenKind.END)) {
                throw in.expected("')' to end the summary entry");
            }
            open += in.at(TokenKind.LEFT_PAREN) ? 1 : in.at(TokenKind.RIGHT_PAREN) ? -1 : 0;
        }
    }

    /** The checks are in LLVM's order, so that a file with several faults is refused at the same one. */
    private void finish() {
        module.setInlineAssembly(assembly.toString());
        grammar.groups.finish();
        var replacement = new Replacement(module);
        grammar.blockAddresses.finish(replacement);
        grammar.types.finish();
        grammar.globals.requireComdatsDefined();
        declareIntrinsics();
        grammar.expressions.finish();
        grammar.metadata.finish(replacement);
        replacement.apply();
        MetadataArguments.unwrapAll(module, grammar.passedNodes);
        Upgrades.apply(module);
        module.trim();
    }

    private void declareIntrinsics() {
        List<Upgrades.Undeclared> intrinsics = new ArrayList<>();
        SymbolTable.Undefined firstOther = null;
        for (SymbolTable.Undefined global : grammar.globals.symbols.undefined()) {
            int name = SymbolTable.nameOf(global.key());
            if (module.strings().startsWith(name, "llvm.")) {
                intrinsics.add(new Upgrades.Undeclared(global.value(), name, global.offset()));
            } else if (firstOther == null) {
                firstOther = global;
            }
        }
        if (firstOther != null) {
            throw grammar.globals.symbols.neverDefined(firstOther, in);
        }
        Upgrades.declareCalledIntrinsics(module, intrinsics);
    }
}
