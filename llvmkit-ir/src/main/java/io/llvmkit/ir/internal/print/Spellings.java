package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.support.Names;
import org.jspecify.annotations.Nullable;

/**
 * Spells the names of one module, and has tables, by id, of the text that has been written for other things. Whoever misses
 * in a table writes the text and then has the buffer {@linkplain TextBuffer#remember remember} it, so nothing depends on a
 * table's size. Threads may share this: those that race store equal, immutable entries.
 */
final class Spellings {
    static final @Nullable Token[] NO_TOKENS = {};

    private static final byte UNKNOWN = 0;
    private static final byte BARE = 1;
    private static final byte QUOTED = 2;
    private static final byte[] NO_BYTES = {};

    /** For each byte, whether a name that has it can be {@link #BARE}. */
    private static final byte[] BYTE_STYLES = new byte[256];

    static {
        for (int c = 0; c < BYTE_STYLES.length; c++) {
            boolean bare = c < 128 && (Character.isLetterOrDigit(c) || c == '-' || c == '.' || c == '_');
            BYTE_STYLES[c] = bare ? BARE : QUOTED;
        }
    }

    final ModuleStore module;
    final ModuleNumbering numbering;

    /** Whether functions and calls state their address space even when it is 0, since the layout's default is another. */
    final boolean statesCodeAddressSpace;

    final @Nullable Token[] types;

    /** By label: the name of a local with its sigil, and then, above all string ids, each constant and each global. */
    final @Nullable Token[] values;

    /** By index, the {@link Entry} of each constant and each global that has been an operand. */
    final long[] constantEntries;

    final long[] globalEntries;

    /** By the index of its node. */
    final @Nullable Token[] expressions;

    /** For each form, by set. */
    final @Nullable Token[][] attributeSets = new Token[AttributePrinter.Form.COUNT][];

    final @Nullable Token[] attachmentKinds;
    final @Nullable Token[] attachmentLists;

    /** By global, true once it is known that a call of it gets no comments. */
    final boolean[] plainCallees;

    private final StringPool strings;
    private final boolean remembers;
    private final byte[] nameStyles;

    /** Remembering takes tables of the module's size, which pay only when much of it is printed. */
    Spellings(ModuleStore module, ModuleNumbering numbering, boolean remembers) {
        this.module = module;
        this.remembers = remembers;
        this.numbering = numbering;
        statesCodeAddressSpace = module.dataLayout().programAddressSpace() != 0;
        strings = module.strings();
        nameStyles = remembers ? new byte[strings.size()] : NO_BYTES;
        types = table(module.types().size());
        constantEntries = new long[remembers ? module.constants().size() : 0];
        globalEntries = new long[remembers ? module.globals().size() : 0];
        values = table(nameStyles.length + constantEntries.length + globalEntries.length);
        expressions = table(module.nodes().size());
        for (int form = 0; form < attributeSets.length; form++) {
            attributeSets[form] = table(module.attributes().setCount());
        }
        attachmentKinds = table(module.attachments().kindCount());
        attachmentLists = table(module.attachments().listCount());
        plainCallees = new boolean[globalEntries.length];
    }

    /** Returns the label of a constant or a global, or one that no table reaches. */
    int label(int ref) {
        boolean isGlobal = Ref.kind(ref) == Ref.GLOBAL;
        int start = nameStyles.length + (isGlobal ? constantEntries.length : 0);
        int count = isGlobal ? globalEntries.length : constantEntries.length;
        return Ref.isConstant(ref) && Ref.index(ref) < count ? start + Ref.index(ref) : Integer.MAX_VALUE;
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

    @NotInlined
    void quoted(TextBuffer out, int string) {
        out.quoted(strings.array(), strings.start(string), strings.end(string));
    }

    @NotInlined
    void lightlyQuoted(TextBuffer out, int string) {
        out.lightlyQuoted(strings.array(), strings.start(string), strings.end(string));
    }

    /** Writes {@code !} and the name of an attachment kind or of named metadata, which takes escapes but no quotes. */
    static TextBuffer metadataName(TextBuffer out, String name) {
        out.put('!');
        byte[] bytes = Names.encode(name);
        for (int i = 0; i < bytes.length; i++) {
            if ((BYTE_STYLES[bytes[i] & 0xff] == BARE || bytes[i] == '$') && !(i == 0 && isDigit(bytes[i]))) {
                out.put((char) bytes[i]);
            } else {
                out.escape(bytes[i]);
            }
        }
        return out;
    }

    private @Nullable Token[] table(int size) {
        return remembers ? new Token[size] : NO_TOKENS;
    }

    private boolean isBare(int name) {
        byte[] bytes = strings.array();
        int start = strings.start(name);
        int end = strings.end(name);
        int styles = start < end && !isDigit(bytes[start]) ? BARE : QUOTED;
        for (int at = start; at < end; at++) {
            styles |= BYTE_STYLES[bytes[at] & 0xff];
        }
        if (name < nameStyles.length) {
            nameStyles[name] = styles == BARE ? BARE : QUOTED;
        }
        return styles == BARE;
    }

    private static boolean isDigit(byte b) {
        return b >= '0' && b <= '9';
    }
}
