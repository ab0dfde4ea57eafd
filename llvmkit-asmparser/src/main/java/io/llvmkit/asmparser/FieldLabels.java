package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.spec.NodeKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parses the labels of the fields of one kind of node. Nodes mostly name the same fields in the same order, so the label
 * that last came after the previous field is tried first, by comparing the text.
 */
final class FieldLabels {
    /** The index of the field before the first. */
    static final int START = -1;

    final NodeSchema schema;
    final int storedCount;

    private final Cursor in;
    private final NodeKind kind;
    private final WordTable<NodeField> byName;
    private final int required;

    // By the index of a field plus one: the field that last came after it, and the text from the comma to its colon.
    private final @Nullable NodeField[] followers = new NodeField[1 + NodeSchema.MAX_FIELDS];
    private final int[] starts = new int[followers.length];
    private final int[] lengths = new int[followers.length];

    FieldLabels(Cursor in, NodeKind kind) {
        this.in = in;
        this.kind = kind;
        this.schema = NodeSchema.of(kind);
        this.storedCount = schema.fields().size();
        DebugWords.Fields fields = DebugWords.fields(kind);
        this.byName = fields.byName();
        this.required = fields.required();
    }

    /** Takes the bracket or comma in front of a field, then its label. {@code given} has the bits of the earlier fields. */
    @Inline
    NodeField next(int previous, int given) {
        NodeField guess = followers[previous + 1];
        if (guess != null
                && (given & guess.bit()) == 0
                && in.skipRepeatOf(starts[previous + 1], lengths[previous + 1])) {
            return guess;
        }
        return lookUp(previous, given);
    }

    /** Refuses a node that has just ended without a field that it needs. */
    void requireComplete(int given) {
        if ((required & ~given) != 0) {
            NodeField missing = schema.textFields().get(Integer.numberOfTrailingZeros(required & ~given));
            throw in.errorSince(
                    in.previousEnd - 1,
                    "missing-field",
                    "'!" + kind.keyword() + "' needs the field '" + missing.name() + "'");
        }
    }

    private NodeField lookUp(int previous, int given) {
        in.advance();
        if (!in.at(TokenKind.LABEL) || in.valueStart == in.valueEnd) {
            throw in.expected("a field, such as 'line: 1'");
        }
        NodeField field = byName.find(in.text, in.valueStart, in.valueEnd);
        if (field == null) {
            String name = in.spelling(in.valueStart, in.valueEnd);
            List<String> known =
                    schema.textFields().stream().map(NodeField::name).toList();
            throw in.error(
                    "unknown-field",
                    "'!" + kind.keyword() + "' has no field '" + name + "'" + Hints.didYouMean(name, known, ""));
        }
        if ((given & field.bit()) != 0) {
            throw in.error("redefinition", "the field '" + field.name() + "' is given twice");
        }
        followers[previous + 1] = field;
        starts[previous + 1] = in.previousEnd;
        lengths[previous + 1] = in.end - in.previousEnd;
        in.advance();
        return field;
    }
}
