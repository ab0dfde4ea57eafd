package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.typing.Typing;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The parsers of the parts of the language, which call each other through this, and what they share. It is for one thread. */
final class Grammar {
    final ModuleScope scope;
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

    // A module may describe its variables by records or by calls, but not both. These are where each first does.
    int firstDebugRecord = ModuleStore.NO_OFFSET;
    int firstDebugCall = ModuleStore.NO_OFFSET;

    /** The nodes that calls have been given as arguments. */
    final IntArrayList passedNodes = new IntArrayList();

    Grammar(ModuleScope scope) {
        this.scope = scope;
        this.module = scope.module;
        in = new Cursor(module.id(), scope.text, module.strings(), scope.options);
        typing = Typing.deferringSizes(module);
        globals = new GlobalScope(scope, in);
        locals = new LocalScope(module, in);
        blockAddresses = new BlockAddresses(scope, in, globals, locals);
        groups = new AttributeGroups(module, scope.pendingLists);
        types = new TypeParser(scope, in);
        attributes = new AttributeParser(module, in, types, groups);
        values = new ValueParser(this, module, in);
        expressions = new ExpressionParser(this, module, in);
        metadata = new MetadataParser(this, scope, in);
    }

    /** Takes over what the grammar of another thread has left for the end of the module. */
    void absorb(Grammar other) {
        firstDebugRecord = Math.max(firstDebugRecord, other.firstDebugRecord);
        firstDebugCall = Math.max(firstDebugCall, other.firstDebugCall);
        if ((firstDebugRecord >= 0 && firstDebugCall >= 0) || other.blockAddresses.awaitsAny()) {
            throw new ModuleScope.Setback();
        }
        passedNodes.addAll(other.passedNodes);
        metadata.absorb(other.metadata);
        expressions.absorb(other.expressions);
    }

    String quote(int type) {
        return Typing.quote(module.types(), type);
    }
}
