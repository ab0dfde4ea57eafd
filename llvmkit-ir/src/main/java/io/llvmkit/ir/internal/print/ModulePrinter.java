package io.llvmkit.ir.internal.print;

import static io.llvmkit.ir.internal.print.Token.COMMA;
import static io.llvmkit.ir.internal.print.Token.NOTHING;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.ComdatData;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.GlobalTable;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.support.Names;
import io.llvmkit.support.Parallelism;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes a whole module, byte for byte as LLVM 22 does. Invalid and half-built IR is written too, with words in angle
 * brackets for what is missing. Nothing is kept once it returns.
 *
 * <p>One thread numbers the module as it goes. For several, it is numbered first; after that, any run of functions or of
 * metadata nodes can be written on its own.
 */
public final class ModulePrinter {
    /** About how many instructions or nodes one thread writes at a time. */
    private static final int PART_SIZE = 1024;

    /** With fewer parts than this, waking a thread costs more than it saves. */
    private static final int FEWEST_PARTS = 12;

    private final ModuleStore module;
    private final Spellings spellings;
    private final ModuleNumbering numbering;
    private final TextBuffer out;
    private final ValuePrinter values;
    private final Parallelism parallelism;
    private final PartWriter parts;

    private ModulePrinter(ModuleStore module, TextBuffer out, Parallelism parallelism) {
        this.module = module;
        this.out = out;
        this.parallelism = parallelism;
        module.globals().readBodies();
        numbering = new ModuleNumbering(module);
        spellings = new Spellings(module, numbering, true);
        values = new ValuePrinter(out, spellings);
        parts = new PartWriter(out, spellings, parallelism);
    }

    /** Writes the module. The stream is neither flushed nor closed, needs no buffer, and is used by this thread alone. */
    public static void print(ModuleStore module, OutputStream stream, Parallelism parallelism) throws IOException {
        try {
            new ModulePrinter(module, new TextBuffer(stream), parallelism).printAll();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    static String text(ModuleStore module) {
        var out = new TextBuffer();
        try {
            new ModulePrinter(module, out, Parallelism.NONE).printAll();
            return out.toString();
        } catch (ConstantLength.TooLong e) {
            return out + IrText.CUT_SHORT;
        }
    }

    private void printAll() {
        GlobalTable globals = module.globals();
        List<List<FunctionData>> runs =
                parallelism.threads() == 1 ? List.of() : FunctionData.split(globals.functions(), PART_SIZE);
        if (runs.size() >= FEWEST_PARTS) {
            List<Runnable> walks = List.of(numbering::completeNodes, numbering::structs, numbering::unnamedGlobals);
            parallelism.forEachPart(walks.size(), () -> walk -> walks.get(walk).run());
        } else {
            numbering.followText();
        }
        header();
        structs();
        var printedComdats = new boolean[module.strings().size()];
        comdats(globals.first(GlobalData.Kind.FUNCTION), printedComdats);
        comdats(globals.first(GlobalData.Kind.VARIABLE), printedComdats);
        globals(globals.first(GlobalData.Kind.VARIABLE));
        globals(globals.first(GlobalData.Kind.ALIAS));
        globals(globals.first(GlobalData.Kind.IFUNC));
        if (mayShare(runs.size())) {
            parts.write(runs.size(), (own, part) -> functions(own, runs.get(part)));
        } else {
            printEach(values, globals.first(GlobalData.Kind.FUNCTION), null);
        }
        attributeGroups();
        namedMetadata();
        nodes();
        out.flush();
    }

    private void header() {
        if (!module.id().isEmpty()
                && module.id().indexOf('\n') < 0
                && module.id().indexOf('\r') < 0) {
            out.put("; ModuleID = '").verbatim(module.id()).put("'\n");
        }
        if (!module.sourceFileName().isEmpty()) {
            out.put("source_filename = ").quoted(module.sourceFileName()).put('\n');
        }
        if (!module.dataLayoutText().isEmpty()) {
            target("datalayout", module.dataLayoutText());
        }
        if (!module.targetTriple().isEmpty()) {
            target("triple", module.targetTriple());
        }
        String assembly = module.inlineAssembly();
        blankLineIf(!assembly.isEmpty());
        for (int start = 0, end; (end = assembly.indexOf('\n', start)) >= 0; start = end + 1) {
            out.put("module asm ").quoted(assembly.substring(start, end)).put('\n');
        }
    }

    private void target(String property, String text) {
        byte[] encoded = Names.encode(text);
        out.put("target ").put(property).put(" = ");
        out.lightlyQuoted(encoded, 0, encoded.length).put('\n');
    }

    private void structs() {
        StructFinder structs = numbering.structs();
        blankLineIf(structs.unnamed.size() + structs.named.size() > 0);
        for (Sequence sequence : List.of(structs.unnamed, structs.named)) {
            for (int i = 0; i < sequence.size(); i++) {
                struct(sequence.id(i));
            }
        }
    }

    @NotInlined
    private void struct(int type) {
        values.types.print(NOTHING, type).put(" = type ");
        values.types.structBody(type).put('\n');
    }

    @NotInlined
    private void comdats(@Nullable GlobalData first, boolean[] printed) {
        for (GlobalData global = first; global != null; global = global.next()) {
            comdat(global.comdat, printed);
        }
    }

    private void comdat(@Nullable ComdatData comdat, boolean[] printed) {
        if (comdat != null && !printed[comdat.name]) {
            printed[comdat.name] = true;
            spellings.name(out.put("\n$"), comdat.name);
            out.put(" = comdat ").put(comdat.selection.keyword()).put('\n');
        }
    }

    private void globals(@Nullable GlobalData first) {
        blankLineIf(first != null);
        printEach(values, first, null);
    }

    private static void functions(ValuePrinter values, List<FunctionData> run) {
        printEach(values, run.get(0), run.get(run.size() - 1).next());
    }

    /** Writes the globals from one up to, but not including, another. A function has a blank line above it. */
    private static void printEach(ValuePrinter values, @Nullable GlobalData first, @Nullable GlobalData end) {
        var printer = new GlobalPrinter(values, Annotator.NONE);
        for (GlobalData global = first; global != null && global != end; global = global.next()) {
            if (global instanceof FunctionData) {
                values.out.put('\n');
            }
            printer.print(global);
        }
    }

    private void attributeGroups() {
        Sequence groups = numbering.groups;
        blankLineIf(groups.size() > 0);
        for (int i = 0; i < groups.size(); i++) {
            out.put("attributes #").number(i).put(" = {");
            values.attributes.print(groups.id(i), AttributePrinter.Form.GROUP);
            out.put(" }\n");
        }
    }

    private void namedMetadata() {
        blankLineIf(!module.namedMetadata().isEmpty());
        for (Map.Entry<String, IntArrayList> named : module.namedMetadata().entrySet()) {
            Spellings.metadataName(out, named.getKey()).put(" = !{");
            for (int i = 0; i < named.getValue().size(); i++) {
                values.metadata(i == 0 ? NOTHING : COMMA, named.getValue().getInt(i));
            }
            out.put("}\n");
        }
    }

    private void nodes() {
        int count = numbering.nodes.sequence.size();
        int partCount = (count + PART_SIZE - 1) / PART_SIZE;
        ObjIntConsumer<ValuePrinter> lines =
                (own, part) -> new NodePrinter(own).lines(part * PART_SIZE, Math.min((part + 1) * PART_SIZE, count));
        if (mayShare(partCount)) {
            // So far nothing need have asked for these.
            numbering.unnamedGlobals();
            parts.write(partCount, lines);
        } else {
            for (int part = 0; part < partCount; part++) {
                lines.accept(values, part);
            }
        }
        blankLineIf(count > 0);
    }

    /** Threads may only read numbers, so one must write everything while a struct may yet need its number. */
    private boolean mayShare(int partCount) {
        return parallelism.threads() > 1
                && partCount >= FEWEST_PARTS
                && numbering.structs().hasNumberedAll();
    }

    private void blankLineIf(boolean condition) {
        if (condition) {
            out.put('\n');
        }
    }
}
