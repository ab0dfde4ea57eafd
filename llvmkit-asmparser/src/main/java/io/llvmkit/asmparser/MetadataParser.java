package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.edit.Replacement;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.AttachmentListBuilder;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ByteWords;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses metadata: its definitions, its uses as operands, and attachments. */
final class MetadataParser {
    private static final String ARGUMENT_LIST = "!DIArgList";

    private final Grammar grammar;
    private final ModuleStore module;
    private final NodePool nodes;
    private final Cursor in;
    private final NodeParser nodeParser;
    private final AttachmentListBuilder attachments;
    private final SymbolTable numbered;

    /** Where each kind of attachment first appears. */
    private final Int2IntOpenHashMap kindOffsets = new Int2IntOpenHashMap();

    /** One for each level of nesting. */
    private final List<NodeDraft> drafts = new ArrayList<>();

    /** Each node that was used before a definition that made it equal to an earlier one, then that one. */
    private final IntArrayList duplicates = new IntArrayList();

    /** The attachment kind for the string id of each name that has been seen, plus one. */
    private final SymbolTable kinds;

    /** Takes the place of {@link #numbered} in an optimistic parse. */
    private final @Nullable NumberedNodes byNumber;

    private long lastKindSpelling;
    private int lastKind;

    MetadataParser(Grammar grammar, ModuleScope scope, Cursor in) {
        this.grammar = grammar;
        this.module = scope.module;
        this.nodes = module.nodes();
        this.in = in;
        this.nodeParser = new NodeParser(grammar, module, in);
        this.attachments = module.attachments().builder();
        this.numbered = new SymbolTable(module.strings(), "!", "metadata", in.length);
        this.byNumber = scope.optimistic ? new NumberedNodes(scope, duplicates) : null;
        this.kinds = new SymbolTable(module.strings(), "!", "attachment", 0);
    }

    /** Parses {@code !0 = ...}. */
    void definition() {
        int from = in.start;
        in.accept(TokenKind.EXCLAMATION);
        long number = number();
        in.expect(TokenKind.EQUALS);
        if (in.word.type != TypeTable.NONE) {
            throw in.error("removed-syntax", "metadata no longer has a type here; remove '" + in.spelling() + "'");
        }
        boolean distinct = in.accept(Keyword.DISTINCT);
        if (!in.at(TokenKind.METADATA_NAME) && !in.accept(TokenKind.EXCLAMATION)) {
            throw in.expected("a node, such as '!{}' or '!DIFile(...)'");
        }
        NodeDraft draft = content(distinct);
        if (byNumber != null) {
            byNumber.define(number, draft, distinct, from);
        } else {
            defineInOrder(number, draft, distinct, from);
        }
    }

    private void defineInOrder(long number, NodeDraft draft, boolean distinct, int from) {
        int node = numbered.get(number);
        if (node == SymbolTable.ABSENT) {
            node = make(draft, distinct, from);
        } else if (numbered.isDefined(number)) {
            // LLVM notices this at the token after the definition.
            ParseException error =
                    in.error("redefinition", "the metadata " + numbered.spell(number) + " above is already defined");
            throw numbered.withOrigin(in.withNote(error, from, "this is the second definition"), number, in);
        } else {
            define(node, draft, distinct, from);
        }
        numbered.define(number, node, from);
    }

    private void define(int node, NodeDraft draft, boolean distinct, int offset) {
        int survivor = nodes.define(node, draft.kind, distinct, draft.content, draft.length);
        nodes.noteSourceOffset(survivor, offset);
        if (survivor != node) {
            duplicates.add(node);
            duplicates.add(survivor);
        }
    }

    /** Parses {@code !name = !{...}}. */
    void namedDefinition() {
        String name = module.strings().text(in.takeId(TokenKind.METADATA_NAME));
        in.expect(TokenKind.EQUALS);
        in.expect(TokenKind.EXCLAMATION);
        in.expect(TokenKind.LEFT_BRACE);
        module.namedMetadata().putIfAbsent(name, new IntArrayList());
        IntArrayList operands = module.namedMetadata().getOrDefault(name, new IntArrayList());
        for (boolean more = !in.accept(TokenKind.RIGHT_BRACE); more; more = in.continues(TokenKind.RIGHT_BRACE)) {
            if (in.at(TokenKind.METADATA_NAME) && in.spelling().equals("!" + NodeKind.DI_EXPRESSION.keyword())) {
                operands.add(node());
            } else if (in.at(TokenKind.METADATA_NUMBER) || in.accept(TokenKind.EXCLAMATION)) {
                operands.add(numberedNode());
            } else {
                throw in.expected("the number of a node, such as '!0'");
            }
        }
    }

    /** Parses the name of an attachment, and returns its kind. */
    private int attachmentKind() {
        if (!in.at(TokenKind.METADATA_NAME)) {
            throw in.expected("an attachment, such as '!dbg !0'");
        }
        // Most attachments are of the kind of the one before, and their names are short.
        int length = in.end - in.start;
        long spelling = length <= Long.BYTES ? ByteWords.shortWord(in.text, in.start, length) : 0;
        if (spelling == 0 || spelling != lastKindSpelling) {
            lastKind = kindNamed(in.valueId());
            lastKindSpelling = spelling;
        }
        in.advance();
        return lastKind;
    }

    @NotInlined
    private int kindNamed(int name) {
        long key = SymbolTable.nameKey(name);
        if (kinds.get(key) == SymbolTable.ABSENT) {
            addKind(key);
        }
        return kinds.get(key) - 1;
    }

    private void addKind(long key) {
        int kind = module.attachments().kindNamed(SymbolTable.nameOf(key));
        kinds.define(key, kind + 1, in.end);
        kindOffsets.put(kind, in.end);
    }

    /** Parses one attachment of a global, for {@link #takeGlobalAttachments}. */
    void globalAttachment() {
        attachments.add(attachmentKind(), node());
    }

    int takeGlobalAttachments() {
        return attachments.takeAll();
    }

    /** Parses the attachments of an instruction, whose first comma has been taken. */
    void instructionAttachments(Body body, int slot) {
        boolean anyInList = false;
        do {
            int kind = attachmentKind();
            if (kind == AttachmentKind.DBG.ordinal()) {
                body.setLocation(slot, node());
            } else {
                attachments.add(kind, node());
                anyInList = true;
            }
        } while (in.accept(TokenKind.COMMA));
        if (anyInList) {
            body.setAttachments(slot, attachments.takeLastOfEachKind());
        }
    }

    /** Parses a node: by number, or written out. */
    @Inline
    int node() {
        int from = in.start;
        if (in.at(TokenKind.METADATA_NUMBER)) {
            return numberedNode();
        }
        if (!in.at(TokenKind.METADATA_NAME) && !in.accept(TokenKind.EXCLAMATION)) {
            throw in.expected("a node, such as '!0'");
        }
        return afterExclamation(from);
    }

    /** Parses a node, a string or a typed constant. */
    int operand() {
        int from = in.start;
        if (in.accept(TokenKind.EXCLAMATION)) {
            return in.at(TokenKind.STRING) ? Ref.string(in.takeId(TokenKind.STRING)) : afterExclamation(from);
        }
        if (in.at(TokenKind.METADATA_NUMBER) || in.at(TokenKind.METADATA_NAME)) {
            return node();
        }
        return Ref.wrap(grammar.values.constant(valueType()));
    }

    /** Parses an {@link #operand}, a local value or an argument list. */
    int localOperand() {
        if (in.at(TokenKind.METADATA_NAME) && in.isSpelled(ARGUMENT_LIST)) {
            return argumentList();
        }
        boolean isValue =
                !in.at(TokenKind.EXCLAMATION) && !in.at(TokenKind.METADATA_NUMBER) && !in.at(TokenKind.METADATA_NAME);
        return isValue ? Ref.wrap(grammar.values.value(valueType())) : operand();
    }

    /** Completes the definitions so far. */
    void flush() {
        if (byNumber != null) {
            byNumber.flush();
        }
    }

    /** Takes over what the parser of another thread has seen. */
    void absorb(MetadataParser other) {
        other.flush();
        duplicates.addAll(other.duplicates);
        if (byNumber != null && other.byNumber != null) {
            byNumber.absorb(other.byNumber);
        }
        other.kindOffsets
                .int2IntEntrySet()
                .forEach(first -> kindOffsets.mergeInt(first.getIntKey(), first.getIntValue(), Math::min));
    }

    /** Puts the kinds of attachment in the order of the text, whichever thread came to each first. */
    void orderKinds() {
        module.attachments().sortCustomKinds(kindOffsets);
    }

    void finish(Replacement replacement) {
        numbered.requireAllDefined(in);
        if (byNumber != null) {
            byNumber.requireDefined();
        }
        for (int i = 0; i < duplicates.size(); i += 2) {
            replacement.replace(duplicates.getInt(i), duplicates.getInt(i + 1));
        }
    }

    private int valueType() {
        if (in.word.type == TypeTable.METADATA) {
            throw in.error("removed-syntax", "metadata inside metadata no longer has a type; remove 'metadata'");
        }
        return grammar.types.type();
    }

    private int argumentList() {
        in.advance();
        in.expect(TokenKind.LEFT_PAREN);
        var list = new Operation().reset(Head.ARGUMENT_LIST);
        list.type = TypeTable.METADATA;
        for (boolean more = !in.accept(TokenKind.RIGHT_PAREN); more; more = in.continues(TokenKind.RIGHT_PAREN)) {
            list.add(Ref.wrap(grammar.values.value(valueType())));
        }
        return Ref.of(Ref.ARGUMENT_LIST, grammar.locals.body.add(list));
    }

    private int afterExclamation(int from) {
        return in.at(TokenKind.INTEGER) ? numberedNode() : make(content(false), false, from);
    }

    /** Takes {@code !0}, or the number alone where a blank has parted it from its {@code !}. */
    @Inline
    private long number() {
        long number = in.number;
        return in.accept(TokenKind.METADATA_NUMBER) ? number : Integer.toUnsignedLong(in.unsigned32("a node"));
    }

    @Inline
    private int numberedNode() {
        int from = in.start;
        long number = number();
        return byNumber != null ? byNumber.use(number) : useInOrder(number, from);
    }

    private int useInOrder(long number, int from) {
        int node = numbered.get(number);
        if (node == SymbolTable.ABSENT) {
            node = nodes.reserve();
            numbered.addUse(number, node, from);
        }
        return node;
    }

    private int make(NodeDraft draft, boolean distinct, int offset) {
        int node = nodes.make(draft.kind, distinct, draft.content, draft.length);
        nodes.noteSourceOffset(node, offset);
        return node;
    }

    /** Parses the braces of a tuple, or a specialised node with its name. The draft is good until the next call. */
    private NodeDraft content(boolean distinct) {
        int depth = in.enter();
        while (drafts.size() <= depth) {
            drafts.add(new NodeDraft());
        }
        NodeDraft draft = drafts.get(depth);
        if (!in.at(TokenKind.METADATA_NAME)) {
            nodeParser.tuple(draft);
        } else {
            nodeParser.specialised(draft, distinct);
        }
        in.leave();
        return draft;
    }
}
