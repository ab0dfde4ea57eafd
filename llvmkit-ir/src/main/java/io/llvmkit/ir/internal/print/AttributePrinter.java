package io.llvmkit.ir.internal.print;

import static io.llvmkit.ir.internal.print.Token.NOTHING;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttributeKind;
import org.jspecify.annotations.Nullable;

/** Writes attribute sets. */
final class AttributePrinter {
    enum Form {
        /** At a parameter, with a space in front of each attribute. */
        PARAMETER,
        /** At a result, with a space after each. */
        RESULT,
        /** In the comment above a function, which leaves out string attributes. Each has a space in front. */
        COMMENT,
        /** In the definition of an attribute group. Each has a space in front. */
        GROUP;

        static final int COUNT = values().length;
    }

    private static final Token GROUP_SIGIL = Token.of(" #");

    private final TextBuffer out;
    private final Spellings spellings;
    private final TypePrinter types;
    private final ModuleStore module;
    private final AttributeTable attributes;

    AttributePrinter(TextBuffer out, Spellings spellings, TypePrinter types) {
        this.out = out;
        this.spellings = spellings;
        this.types = types;
        module = spellings.module;
        attributes = module.attributes();
    }

    void print(int set, Form form) {
        if (set != AttributeTable.EMPTY) {
            printSome(set, form);
        }
    }

    /** Writes a token and then, unless a set of function or variable attributes is empty, a space and its group. */
    void group(Token lead, int set) {
        if (set == AttributeTable.EMPTY) {
            out.put(lead);
        } else {
            out.number(lead, GROUP_SIGIL, spellings.numbering.group(set));
        }
    }

    /** Writes two integer constants of a list, as signed numbers. */
    static TextBuffer bounds(ModuleStore module, TextBuffer out, int list, int first) {
        ConstantPool constants = module.constants();
        ConstantPrinter.signed(constants, out, module.lists().word(list, first)).comma();
        return ConstantPrinter.signed(constants, out, module.lists().word(list, first + 1));
    }

    private void printSome(int set, Form form) {
        @Nullable Token[] tokens = spellings.attributeSets[form.ordinal()];
        Token token = Token.find(tokens, set);
        if (token != null) {
            out.put(token);
        } else {
            long start = out.position();
            spell(set, form);
            out.remember(start, tokens, set);
        }
    }

    @NotInlined
    private void spell(int set, Form form) {
        for (int i = 0; i < attributes.size(set); i++) {
            attribute(set, i, form);
        }
    }

    private void attribute(int set, int index, Form form) {
        boolean isString = attributes.isString(set, index);
        if (isString && form == Form.COMMENT) {
            return;
        }
        long value = attributes.value(set, index);
        out.put(form == Form.RESULT ? "" : " ");
        if (isString) {
            spellings.lightlyQuoted(out, attributes.key(set, index));
            if (value != 0) {
                spellings.quoted(out.put('='), (int) value);
            }
        } else {
            keyword(attributes.kind(set, index), value, form);
        }
        out.put(form == Form.RESULT ? " " : "");
    }

    private void keyword(AttributeKind kind, long value, Form form) {
        int id = (int) value;
        switch (kind.payload()) {
            case TYPE -> {
                out.put(kind.keyword());
                if (id != TypeTable.NONE) {
                    out.put('(');
                    types.print(NOTHING, id).put(')');
                }
            }
            case RANGE -> {
                out.put(kind.keyword()).put('(');
                types.print(NOTHING, module.typeOf(module.lists().word(id, 0))).put(' ');
                bounds(module, out, id, 0).put(')');
            }
            case RANGE_LIST -> ranges(kind, id);
            default -> out.put(kind.spell(value, form == Form.GROUP));
        }
    }

    private void ranges(AttributeKind kind, int list) {
        out.put(kind.keyword()).put('(');
        for (int i = 0; i + 1 < module.lists().length(list); i += 2) {
            bounds(module, out.put(i == 0 ? "(" : ", ("), list, i).put(')');
        }
        out.put(')');
    }
}
