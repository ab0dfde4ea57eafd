package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import io.llvmkit.ir.internal.print.IrText;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.Diagnostic.Note;
import io.llvmkit.support.Severity;
import io.llvmkit.support.Source;
import io.llvmkit.support.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Collects diagnostics. What was parsed from text is shown by its line; anything else is named and printed in a note. A
 * method that starts with {@code note} adds to the fault that was reported last.
 */
final class Reporter {
    /** The most errors, and the most warnings, that are reported. */
    static final int LIMIT = 100;

    private static final int LONGEST_TEXT = 200;

    /** Ends the run when there are too many errors. */
    static final class Full extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Full() {
            super(null, null, false, false);
        }
    }

    private final ModuleStore module;
    private final Cursor cursor;
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private int errorCount;
    private int warningCount;
    private boolean droppedLast;

    Reporter(ModuleStore module, Cursor cursor) {
        this.module = module;
        this.cursor = cursor;
    }

    List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    int errorCount() {
        return errorCount;
    }

    /** Returns how many errors and warnings there have been, those past the limit included. */
    int faultCount() {
        return errorCount + warningCount;
    }

    /** Reports a fault where the cursor is: at an instruction or a debug record, a global, or the module. */
    Reporter here(Rule rule, String message) {
        return add(rule.severity(), rule.id(), here(), message);
    }

    /** Reports a fault that code outside the verifier found, where the cursor is. */
    Reporter here(Diagnostic placeless) {
        return add(placeless.severity(), placeless.rule(), here(), placeless.message());
    }

    /** Reports a fault at a slot of the current body. */
    Reporter at(Rule rule, int slot, String message) {
        return atValue(rule, Ref.instruction(slot), message);
    }

    /** Reports a fault at a global, a node, or an instruction or block of the current body; otherwise {@link #here}. */
    Reporter atValue(Rule rule, int ref, String message) {
        return add(rule.severity(), rule.id(), ref, message);
    }

    Reporter note(String message) {
        return addNote(null, message);
    }

    /** Adds a note at a slot of the current body. */
    Reporter noteAt(int slot, String message) {
        return noteAtValue(Ref.instruction(slot), message);
    }

    /** Adds a note at anything that {@link #atValue} takes. */
    Reporter noteAtValue(int ref, String message) {
        if (droppedLast) {
            return this;
        }
        Span span = spanOf(ref);
        return addNote(
                span, span != null || ref == Ref.NONE ? message : message + ": " + print(() -> definitionText(ref)));
    }

    String valueText(int ref) {
        return "'" + print(() -> operandText(ref)) + "'";
    }

    private int here() {
        GlobalData global = cursor.global();
        return cursor.slot != NONE ? Ref.instruction(cursor.slot) : global != null ? global.ref() : Ref.NONE;
    }

    private Reporter add(Severity severity, String rule, int subject, String message) {
        droppedLast = (severity == Severity.ERROR ? ++errorCount : ++warningCount) > LIMIT;
        if (errorCount > LIMIT) {
            droppedLast = false;
            note("verification stops here, after " + LIMIT + " errors");
            throw new Full();
        }
        if (droppedLast) {
            return this;
        }
        Span span = spanOf(subject);
        List<Note> notes = new ArrayList<>();
        if (span == null) {
            describePlace(subject, notes);
            span = spanOf(here());
        }
        Source source = module.source();
        if (span == null && source != null) {
            span = Span.ofSource(source.name());
        }
        diagnostics.add(new Diagnostic(severity, rule, span, message, notes));
        return this;
    }

    private Reporter addNote(@Nullable Span span, String message) {
        if (!droppedLast) {
            int last = diagnostics.size() - 1;
            diagnostics.set(last, diagnostics.get(last).withNote(span, message));
        }
        return this;
    }

    private void describePlace(int subject, List<Note> notes) {
        if (Ref.kind(subject) == Ref.INSTRUCTION || Ref.kind(subject) == Ref.BLOCK) {
            Body body = cursor.body();
            String function = "in function " + valueText(body.function().ref());
            if (Ref.kind(subject) == Ref.BLOCK) {
                notes.add(new Note(null, function + ", block " + valueText(subject)));
            } else {
                int block = body.layout().blockOf(Ref.index(subject));
                String where = block == NONE ? function : function + ", block " + valueText(Ref.block(block));
                notes.add(new Note(null, where + ": " + print(() -> definitionText(subject))));
            }
        } else if (subject != Ref.NONE) {
            notes.add(new Note(null, "in " + print(() -> definitionText(subject))));
        }
    }

    /** Returns the line on which something is defined, or null if that is not known. */
    private @Nullable Span spanOf(int ref) {
        int offset = switch (Ref.kind(ref)) {
            case Ref.INSTRUCTION -> cursor.body().sourceOffset(Ref.index(ref));
            case Ref.BLOCK -> {
                int first = cursor.body().layout().firstEntry(Ref.index(ref));
                yield first == NONE ? ModuleStore.NO_OFFSET : cursor.body().sourceOffset(first);
            }
            case Ref.GLOBAL ->
                module.globals().contains(ref) ? module.globals().get(ref).sourceOffset : ModuleStore.NO_OFFSET;
            case Ref.NODE -> module.nodes().sourceOffset(ref);
            default -> ModuleStore.NO_OFFSET;
        };
        Span span = module.spanAt(offset);
        return span != null && span.hasLine() ? span : null;
    }

    /** Returns the first line of a text, cut short if it is long. */
    static String clip(String text) {
        int end = text.indexOf('\n') < 0 ? text.length() : text.indexOf('\n');
        return end == text.length() && end <= LONGEST_TEXT
                ? text
                : text.substring(0, Math.min(end, LONGEST_TEXT)) + " ...";
    }

    /** What is so broken that it cannot be printed must not keep its fault from being reported. */
    private static String print(Supplier<String> printer) {
        try {
            return printer.get();
        } catch (RuntimeException unprintable) {
            return "<unprintable>";
        }
    }

    private String operandText(int ref) {
        int value = Ref.unwrap(ref);
        boolean isLocal = Ref.isLocal(value) || Ref.kind(value) == Ref.ARGUMENT_LIST;
        return clip(isLocal ? IrText.operand(cursor.body(), ref) : IrText.operand(module, ref));
    }

    private String definitionText(int ref) {
        return switch (Ref.kind(ref)) {
            case Ref.INSTRUCTION -> clip(IrText.instruction(cursor.body(), Ref.index(ref)));
            case Ref.NODE -> clip(IrText.metadata(module, ref));
            default -> operandText(ref);
        };
    }
}
