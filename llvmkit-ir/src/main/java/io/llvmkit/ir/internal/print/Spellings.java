package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.Names;
import org.jspecify.annotations.Nullable;

/**
 * Spells the names, types and attribute sets of one module, and remembers what it can. Threads may share it: those that
 * race store equal, immutable entries.
 */
final class Spellings {
    private static final byte UNKNOWN = 0;
    private static final byte BARE = 1;
    private static final byte QUOTED = 2;
    private static final boolean[] NAME_BYTES = new boolean[256];

    static {
        for (int c = 0; c < 128; c++) {
            NAME_BYTES[c] = Character.isLetterOrDigit(c) || c == '-' || c == '.' || c == '_';
        }
    }

    final ModuleStore module;
    final ModuleNumbering numbering;

    /** Whether functions and calls state their address space even when it is 0, since the layout's default is another. */
    final boolean statesCodeAddressSpace;

    private final StringPool strings;
    private final TypeTable types;
    private final byte[] nameStyles;
    private final @Nullable Token[] typeTokens;
    private final @Nullable Token[] setTokens;
    private final @Nullable Token[] keywordTokens;
    private final @Nullable Token[] attachmentTokens;

    /** Remembering takes tables of the module's size, which pay only when much of it is printed. */
    Spellings(ModuleStore module, ModuleNumbering numbering, boolean remembers) {
        this.module = module;
        this.numbering = numbering;
        statesCodeAddressSpace = module.dataLayout().programAddressSpace() != 0;
        strings = module.strings();
        types = module.types();
        nameStyles = new byte[remembers ? strings.size() : 0];
        typeTokens = new Token[remembers ? types.size() : 0];
        setTokens = new Token[remembers ? module.attributes().setCount() : 0];
        keywordTokens = new Token[setTokens.length];
        attachmentTokens = new Token[remembers ? module.attachments().kindCount() : 0];
    }

    /** Writes the name with this string id, after its sigil: in quotes if it needs them. */
    void name(TextBuffer out, int name) {
        byte style = name < nameStyles.length ? nameStyles[name] : UNKNOWN;
        if (style == BARE || (style == UNKNOWN && isBare(name))) {
            out.put(strings.array(), strings.start(name), strings.end(name));
        } else {
            quoted(out, name);
        }
    }

    void quoted(TextBuffer out, int string) {
        out.quoted(strings.array(), strings.start(string), strings.end(string));
    }

    void lightlyQuoted(TextBuffer out, int string) {
        out.lightlyQuoted(strings.bytes(string));
    }

    /** Writes {@code !} and the name of an attachment kind or of named metadata, which takes escapes but no quotes. */
    static TextBuffer metadataName(TextBuffer out, String name) {
        out.put('!');
        byte[] bytes = Names.encode(name);
        for (int i = 0; i < bytes.length; i++) {
            if ((NAME_BYTES[bytes[i] & 0xff] || bytes[i] == '$') && !(i == 0 && isDigit(bytes[i]))) {
                out.put((char) bytes[i]);
            } else {
                out.escape(bytes[i]);
            }
        }
        return out;
    }

    Token type(int type) {
        Token known = known(typeTokens, type);
        return known != null ? known : remember(typeTokens, type, spellType(new TextBuffer(), type));
    }

    /** Returns the attributes of a parameter or a result, with a space in front. */
    Token attributes(int set) {
        Token known = known(setTokens, set);
        return known != null
                ? known
                : remember(setTokens, set, AttributeText.spell(this, set, AttributeText.Form.INLINE));
    }

    /** Returns the attributes of a set that are not strings, with a space in front of each. */
    Token keywordAttributes(int set) {
        Token known = known(keywordTokens, set);
        return known != null
                ? known
                : remember(keywordTokens, set, AttributeText.spell(this, set, AttributeText.Form.KEYWORDS_ONLY));
    }

    /** Returns the name of an attachment kind between spaces. */
    Token attachmentKind(int kind) {
        Token known = known(attachmentTokens, kind);
        if (known != null) {
            return known;
        }
        TextBuffer text =
                metadataName(new TextBuffer().put(' '), module.attachments().kindName(kind));
        return remember(attachmentTokens, kind, text.put(' '));
    }

    /** Writes the fields of a struct in braces, or {@code opaque}. */
    TextBuffer structBody(TextBuffer out, int struct) {
        if (types.isOpaque(struct)) {
            return out.put("opaque");
        }
        out.put(types.isPacked(struct) ? "<{" : "{");
        if (types.childCount(struct) > 0) {
            children(out.put(' '), struct, 0).put(' ');
        }
        return out.put(types.isPacked(struct) ? "}>" : "}");
    }

    private TextBuffer spellType(TextBuffer out, int type) {
        Token known = known(typeTokens, type);
        if (known != null) {
            return out.put(known);
        }
        TypeKind kind = types.kind(type);
        return switch (kind) {
            case INTEGER -> out.put('i').number(types.width(type));
            case POINTER ->
                type == TypeTable.PTR ? out.put("ptr") : addressSpace(out.put("ptr"), types.addressSpace(type));
            case FIXED_VECTOR -> sequence(out.put('<'), type).put('>');
            case SCALABLE_VECTOR -> sequence(out.put("<vscale x "), type).put('>');
            case ARRAY -> sequence(out.put('['), type).put(']');
            case STRUCT -> types.isIdentified(type) ? structName(out, type) : structBody(out, type);
            case FUNCTION -> function(out, type);
            case TARGET_EXTENSION -> targetExtension(out, type);
            default -> out.put(type == TypeTable.NONE ? "<no type>" : kind.keyword());
        };
    }

    /** Writes {@code addrspace(n)} with a space in front. */
    static TextBuffer addressSpace(TextBuffer out, int number) {
        return out.put(" addrspace(").number(number).put(')');
    }

    private TextBuffer sequence(TextBuffer out, int type) {
        return spellType(out.unsigned(types.memberCount(type)).put(" x "), types.element(type));
    }

    private TextBuffer structName(TextBuffer out, int struct) {
        if (types.name(struct) == 0) {
            return out.put('%').number(numbering.unnamedStructs().number(struct));
        }
        name(out.put('%'), types.name(struct));
        return out;
    }

    private TextBuffer function(TextBuffer out, int type) {
        children(spellType(out, types.result(type)).put(' ', '('), type, 1);
        if (types.isVarArgs(type)) {
            out.put(types.parameterCount(type) == 0 ? "..." : ", ...");
        }
        return out.put(')');
    }

    private TextBuffer targetExtension(TextBuffer out, int type) {
        quoted(out.put("target("), types.name(type));
        if (types.childCount(type) > 0) {
            children(out.comma(), type, 0);
        }
        for (int parameter : types.integerParameters(type)) {
            out.comma().number(Integer.toUnsignedLong(parameter));
        }
        return out.put(')');
    }

    private TextBuffer children(TextBuffer out, int type, int first) {
        for (int i = first; i < types.childCount(type); i++) {
            spellType(i == first ? out : out.comma(), types.child(type, i));
        }
        return out;
    }

    private boolean isBare(int name) {
        byte[] bytes = strings.array();
        int at = strings.start(name);
        int end = strings.end(name);
        boolean bare = at < end && !isDigit(bytes[at]);
        for (; at < end; at++) {
            bare &= NAME_BYTES[bytes[at] & 0xff];
        }
        if (name < nameStyles.length) {
            nameStyles[name] = bare ? BARE : QUOTED;
        }
        return bare;
    }

    private static boolean isDigit(byte b) {
        return b >= '0' && b <= '9';
    }

    private static @Nullable Token known(@Nullable Token[] tokens, int id) {
        return id < tokens.length ? tokens[id] : null;
    }

    private static Token remember(@Nullable Token[] tokens, int id, TextBuffer text) {
        Token token = text.toToken();
        if (id < tokens.length) {
            tokens[id] = token;
        }
        return token;
    }
}
