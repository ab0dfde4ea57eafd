package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttributeKind;

/** Spells attribute sets. */
final class AttributeText {
    enum Form {
        /** At a parameter or a result. */
        INLINE,
        /** In the comment above a function, which leaves out string attributes. */
        KEYWORDS_ONLY,
        /** In the definition of an attribute group. */
        GROUP
    }

    private AttributeText() {}

    /** Returns the attributes of a set, each with a space in front. */
    static TextBuffer spell(Spellings spellings, int set, Form form) {
        AttributeTable attributes = spellings.module.attributes();
        var out = new TextBuffer();
        for (int i = 0; i < attributes.size(set); i++) {
            long value = attributes.value(set, i);
            if (!attributes.isString(set, i)) {
                keyword(spellings, out.put(' '), attributes.kind(set, i), value, form);
            } else if (form != Form.KEYWORDS_ONLY) {
                spellings.lightlyQuoted(out.put(' '), attributes.key(set, i));
                if (value != 0) {
                    spellings.quoted(out.put('='), (int) value);
                }
            }
        }
        return out;
    }

    private static void keyword(Spellings spellings, TextBuffer out, AttributeKind kind, long value, Form form) {
        ModuleStore module = spellings.module;
        int id = (int) value;
        switch (kind.payload()) {
            case TYPE -> {
                out.put(kind.keyword());
                if (id != TypeTable.NONE) {
                    out.put('(').put(spellings.type(id)).put(')');
                }
            }
            case RANGE -> {
                out.put(kind.keyword())
                        .put('(')
                        .put(spellings.type(module.typeOf(module.lists().word(id, 0))));
                bounds(module, out.put(' '), id, 0).put(')');
            }
            case RANGE_LIST -> {
                out.put(kind.keyword()).put('(');
                for (int i = 0; i + 1 < module.lists().length(id); i += 2) {
                    bounds(module, out.put(i == 0 ? "(" : ", ("), id, i).put(')');
                }
                out.put(')');
            }
            default -> out.put(kind.spell(value, form == Form.GROUP));
        }
    }

    /** Writes two integer constants of a list, as signed numbers. */
    static TextBuffer bounds(ModuleStore module, TextBuffer out, int list, int first) {
        ConstantPool constants = module.constants();
        out.put(constants.intValue(module.lists().word(list, first)).toString()).comma();
        return out.put(constants.intValue(module.lists().word(list, first + 1)).toString());
    }
}
