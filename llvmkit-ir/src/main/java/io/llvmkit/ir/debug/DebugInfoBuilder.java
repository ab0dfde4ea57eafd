package io.llvmkit.ir.debug;

import io.llvmkit.ir.DebugRecord;
import io.llvmkit.ir.GlobalValue;
import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.Metadata;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.ModuleFlag;
import io.llvmkit.ir.NodeBuilder;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.DwarfOperations;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.support.LlvmkitException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Describes one compile unit for debuggers. It sets the flags and attachments of the module itself.
 * Closing the builder lists the globals, enumerations and local variables where a code generator looks for them.
 *
 * <p>What is declared in a scope is in that scope's file, so pass a {@link #file} as the scope of what a header declares.
 * Lines and columns count from 1.
 */
public final class DebugInfoBuilder extends DebugTypes implements AutoCloseable {
    private static final int DEBUG_INFO_VERSION = 3;
    private static final int MAX_COLUMN = 0xffff;

    private final DiCompileUnit unit;
    private final DiFile mainFile;
    private final List<MetadataNode> globals = new ArrayList<>();
    private final Map<DiSubprogram, Set<MetadataNode>> locals = new LinkedHashMap<>();

    private DebugInfoBuilder(
            ModuleEditor module,
            String language,
            String filename,
            String directory,
            String producer,
            boolean optimized) {
        super(module);
        mainFile = file(filename, directory);
        unit = new DiCompileUnit(metadata.node(NodeKind.DI_COMPILE_UNIT)
                .set("language", language)
                .set("file", mainFile.node())
                .set("producer", producer)
                .set("isOptimized", optimized)
                .set("emissionKind", "FullDebug")
                .build());
        module.addNamedMetadata("llvm.dbg.cu", unit.node());
        module.setModuleFlag(ModuleFlag.Behavior.WARNING, "Debug Info Version", DEBUG_INFO_VERSION);
    }

    /** Adds a compile unit for code that is not optimised, in a language such as {@code DW_LANG_C11}. */
    public static DebugInfoBuilder open(
            ModuleEditor module, String language, String filename, String directory, String producer) {
        return open(module, language, filename, directory, producer, false);
    }

    /** Adds a compile unit, and says whether its code will be optimised. */
    public static DebugInfoBuilder open(
            ModuleEditor module,
            String language,
            String filename,
            String directory,
            String producer,
            boolean optimized) {
        return new DebugInfoBuilder(module, language, filename, directory, producer, optimized);
    }

    /** Returns the compile unit, which is the outermost scope. */
    public DiCompileUnit unit() {
        return unit;
    }

    /** Returns a file. */
    public DiFile file(String filename, String directory) {
        return new DiFile(metadata.node(NodeKind.DI_FILE)
                .set("filename", filename)
                .set("directory", directory)
                .build());
    }

    /** Returns a namespace. What is declared in it is in the file of the scope around it. */
    public DiNamespace namespace(DiScope scope, String name) {
        return new DiNamespace(metadata.node(NodeKind.DI_NAMESPACE)
                .set("name", name)
                .set("scope", scope instanceof DiCompileUnit ? null : scope.node())
                .build());
    }

    /** Describes a function that the module defines or is about to. Set its linkage first. */
    public DiSubprogram subprogram(IrFunction function, DiScope scope, String name, int line, DiType type) {
        if (type.node().kind() != NodeKind.DI_SUBROUTINE_TYPE) {
            throw new LlvmkitException(
                    "node-kind", "'" + name + "' needs a type from functionType, not '" + type.node() + "'");
        }
        String flags = "DISPFlagDefinition" + (function.linkage().isLocal() ? " | DISPFlagLocalToUnit" : "")
                + (unit.isOptimized() ? " | DISPFlagOptimized" : "");
        MetadataNode node = symbol(
                        NodeKind.DI_SUBPROGRAM,
                        function,
                        scope instanceof DiCompileUnit ? mainFile : scope,
                        name,
                        line,
                        type)
                .set("scopeLine", line)
                .set("flags", "DIFlagPrototyped")
                .set("spFlags", flags)
                .set("unit", unit.node())
                .build();
        module.setAttachment(function, AttachmentKind.DBG, node);
        return new DiSubprogram(node);
    }

    /** Describes a global variable. Set its linkage first. */
    public DiGlobalVariable globalVariable(GlobalVariable variable, DiScope scope, String name, int line, DiType type) {
        MetadataNode node = symbol(NodeKind.DI_GLOBAL_VARIABLE, variable, scope, name, line, type)
                .set("scope", scope.node())
                .set("isLocal", variable.linkage().isLocal())
                .set("isDefinition", !variable.isDeclaration())
                .build();
        MetadataNode pair = metadata.node(NodeKind.DI_GLOBAL_VARIABLE_EXPRESSION)
                .set("var", node)
                .set("expr", metadata.expression())
                .build();
        module.addAttachment(variable, AttachmentKind.DBG, pair);
        globals.add(pair);
        return new DiGlobalVariable(node);
    }

    /** Returns a new lexical block. */
    public DiBlock block(DiLocalScope scope, int line, int column) {
        return new DiBlock(metadata.node(NodeKind.DI_LEXICAL_BLOCK)
                .distinct()
                .set("scope", scope.node())
                .set("file", fileOf(scope).node())
                .set("line", line)
                .set("column", fitted(column))
                .build());
    }

    /** Returns a scope for code that another file contributes to a function. */
    public DiBlock inFile(DiLocalScope scope, DiFile file) {
        return new DiBlock(metadata.node(NodeKind.DI_LEXICAL_BLOCK_FILE)
                .set("scope", scope.node())
                .set("file", file.node())
                .set("discriminator", 0)
                .build());
    }

    /** Returns a local variable. {@link #declare} or {@link #value} says where it is. */
    public DiLocalVariable localVariable(DiLocalScope scope, String name, int line, DiType type) {
        return local(scope, name, line, type, 0);
    }

    /** Returns a parameter, whose number counts from 1. */
    public DiLocalVariable parameter(DiSubprogram function, int number, String name, int line, DiType type) {
        if (number < 1) {
            throw new LlvmkitException(
                    "field-range", "parameters are numbered from 1, so '" + name + "' cannot be " + number);
        }
        return local(function, name, line, type, number);
    }

    /** Returns a place. A column past 65,535, which IR cannot hold, is left out. */
    public DiLocation location(DiLocalScope scope, int line, int column) {
        return new DiLocation(metadata.location(line, fitted(column), scope.node()));
    }

    /** Returns a place in code that was inlined for a call. */
    public DiLocation inlined(DiLocation place, DiLocation call) {
        return new DiLocation(
                place.node().toBuilder().set("inlinedAt", call.node()).build());
    }

    /** Gives a place to the instructions that a builder makes from now on. The scope must be in the builder's function. */
    public void at(IrBuilder builder, DiLocalScope scope, int line, int column) {
        requireSame(scope.subprogram(), DiSubprogram.of(builder.function()), "the scope", "the builder");
        builder.setDebugLocation(location(scope, line, column).node());
    }

    /** Adds a {@code #dbg_declare} at the builder's place: the variable lives at an address. */
    public DebugRecord declare(IrBuilder builder, DiLocalVariable variable, Value address) {
        if (!(address.type() instanceof PointerType)) {
            throw new LlvmkitException(
                    "type-mismatch",
                    "'" + variable.name() + "' needs an address, not '" + address.toOperandString()
                            + "'; use value for that");
        }
        return builder.editor()
                .addDebugDeclare(
                        address,
                        variable.node(),
                        metadata.expression(),
                        placeFor(builder, variable),
                        builder.position());
    }

    /** Adds a {@code #dbg_value} at the builder's place: from here on, the variable is a value, or what DWARF operations make of it. */
    public DebugRecord value(IrBuilder builder, DiLocalVariable variable, Value value, long... operations) {
        if (!DwarfOperations.isValid(operations)) {
            throw new LlvmkitException(
                    "field-kind", "'" + metadata.expression(operations) + "' is not a valid expression");
        }
        return builder.editor()
                .addDebugValue(
                        value,
                        variable.node(),
                        metadata.expression(operations),
                        placeFor(builder, variable),
                        builder.position());
    }

    /** Adds a {@code #dbg_label} at the builder's place. */
    public DebugRecord label(IrBuilder builder, DiLocalScope scope, String name, int line) {
        requireSame(scope.subprogram(), DiSubprogram.of(builder.function()), "the label", "the builder");
        MetadataNode label = declared(NodeKind.DI_LABEL, scope, name, line).build();
        return builder.editor()
                .addDebugRecord(
                        DebugRecordKind.LABEL,
                        List.of(label),
                        location(scope, line, 0).node(),
                        builder.position());
    }

    /**
     * Returns a new id for a loop that spans some source, with properties such as {@code llvm.loop.mustprogress}. Attach it as
     * {@link AttachmentKind#LOOP} to each branch that goes back to the loop's head.
     */
    public MetadataNode loopId(DiLocation start, DiLocation end, String... properties) {
        Stream<MetadataNode> flags = Stream.of(properties).map(name -> metadata.tuple(metadata.string(name)));
        return metadata.selfReferringTuple(
                Stream.concat(Stream.of(start.node(), end.node()), flags).toArray(Metadata[]::new));
    }

    /** Lists what has been described. It may be called again after more has been. */
    @Override
    public void close() {
        locals.forEach((function, variables) -> list(function, "retainedNodes", List.copyOf(variables)));
        list(unit, "enums", List.copyOf(enums));
        list(unit, "globals", globals);
    }

    @Override
    DiFile fileOf(DiScope scope) {
        DiScope at = scope;
        while (at instanceof DiNamespace && at.file().isEmpty()) {
            at = at.scope().orElse(unit);
        }
        return at.file().orElse(mainFile);
    }

    private void list(DiNode owner, String field, List<MetadataNode> elements) {
        if (!elements.isEmpty()) {
            module.redefine(owner.node(), owner.node().toBuilder().set(field, metadata.tuple(elements)));
        }
    }

    private NodeBuilder symbol(NodeKind kind, GlobalValue global, DiScope scope, String name, int line, DiType type) {
        return declared(kind, scope, name, line)
                .distinct()
                .set("linkageName", global.name().equals(name) ? "" : global.name())
                .set("type", type.node());
    }

    private DiLocalVariable local(DiLocalScope scope, String name, int line, DiType type, int number) {
        MetadataNode node = declared(NodeKind.DI_LOCAL_VARIABLE, scope, name, line)
                .set("arg", number)
                .set("type", type.node())
                .build();
        scope.subprogram()
                .ifPresent(function -> locals.computeIfAbsent(function, key -> new LinkedHashSet<>())
                        .add(node));
        return new DiLocalVariable(node);
    }

    /** A record before the first {@link #at}, as of a parameter, goes where its variable is declared. */
    private MetadataNode placeFor(IrBuilder builder, DiLocalVariable variable) {
        String name = "'" + variable.name() + "'";
        MetadataNode place = builder.debugLocation().orElse(null);
        if (place == null) {
            requireSame(variable.subprogram(), DiSubprogram.of(builder.function()), name, "the builder");
            return metadata.location(
                    variable.line(), 0, variable.scope().orElseThrow().node());
        }
        requireSame(variable.subprogram(), new DiLocation(place).subprogram(), name, "the builder's place");
        return place;
    }

    private static void requireSame(
            Optional<DiSubprogram> first, Optional<DiSubprogram> second, String firstRole, String secondRole) {
        if (!first.equals(second)) {
            throw new LlvmkitException(
                    "foreign-scope",
                    firstRole + " is in " + nameOf(first) + ", but " + secondRole + " is in " + nameOf(second));
        }
    }

    private static String nameOf(Optional<DiSubprogram> function) {
        return function.map(each -> "'" + each.name() + "'").orElse("a function without a subprogram");
    }

    private static int fitted(int column) {
        return column > MAX_COLUMN ? 0 : column;
    }
}
