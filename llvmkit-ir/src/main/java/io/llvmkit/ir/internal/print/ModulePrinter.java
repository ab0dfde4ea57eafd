package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ComdatData;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.VariableData;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes a whole module, byte for byte as LLVM 22 does. Invalid and half-built IR is written too, with words in angle
 * brackets for what is missing. Nothing is kept once it returns.
 *
 * <p>One pass numbers the module. After it, any run of functions or of metadata nodes can be written on its own.
 */
public final class ModulePrinter {
    /** About how many instructions or nodes one thread writes at a time. */
    private static final int PART_SIZE = 4096;

    /** How many parts may be in hand, finished or not, ahead of the stream. */
    private static final int PARTS_IN_FLIGHT = 32;

    private final ModuleStore module;
    private final Spellings spellings;
    private final TextBuffer out;
    private final ValuePrinter values;
    private final @Nullable Executor executor;
    private final Queue<CompletableFuture<TextBuffer>> parts = new ArrayDeque<>();

    private ModulePrinter(ModuleStore module, TextBuffer out, @Nullable Executor executor) {
        this.module = module;
        this.out = out;
        this.executor = executor;
        var numbering = new ModuleNumbering(module);
        numbering.complete();
        spellings = new Spellings(module, numbering, true);
        values = new ValuePrinter(out, spellings);
    }

    /** Writes the module on this thread. The stream is neither flushed nor closed, and needs no buffer. */
    public static void print(ModuleStore module, OutputStream stream) throws IOException {
        write(module, stream, null);
    }

    /** Writes the same text, with functions and metadata spelled by an executor's threads. Only this one writes. */
    public static void print(ModuleStore module, OutputStream stream, Executor executor) throws IOException {
        write(module, stream, executor);
    }

    static String text(ModuleStore module) {
        var out = new TextBuffer();
        new ModulePrinter(module, out, null).printAll();
        return out.toString();
    }

    private static void write(ModuleStore module, OutputStream stream, @Nullable Executor executor) throws IOException {
        try {
            new ModulePrinter(module, new TextBuffer(stream), executor).printAll();
        } catch (UncheckedIOException e) {
            throw e.getCause();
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
        if (!module.id().isEmpty() && module.id().indexOf('\n') < 0) {
            out.put("; ModuleID = '").verbatim(module.id()).put("'\n");
        }
        if (!module.sourceFileName().isEmpty()) {
            out.put("source_filename = ").quoted(module.sourceFileName()).put('\n');
        }
        if (!module.dataLayoutText().isEmpty()) {
            out.put("target datalayout = \"").verbatim(module.dataLayoutText()).put("\"\n");
        }
        if (!module.targetTriple().isEmpty()) {
            out.put("target triple = \"").verbatim(module.targetTriple()).put("\"\n");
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
        if (executor == null) {
            functions(values, functions);
            return;
        }
        for (int from = 0, to = 0; from < functions.size(); from = to) {
            for (int size = 0; size < PART_SIZE && to < functions.size(); to++) {
                Body body = functions.get(to).body();
                size += body == null ? 1 : 1 + body.slotLimit();
            }
            List<FunctionData> part = functions.subList(from, to);
            submit(executor, own -> functions(own, part));
        }
        awaitParts(0);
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
        if (executor == null) {
            new NodePrinter(values).lines(0, count);
            return;
        }
        for (int next = 0; next < count; next += PART_SIZE) {
            int from = next;
            submit(executor, own -> new NodePrinter(own).lines(from, Math.min(from + PART_SIZE, count)));
        }
        awaitParts(0);
    }

    private void submit(Executor threads, Consumer<ValuePrinter> part) {
        awaitParts(PARTS_IN_FLIGHT - 1);
        parts.add(CompletableFuture.supplyAsync(
                () -> {
                    var own = new ValuePrinter(new TextBuffer(), spellings);
                    part.accept(own);
                    return own.out;
                },
                threads));
    }

    /** Writes the oldest parts, until only so many are left. */
    private void awaitParts(int left) {
        while (parts.size() > left) {
            out.put(parts.remove().join());
        }
    }

    private void blankLineIf(boolean condition) {
        if (condition) {
            out.put('\n');
        }
    }
}
