package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.store.ComdatData;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.support.Names;
import io.llvmkit.support.Parallelism;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;

/**
 * Writes a whole module, byte for byte as LLVM 22 does. Invalid and half-built IR is written too, with words in angle
 * brackets for what is missing. Nothing is kept once it returns.
 *
 * <p>One pass numbers the module. After it, any run of functions or of metadata nodes can be written on its own.
 */
public final class ModulePrinter {
    /** About how many instructions or nodes one thread writes at a time. */
    private static final int PART_SIZE = 4096;

    /** With fewer parts than this, waking a thread costs more than it saves. */
    private static final int FEWEST_PARTS = 3;

    /** How many parts may be in hand, finished or not, ahead of the stream. */
    private static final int PARTS_IN_FLIGHT = 32;

    private final ModuleStore module;
    private final Spellings spellings;
    private final TextBuffer out;
    private final ValuePrinter values;
    private final Parallelism parallelism;
    private final List<ValuePrinter> parts = new ArrayList<>();

    private ModulePrinter(ModuleStore module, TextBuffer out, Parallelism parallelism) {
        this.module = module;
        this.out = out;
        this.parallelism = parallelism;
        var numbering = new ModuleNumbering(module);
        numbering.complete();
        spellings = new Spellings(module, numbering, true);
        values = new ValuePrinter(out, spellings);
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
        List<FunctionData> functions = module.globals().functions();
        List<VariableData> variables = module.globals().variables();
        header();
        structs();
        comdats(functions, variables);
        globals(variables);
        globals(module.globals().aliases());
        globals(module.globals().ifuncs());
        functions(functions);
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
            out.put("target datalayout = ")
                    .lightlyQuoted(Names.encode(module.dataLayoutText()))
                    .put('\n');
        }
        if (!module.targetTriple().isEmpty()) {
            out.put("target triple = ")
                    .lightlyQuoted(Names.encode(module.targetTriple()))
                    .put('\n');
        }
        String assembly = module.inlineAssembly();
        blankLineIf(!assembly.isEmpty());
        for (int start = 0, end; (end = assembly.indexOf('\n', start)) >= 0; start = end + 1) {
            out.put("module asm ").quoted(assembly.substring(start, end)).put('\n');
        }
    }

    private void structs() {
        StructFinder structs = spellings.numbering.structs();
        blankLineIf(structs.unnamed.size() + structs.named.size() > 0);
        for (int i = 0; i < structs.unnamed.size(); i++) {
            struct(structs.unnamed.id(i));
        }
        for (int i = 0; i < structs.named.size(); i++) {
            struct(structs.named.getInt(i));
        }
    }

    private void struct(int type) {
        spellings.structBody(values.type(type).put(" = type "), type).put('\n');
    }

    private void comdats(List<FunctionData> functions, List<VariableData> variables) {
        var printed = new BitSet();
        for (List<? extends GlobalData> globals : List.of(functions, variables)) {
            for (GlobalData global : globals) {
                ComdatData comdat = global.comdat;
                if (comdat != null && !printed.get(comdat.name)) {
                    printed.set(comdat.name);
                    spellings.name(out.put('\n', '$'), comdat.name);
                    out.put(" = comdat ").put(comdat.selection.keyword()).put('\n');
                }
            }
        }
    }

    private void globals(List<? extends GlobalData> globals) {
        blankLineIf(!globals.isEmpty());
        var printer = new GlobalPrinter(values, Annotator.NONE);
        for (GlobalData global : globals) {
            printer.print(global);
        }
    }

    private void functions(List<FunctionData> functions) {
        List<List<FunctionData>> runs = FunctionData.split(functions, PART_SIZE);
        inParts(runs.size(), (own, part) -> functions(own, runs.get(part)));
    }

    private static void functions(ValuePrinter values, List<FunctionData> functions) {
        var printer = new GlobalPrinter(values, Annotator.NONE);
        for (FunctionData function : functions) {
            values.out.put('\n');
            printer.print(function);
        }
    }

    private void attributeGroups() {
        Sequence groups = spellings.numbering.groups();
        blankLineIf(groups.size() > 0);
        for (int i = 0; i < groups.size(); i++) {
            out.put("attributes #").number(i).put(" = {");
            out.put(AttributeText.spell(spellings, groups.id(i), AttributeText.Form.GROUP))
                    .put(" }\n");
        }
    }

    private void namedMetadata() {
        blankLineIf(!module.namedMetadata().isEmpty());
        for (Map.Entry<String, IntArrayList> named : module.namedMetadata().entrySet()) {
            Spellings.metadataName(out, named.getKey()).put(" = !{");
            for (int i = 0; i < named.getValue().size(); i++) {
                out.put(i == 0 ? "" : ", ");
                values.metadata(named.getValue().getInt(i));
            }
            out.put("}\n");
        }
    }

    private void nodes() {
        int count = spellings.numbering.nodes().size();
        blankLineIf(count > 0);
        inParts(
                (count + PART_SIZE - 1) / PART_SIZE,
                (own, part) -> new NodePrinter(own).lines(part * PART_SIZE, Math.min((part + 1) * PART_SIZE, count)));
    }

    /** Writes parts in order. With several threads, a batch of them is first spelled side by side. */
    private void inParts(int count, ObjIntConsumer<ValuePrinter> spell) {
        if (parallelism.threads() == 1 || count < FEWEST_PARTS) {
            for (int part = 0; part < count; part++) {
                spell.accept(values, part);
            }
            return;
        }
        while (parts.size() < Math.min(count, PARTS_IN_FLIGHT)) {
            parts.add(new ValuePrinter(new TextBuffer(), spellings));
        }
        for (int next = 0; next < count; next += PARTS_IN_FLIGHT) {
            int first = next;
            int batch = Math.min(PARTS_IN_FLIGHT, count - first);
            parallelism.forEachPart(batch, () -> i -> spell.accept(parts.get(i), first + i));
            for (ValuePrinter part : parts.subList(0, batch)) {
                out.put(part.out);
                part.out.clear();
            }
        }
    }

    private void blankLineIf(boolean condition) {
        if (condition) {
            out.put('\n');
        }
    }
}
