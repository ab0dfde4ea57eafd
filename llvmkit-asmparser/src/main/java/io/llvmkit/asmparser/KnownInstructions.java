package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.TailCallKind;
import java.util.Arrays;

/**
 * Remembers instructions by their text. Compilers repeat themselves: apart from the names of their operands, nineteen
 * instructions in twenty are spelled like an earlier one. Such an instruction has the same types, constants and attributes,
 * and keeps the same typing rules, so only its names are left to look up.
 *
 * <p>The text between the names is a path in a {@link PieceTree}. Equal text leaves the grammar in the same state, so a node
 * can say what its last byte starts: an operand of some type, more text (such as the name of a type), or whatever follows the
 * instruction, whose <em>form</em> the node then gives. It serves the optimistic parse, which words no errors.
 */
final class KnownInstructions {
    private static final int AFTER_RESULT = -1;
    private static final int WITHOUT_RESULT = -2;

    /** The meaning of a node that more text follows. That of an operand is its type; that of an end, ~form. */
    private static final int MORE_TEXT = 0;

    private static final int LONGEST_TEXT = 1024;
    private static final int MOST_NODES = 1 << 15;
    private static final int TEXT_PER_NODE = 256;

    // A form is these, then the operands, with Ref.NONE for each name.
    private static final int HEAD = 0;
    private static final int TYPE = 1;
    private static final int DETAIL = 2;
    private static final int ATTRIBUTES = 3;
    private static final int BUNDLES = 4;
    private static final int ARGUMENT_COUNT = 5;
    private static final int OPERAND_COUNT = 6;
    private static final int OPERANDS = 7;

    private final Grammar grammar;
    private final Cursor in;
    private final InstructionDraft draft;
    private final Operation operation;
    private final int[] names = new int[LONGEST_TEXT];
    private PieceTree tree;
    private int[] forms = new int[1024];
    private int formsEnd;

    KnownInstructions(Grammar grammar, InstructionDraft draft) {
        this.grammar = grammar;
        this.in = grammar.in;
        this.draft = draft;
        this.operation = draft.operation;
        this.tree = new PieceTree(in.text, Math.min(Integer.highestOneBit(in.length / TEXT_PER_NODE + 1), MOST_NODES));
    }

    /**
     * Fills in the draft's operation if the instruction is known, and goes to its first attachment or to what follows it.
     * Otherwise the cursor is anywhere, and the names that have been used are ones that parsing will use in the same way.
     *
     * @param from the end of the name of the result, or the start of an instruction without one
     */
    boolean recall(boolean afterResult, int from) {
        int node = afterResult ? AFTER_RESULT : WITHOUT_RESULT;
        int at = from;
        int nameCount = 0;
        while ((node = tree.find(node, at)) != PieceTree.NONE) {
            int meaning = tree.meaning(node);
            at = tree.stop + 1;
            if (meaning != MORE_TEXT) {
                in.advanceFrom(tree.stop);
                if (meaning < 0) {
                    fill(~meaning);
                    return in.text[tree.stop] == '!' ? in.at(TokenKind.METADATA_NAME) : cannotContinue();
                }
                if (in.at(TokenKind.ERROR)) {
                    return false;
                }
                int name = in.text[tree.stop] == '%'
                        ? grammar.locals.use(in.key(), meaning, in.start)
                        : grammar.globals.use(in.key(), meaning, in.start);
                if (meaning == TypeTable.LABEL && Ref.kind(name) != Ref.BLOCK) {
                    return false; // An instruction can have this type too, and is no place to go to.
                }
                names[nameCount++] = name;
                at = in.end;
            }
        }
        return false;
    }

    /** Remembers the instruction that has just been parsed, with any comma in front of its attachments. */
    void learn(boolean afterResult, int from) {
        if (in.previousEnd - from > LONGEST_TEXT || dependsOnItsPlace(from)) {
            return;
        }
        if (tree.isFull()) {
            tree = new PieceTree(in.text, Math.min(2 * tree.capacity(), MOST_NODES));
            formsEnd = 0;
        }
        int node = afterResult ? AFTER_RESULT : WITHOUT_RESULT;
        int operand = nextName(0);
        for (int at = from; ; ) {
            int child = tree.find(node, at);
            int stop = tree.stop;
            if (stop >= in.previousEnd) {
                if (child == PieceTree.NONE && operand == operation.operandCount() && endsAt(stop)) {
                    tree.add(node, ~addForm());
                }
                return;
            }
            int meaning = MORE_TEXT;
            at = stop + 1;
            if (operand < operation.operandCount() && stop == draft.valueStart(operand)) {
                meaning = grammar.locals.body.typeOf(operation.operand(operand));
                at = draft.valueEnd(operand);
                operand = nextName(operand + 1);
            } else if (stop < 0 || in.text[stop] == '!') {
                return;
            }
            if (child != PieceTree.NONE && tree.meaning(child) != meaning) {
                return; // The end of a line has ended one instruction, and not another.
            }
            node = child != PieceTree.NONE ? child : tree.add(node, meaning);
        }
    }

    private boolean dependsOnItsPlace(int from) {
        int head = operation.head;
        return grammar.blockAddresses.lastOffset() >= from
                || Head.is(head, Opcode.RET)
                || (Head.isCall(head) && Head.tailKind(head) == TailCallKind.MUST_TAIL);
    }

    /** Returns the first operand from an index on that is not a constant, or else the number of operands. */
    private int nextName(int from) {
        int index = from;
        while (index < operation.operandCount() && Ref.kind(operation.operand(index)) == Ref.CONSTANT) {
            index++;
        }
        return index;
    }

    private boolean endsAt(int stop) {
        return in.at(TokenKind.METADATA_NAME)
                ? stop == in.start && in.text[in.previousEnd - 1] == ','
                : stop == in.previousEnd && (in.text[stop] == '\n' || in.text[stop] == '\r');
    }

    /** Returns whether the token after the end of a line is sure to start something new. */
    @Inline
    private boolean cannotContinue() {
        return grammar.locals.atName()
                || in.word.startsInstruction
                || in.at(TokenKind.LABEL_NUMBER)
                || in.at(TokenKind.LABEL)
                || in.at(TokenKind.HASH)
                || in.at(TokenKind.RIGHT_BRACE);
    }

    private int addForm() {
        int form = formsEnd;
        formsEnd += OPERANDS + operation.operandCount();
        if (formsEnd > forms.length) {
            forms = Arrays.copyOf(forms, 2 * formsEnd);
        }
        forms[form + HEAD] = operation.head;
        forms[form + TYPE] = operation.type;
        forms[form + DETAIL] = operation.detail;
        forms[form + ATTRIBUTES] = operation.attributes;
        forms[form + BUNDLES] = operation.bundles;
        forms[form + ARGUMENT_COUNT] = operation.argumentCount;
        forms[form + OPERAND_COUNT] = operation.operandCount();
        for (int i = 0; i < operation.operandCount(); i++) {
            int operand = operation.operand(i);
            forms[form + OPERANDS + i] = Ref.kind(operand) == Ref.CONSTANT ? operand : Ref.NONE;
        }
        return form;
    }

    private void fill(int form) {
        operation.reset(forms[form + HEAD]);
        operation.type = forms[form + TYPE];
        operation.detail = forms[form + DETAIL];
        operation.attributes = forms[form + ATTRIBUTES];
        operation.bundles = forms[form + BUNDLES];
        operation.argumentCount = forms[form + ARGUMENT_COUNT];
        int count = forms[form + OPERAND_COUNT];
        for (int name = 0; operation.operandCount() < count; ) {
            int operand = forms[form + OPERANDS + operation.operandCount()];
            operation.add(operand == Ref.NONE ? names[name++] : operand);
        }
    }
}
