package io.llvmkit.ir.internal.print;

import static io.llvmkit.ir.internal.print.Token.NOTHING;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;
import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The text of parts of a module, for {@code toString} and diagnostics. Numbers are those of the whole module's text, and
 * no text ends in a newline. Any thread may call, and IR need not be valid or finished.
 *
 * <p>A module or a body is numbered only once the text needs one of its numbers, and then not again until it changes: the
 * module holds the numbers softly. Under a {@link Confinement}, each text numbers what it mentions by itself.
 */
public final class IrText {
    static final String CUT_SHORT = " ...";

    private static final int REMEMBERED_BODIES = 16;

    /** Where a part other than a function or a block is cut short. A constant that shares its operands has no useful end. */
    private static final int LONGEST_PART = 1 << 20;

    private final ModuleStore module;
    private final Map<Body, Numbered> bodies = new LinkedHashMap<>(REMEMBERED_BODIES, 1, true);
    private @Nullable Spellings spellings;
    private long revision;

    private record Numbered(LocalNumbering numbering, int revision) {}

    private IrText(ModuleStore module) {
        this.module = module;
    }

    /** Returns the text of the whole module, with its last newline. */
    public static String module(ModuleStore module) {
        return ModulePrinter.text(module);
    }

    /** Returns a type; an identified struct by its name or number. */
    public static String type(ModuleStore module, int type) {
        return text(module, null, values -> values.types.print(NOTHING, type));
    }

    /** Returns a constant, a global or metadata as an operand, without its type: {@code 7}, {@code @g}, {@code !3}. */
    public static String operand(ModuleStore module, int ref) {
        return text(module, null, values -> values.value(NOTHING, ref));
    }

    /** Returns a constant, a global or metadata after its type: {@code i32 7}. */
    public static String typedOperand(ModuleStore module, int ref) {
        return text(module, null, values -> values.typed(NOTHING, ref));
    }

    /** Returns any operand of a body, without its type: {@code %x}. */
    public static String operand(Body body, int ref) {
        return text(body.module(), body, values -> values.value(NOTHING, ref));
    }

    /** Returns any operand of a body after its type: {@code i32 %x}, {@code label %loop}. */
    public static String typedOperand(Body body, int ref) {
        return text(body.module(), body, values -> values.typed(NOTHING, ref));
    }

    /** Returns the instruction or debug record in a slot, without the indentation of its first line. */
    public static String instruction(Body body, int slot) {
        return text(body.module(), body, values -> new InstructionPrinter(values).print(NOTHING, body, slot));
    }

    /** Returns the declaration or the whole definition of a variable, function, alias or ifunc. */
    public static String global(ModuleStore module, GlobalData global) {
        return global instanceof FunctionData function
                ? function(module, function, Annotator.NONE)
                : text(module, null, values -> new GlobalPrinter(values, Annotator.NONE).print(global));
    }

    /** Returns a function with comments on its blocks and instructions. The annotator may call this class. */
    public static String function(ModuleStore module, FunctionData function, Annotator annotator) {
        if (Confinement.hides(module, function)) {
            return typedOperand(module, function.ref());
        }
        return text(module, null, Integer.MAX_VALUE, values -> new GlobalPrinter(values, annotator).print(function));
    }

    /** Returns the attributes of a set, with spaces between them. */
    public static String attributes(ModuleStore module, int set) {
        return text(module, null, values -> values.attributes.print(set, AttributePrinter.Form.PARAMETER))
                .stripLeading();
    }

    /** Returns a node's definition, {@code !3 = !{...}}, and any other metadata as it appears in a node. */
    public static String metadata(ModuleStore module, int ref) {
        return text(module, null, values -> {
            if (!Ref.isNode(ref) || module.nodes().is(ref, NodeKind.DI_EXPRESSION)) {
                values.metadata(NOTHING, ref);
            } else {
                new NodePrinter(values).definition(NOTHING, values.spellings.numbering.node(ref), ref);
            }
        });
    }

    private static String text(ModuleStore module, @Nullable Body body, Consumer<ValuePrinter> printer) {
        return text(module, body, LONGEST_PART, printer);
    }

    private static String text(ModuleStore module, @Nullable Body body, int limit, Consumer<ValuePrinter> printer) {
        SoftReference<Object> held = module.printerState;
        IrText state = held != null && held.get() instanceof IrText known ? known : null;
        if (state == null) {
            state = new IrText(module);
            module.printerState = new SoftReference<>(state);
        }
        String text = state.print(body, limit, printer);
        return text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
    }

    private synchronized String print(@Nullable Body body, int limit, Consumer<ValuePrinter> printer) {
        var values = new ValuePrinter(new TextBuffer().limitedTo(limit), spellings());
        if (body != null) {
            values.enter(body, numbering(body));
        }
        try {
            printer.accept(values);
            return values.out.toString();
        } catch (TextBuffer.Full | ConstantLength.TooLong e) {
            return values.out + CUT_SHORT;
        }
    }

    private Spellings spellings() {
        if (Confinement.holdsIn(module)) {
            return new Spellings(module, ModuleNumbering.byMention(module), false);
        }
        long current = module.revision();
        if (spellings == null || revision != current) {
            revision = current;
            spellings = new Spellings(module, new ModuleNumbering(module), false);
        }
        return spellings;
    }

    private LocalNumbering numbering(Body body) {
        Numbered known = bodies.get(body);
        if (known == null || known.revision != body.revision() || !known.numbering.covers(body)) {
            known = new Numbered(new LocalNumbering().number(body), body.revision());
            bodies.put(body, known);
            if (bodies.size() > REMEMBERED_BODIES) {
                bodies.remove(bodies.keySet().iterator().next());
            }
        }
        return known.numbering;
    }
}
