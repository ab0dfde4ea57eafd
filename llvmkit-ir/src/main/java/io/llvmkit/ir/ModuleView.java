package io.llvmkit.ir;

import io.llvmkit.ir.internal.print.ModulePrinter;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.target.Triple;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.support.Parallelism;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What can be read of a module. Its lists are snapshots, so a loop over one may add and erase globals. */
public sealed interface ModuleView permits ReadOnlyModule, ModuleEditor {
    /** Returns the name by which the module is known, which for a parsed one is its path. */
    default String id() {
        return store().id();
    }

    /** Returns the {@code source_filename}. */
    default String sourceFileName() {
        return store().sourceFileName();
    }

    /** Returns the target triple, if one is stated. */
    default Optional<Triple> targetTriple() {
        String text = store().targetTriple();
        return text.isEmpty() ? Optional.empty() : Optional.of(Triple.parse(text));
    }

    /** Returns the {@code target datalayout}, if one is stated. */
    default Optional<DataLayout> statedDataLayout() {
        return store().dataLayoutText().isEmpty() ? Optional.empty() : Optional.of(store().dataLayout());
    }

    /** Returns the layout to compute sizes with: the stated one, or else that of the target, if that is known. */
    default Optional<DataLayout> dataLayout() {
        return ReadOnlyModule.of(store()).effectiveLayout();
    }

    /** Returns the {@code module asm}, each line with its newline. */
    default String inlineAssembly() {
        return store().inlineAssembly();
    }

    /** Returns the functions, declared and defined, in order. */
    default List<IrFunction> functions() {
        ModuleStore store = store();
        List<FunctionData> functions = store.globals().functions();
        return Views.list(functions::size, index -> new IrFunction(store, functions.get(index)));
    }

    /** Returns the global variables, in order. */
    default List<GlobalVariable> variables() {
        return handles(store().globals().variables(), GlobalVariable.class);
    }

    /** Returns the aliases, in order. */
    default List<GlobalAlias> aliases() {
        return handles(store().globals().aliases(), GlobalAlias.class);
    }

    /** Returns the ifuncs, in order. */
    default List<GlobalIfunc> ifuncs() {
        return handles(store().globals().ifuncs(), GlobalIfunc.class);
    }

    /** Returns the variables, functions, aliases and ifuncs, in that order. */
    default List<GlobalValue> globals() {
        return handles(store().globals().all(), GlobalValue.class);
    }

    /** Returns the global with a name, which is written without {@code @}. */
    default Optional<GlobalValue> global(String name) {
        return Optional.ofNullable(store().globals().find(name)).map(data -> Handles.global(store(), data));
    }

    /** Returns the function with a name. */
    default Optional<IrFunction> function(String name) {
        return global(name).filter(IrFunction.class::isInstance).map(IrFunction.class::cast);
    }

    /** Returns the variable with a name. */
    default Optional<GlobalVariable> variable(String name) {
        return global(name).filter(GlobalVariable.class::isInstance).map(GlobalVariable.class::cast);
    }

    /** Returns the comdats, used or not. */
    default List<Comdat> comdats() {
        return store().globals().comdats().stream()
                .map(data -> new Comdat(store(), data))
                .toList();
    }

    /** Returns the struct with a name, which is written without {@code %}. */
    default Optional<StructType> structType(String name) {
        TypeTable types = store().types();
        int type = types.findStruct(store().strings().find(name));
        return type == TypeTable.NONE ? Optional.empty() : Optional.of((StructType) types.value(type));
    }

    /** Returns the structs that have names, sorted by name. Some may no longer be in use, and so are not printed. */
    default List<StructType> structTypes() {
        TypeTable types = store().types();
        return IntStream.range(TypeTable.PTR + 1, types.size())
                .filter(type -> types.isIdentified(type) && types.name(type) != 0)
                .mapToObj(type -> (StructType) types.value(type))
                .sorted(Comparator.comparing(struct -> struct.name().orElseThrow()))
                .toList();
    }

    /** Returns the names of the named metadata, without {@code !}, in order. */
    default List<String> namedMetadataNames() {
        return List.copyOf(store().namedMetadata().keySet());
    }

    /** Returns the nodes of some named metadata, or none if the module lacks it. */
    default List<MetadataNode> namedMetadata(String name) {
        IntArrayList nodes = store().namedMetadata().get(name);
        return nodes == null
                ? List.of()
                : nodes.intStream()
                        .mapToObj(node -> new MetadataNode(store(), node))
                        .toList();
    }

    /** Returns the module flags that are well formed. */
    default List<ModuleFlag> moduleFlags() {
        return namedMetadata(ModuleFlag.LIST_NAME).stream()
                .flatMap(node -> ModuleFlag.read(node).stream())
                .toList();
    }

    /** Returns the value of the module flag with a key. */
    default Optional<Metadata> moduleFlag(String key) {
        for (MetadataNode node : namedMetadata(ModuleFlag.LIST_NAME)) {
            if (ModuleFlag.hasKey(node, key)) {
                return ModuleFlag.read(node).map(ModuleFlag::value);
            }
        }
        return Optional.empty();
    }

    /** Returns the factory of this module's constants. */
    default Constants constants() {
        return ReadOnlyModule.of(store()).constants;
    }

    /** Returns the factory of this module's metadata. */
    default MetadataFactory metadata() {
        return ReadOnlyModule.of(store()).metadata;
    }

    /**
     * Writes the module as LLVM prints it, valid or not. The stream is left open. A constant whose text would pass 2 GiB is
     * refused, with the rule {@code size-limit}, after its first MiB.
     */
    default void print(OutputStream out) throws IOException {
        print(out, Parallelism.ALL_CORES);
    }

    /** Does as {@link #print(OutputStream)}, with a choice of the threads that may share a large module. */
    default void print(OutputStream out, Parallelism parallelism) throws IOException {
        ModulePrinter.print(store(), out, parallelism);
    }

    /** Returns a module with the same content that shares nothing with this one. */
    default IrModule copy() {
        return ReadOnlyModule.of(GlobalCopier.copyModule(store())).owner;
    }

    private ModuleStore store() {
        return Handles.storeOf(this);
    }

    private <G> List<G> handles(List<? extends GlobalData> globals, Class<G> type) {
        ModuleStore store = store();
        return Views.list(globals::size, index -> type.cast(Handles.global(store, globals.get(index))));
    }
}
