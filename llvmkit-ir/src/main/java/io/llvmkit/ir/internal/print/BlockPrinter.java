package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;

/** Writes basic blocks: the label, the comment that lists the predecessors, and the entries. */
final class BlockPrinter {
    private static final int COMMENT_COLUMN = 50;
    private static final Token PREDECESSORS = Token.of("; preds = ");

    final InstructionPrinter instructions;
    private final ValuePrinter values;
    private final TextBuffer out;
    private final Annotator annotator;

    BlockPrinter(ValuePrinter values, Annotator annotator) {
        this.values = values;
        this.annotator = annotator;
        out = values.out;
        instructions = new InstructionPrinter(values);
    }

    /** Writes every block of a body that has been entered, from the start of a line, with a blank line between them. */
    void printAll(Body body) {
        Layout layout = body.layout();
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            if (block != layout.firstBlock()) {
                out.put('\n');
            }
            print(body, block);
        }
    }

    /** Writes whole lines. An entry block without a name has no label. */
    void print(Body body, int block) {
        Layout layout = body.layout();
        boolean isEntry = block == layout.firstBlock();
        if (!isEntry || body.names().ofBlock(block) != 0) {
            long lineStart = out.position();
            values.label(Ref.block(block)).put(':');
            if (!isEntry) {
                out.spaces((int) Math.max(1, lineStart + COMMENT_COLUMN - out.position()));
                predecessors(layout, block);
            }
            out.put('\n');
        }
        String comment = annotator.block(block);
        if (!comment.isEmpty()) {
            comment(out.put(' '), comment).put('\n');
        }
        for (int slot = layout.firstEntry(block); slot != Body.NONE; slot = layout.nextEntry(slot)) {
            entry(body, slot);
        }
    }

    private void entry(Body body, int slot) {
        boolean isInstruction = body.isInstruction(slot);
        out.spaces(isInstruction ? 2 : 4);
        instructions.print(body, slot);
        String comment = isInstruction ? annotator.instruction(slot) : "";
        if (!comment.isEmpty()) {
            comment(out, comment);
        }
        out.put('\n');
    }

    /** Keeps every line of the text inside a comment. */
    private static TextBuffer comment(TextBuffer out, String text) {
        return out.put(" ; ").verbatim(String.join("\n  ; ", text.lines().toList()));
    }

    private void predecessors(Layout layout, int block) {
        LocalNumbering locals = values.locals();
        int last = locals.lastEdgeInto(block);
        if (last == LocalNumbering.NO_EDGE) {
            out.put("; No predecessors!");
            return;
        }
        out.put(PREDECESSORS);
        int[] order = layout.predecessorOrder(block);
        if (order != null) {
            for (int i = 0; i < order.length; i++) {
                predecessor(order[i], i == 0);
            }
        } else {
            for (int edge = last; edge != LocalNumbering.NO_EDGE; edge = locals.previousEdge(edge)) {
                predecessor(locals.source(edge), edge == last);
            }
        }
    }

    private void predecessor(int block, boolean isFirst) {
        (isFirst ? out : out.comma()).put('%');
        values.label(Ref.block(block));
    }
}
