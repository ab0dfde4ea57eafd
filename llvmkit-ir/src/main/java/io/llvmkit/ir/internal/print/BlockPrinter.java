package io.llvmkit.ir.internal.print;

import static io.llvmkit.ir.internal.print.Token.COMMA;
import static io.llvmkit.ir.internal.print.Token.NOTHING;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;

/** Writes basic blocks: the label, the comment that lists the predecessors, and the entries. A newline starts each line. */
final class BlockPrinter {
    private static final int COMMENT_COLUMN = 50;
    private static final byte[] PADDED_PREDECESSORS = (" ".repeat(COMMENT_COLUMN) + "; preds = ").getBytes(US_ASCII);
    private static final Token BLANK_LINE = Token.of("\n\n");
    private static final Token INSTRUCTION_LINE = Token.of("\n  ");
    private static final Token RECORD_LINE = Token.of("\n    ");

    private final InstructionPrinter instructions;
    private final ValuePrinter values;
    private final TextBuffer out;
    private final Annotator annotator;

    BlockPrinter(ValuePrinter values, Annotator annotator) {
        this.values = values;
        this.annotator = annotator;
        out = values.out;
        instructions = new InstructionPrinter(values);
    }

    /** Writes every block of a body that has been entered, with a blank line between them. */
    void printAll(Body body) {
        Layout layout = body.layout();
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            heading(body, block);
            entries(body, block);
        }
    }

    /** An entry block without a name has no label. */
    private void heading(Body body, int block) {
        int label = values.locals().blockLabel(block);
        if (block != body.layout().firstBlock()) {
            long lineStart = out.position() + BLANK_LINE.length;
            values.constants.local(BLANK_LINE, body, Ref.block(block), label);
            long column = out.put(':').position() - lineStart;
            predecessors(body.layout(), block, (int) Math.min(column, COMMENT_COLUMN - 1));
        } else if (label > 0) {
            values.spellings.name(out.put('\n'), label);
            out.put(':');
        }
        if (annotator != Annotator.NONE) {
            comment("\n  ; ", annotator.block(block));
        }
    }

    private void entries(Body body, int block) {
        Layout layout = body.layout();
        for (int slot = layout.firstEntry(block); slot != Body.NONE; slot = layout.nextEntry(slot)) {
            if (body.isInstruction(slot)) {
                instructions.instruction(INSTRUCTION_LINE, body, slot);
                if (annotator != Annotator.NONE) {
                    comment(" ; ", annotator.instruction(slot));
                }
            } else {
                instructions.print(RECORD_LINE, body, slot);
            }
        }
    }

    /** Keeps every line of the text inside a comment. */
    @NotInlined
    private void comment(String opening, String text) {
        if (!text.isEmpty()) {
            out.put(opening).verbatim(String.join("\n  ; ", text.lines().toList()));
        }
    }

    private void predecessors(Layout layout, int block, int column) {
        LocalNumbering locals = values.locals();
        int last = locals.lastEdgeInto(block);
        if (last == LocalNumbering.NO_EDGE) {
            out.put(PADDED_PREDECESSORS, column, COMMENT_COLUMN).put("; No predecessors!");
            return;
        }
        out.put(PADDED_PREDECESSORS, column, PADDED_PREDECESSORS.length);
        int[] order = layout.predecessorOrder(block);
        if (order != null) {
            for (int i = 0; i < order.length; i++) {
                values.value(i == 0 ? NOTHING : COMMA, Ref.block(order[i]));
            }
        } else {
            for (int edge = last; edge != LocalNumbering.NO_EDGE; edge = locals.previousEdge(edge)) {
                values.value(edge == last ? NOTHING : COMMA, Ref.block(locals.source(edge)));
            }
        }
    }
}
