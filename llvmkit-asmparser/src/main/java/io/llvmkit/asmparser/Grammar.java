package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.typing.Typing;

/** The parsers of the parts of the language, which call each other through this, and what they share. */
final class Grammar {
    final ModuleStore module;
    final Cursor in;
    final Typing typing;

    final GlobalScope globals;
    final LocalScope locals;
    final BlockAddresses blockAddresses;
    final AttributeGroups groups;

    final TypeParser types;
    final ValueParser values;
    final ExpressionParser expressions;
    final AttributeParser attributes;
    final MetadataParser metadata;

    Grammar(ModuleStore module, byte[] text) {
        this.module = module;
        in = new Cursor(module.id(), text, module.strings());
        typing = new Typing(module);
        globals = new GlobalScope(module, in);
        locals = new LocalScope(module, in);
        blockAddresses = new BlockAddresses(module, in, globals, locals);
        groups = new AttributeGroups(module);
        types = new TypeParser(module, in);
        attributes = new AttributeParser(module, in, types, groups);
        values = new ValueParser(this, module, in);
        expressions = new ExpressionParser(this, module, in);
        metadata = new MetadataParser(this, module, in);
    }

    String quote(int type) {
        return Typing.quote(module.types(), type);
    }
}
