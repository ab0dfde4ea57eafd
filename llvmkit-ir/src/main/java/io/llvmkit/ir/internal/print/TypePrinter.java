package io.llvmkit.ir.internal.print;

import static io.llvmkit.ir.internal.print.Token.COMMA;
import static io.llvmkit.ir.internal.print.Token.NOTHING;
import static io.llvmkit.ir.internal.print.Token.SPACE;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Writes types. */
final class TypePrinter {
    private static final Token TIMES = Token.of(" x ");

    private final TextBuffer out;
    private final Spellings spellings;
    private final TypeTable types;
    private final @Nullable Token[] tokens;

    TypePrinter(TextBuffer out, Spellings spellings) {
        this.out = out;
        this.spellings = spellings;
        types = spellings.module.types();
        tokens = spellings.types;
    }

    /** Writes a type after some glue. */
    @NotInlined
    TextBuffer print(Token lead, int type) {
        Token token = Token.find(tokens, type);
        return token != null ? out.put(lead, token) : spellAndRemember(lead, type);
    }

    /** Writes the fields of a struct in braces, or {@code opaque}. */
    TextBuffer structBody(int struct) {
        if (types.isOpaque(struct)) {
            return out.put("opaque");
        }
        boolean packed = types.isPacked(struct);
        out.put(packed ? "<{" : "{");
        if (types.childCount(struct) > 0) {
            children(SPACE, struct, 0).put(' ');
        }
        return out.put(packed ? "}>" : "}");
    }

    /** Writes {@code addrspace(n)} after some glue. */
    @NotInlined
    TextBuffer addressSpace(Token lead, int number) {
        return out.put(lead).put("addrspace(").number(number).put(')');
    }

    private TextBuffer spellAndRemember(Token lead, int type) {
        long start = out.put(lead).position();
        spell(type);
        if (type != TypeTable.NONE) {
            out.remember(start, tokens, type);
        }
        return out;
    }

    private TextBuffer spell(int type) {
        TypeKind kind = types.kind(type);
        return switch (kind) {
            case INTEGER -> out.put('i').number(types.width(type));
            case POINTER -> {
                out.put("ptr");
                yield type == TypeTable.PTR ? out : addressSpace(SPACE, types.addressSpace(type));
            }
            case FIXED_VECTOR -> sequence("<", type).put('>');
            case SCALABLE_VECTOR -> sequence("<vscale x ", type).put('>');
            case ARRAY -> sequence("[", type).put(']');
            case STRUCT -> types.isIdentified(type) ? structName(type) : structBody(type);
            case FUNCTION -> function(type);
            case TARGET_EXTENSION -> targetExtension(type);
            default -> out.put(type == TypeTable.NONE ? "<no type>" : kind.keyword());
        };
    }

    private TextBuffer sequence(String opening, int type) {
        out.put(opening).unsigned(types.memberCount(type));
        return print(TIMES, types.element(type));
    }

    private TextBuffer structName(int struct) {
        out.put('%');
        if (types.name(struct) == 0) {
            return out.number(spellings.numbering.unnamedStructs().number(struct));
        }
        spellings.name(out, types.name(struct));
        return out;
    }

    private TextBuffer function(int type) {
        print(NOTHING, types.result(type)).put(" (");
        children(NOTHING, type, 1);
        if (types.isVarArgs(type)) {
            out.put(types.parameterCount(type) == 0 ? "..." : ", ...");
        }
        return out.put(')');
    }

    private TextBuffer targetExtension(int type) {
        spellings.quoted(out.put("target("), types.name(type));
        children(COMMA, type, 0);
        for (int parameter : types.integerParameters(type)) {
            out.comma().number(Integer.toUnsignedLong(parameter));
        }
        return out.put(')');
    }

    private TextBuffer children(Token lead, int type, int first) {
        for (int i = first; i < types.childCount(type); i++) {
            print(i == first ? lead : COMMA, types.child(type, i));
        }
        return out;
    }
}
