package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.GlobalTable;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;

/** A family of checks, for one thread. A check builds no text unless its rule is broken. */
abstract class Checks {
    final Cursor cursor;
    final ModuleFacts facts;
    final Reporter report;
    final ModuleStore module;
    final TypeTable types;
    final ConstantPool constants;
    final AttributeTable attributes;
    final GlobalTable globals;
    final NodePool nodes;
    final StringPool strings;

    Checks(Cursor cursor) {
        this.cursor = cursor;
        facts = cursor.facts;
        report = cursor.report;
        module = facts.module;
        types = module.types();
        constants = module.constants();
        attributes = module.attributes();
        globals = module.globals();
        nodes = module.nodes();
        strings = module.strings();
    }

    /** Returns the body that is being checked. */
    final Body body() {
        return cursor.body();
    }

    /** Returns a type as messages show it, in quotes. */
    final String typeText(int type) {
        return Typing.quote(types, type);
    }

    /** Returns a value, a block or metadata as messages show it, in quotes and without its type. */
    final String valueText(int ref) {
        return report.valueText(ref);
    }
}
