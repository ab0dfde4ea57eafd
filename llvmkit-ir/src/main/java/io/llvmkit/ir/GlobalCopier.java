package io.llvmkit.ir;

import io.llvmkit.ir.internal.print.IrText;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.store.AliasData;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ComdatData;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.spec.DllStorage;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.LlvmkitException;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Copies a function within its module or into another, and whole modules. */
final class GlobalCopier {
    private static final String COMPILE_UNITS = "llvm.dbg.cu";
    private static final String DEBUG_VERSION = "Debug Info Version";

    private final ModuleStore source;
    private final ModuleStore target;
    private final DeepTranslator translator;
    private final Int2IntOpenHashMap counterparts = new Int2IntOpenHashMap();

    /** The globals whose copies are in the target, in order; the first {@link #filled} have their content too. */
    private final List<GlobalData> defined = new ArrayList<>();

    private final IntOpenHashSet definedRefs = new IntOpenHashSet();
    private final List<GlobalData> added = new ArrayList<>();
    private int filled;

    private GlobalCopier(ModuleStore source, ModuleStore target, IntPredicate sharedNodes) {
        this.source = source;
        this.target = target;
        this.translator = new DeepTranslator(source, target, this::counterpart, this::blockOwner, sharedNodes);
    }

    static ModuleStore copyModule(ModuleStore source) {
        var target = new ModuleStore(source.id());
        target.setSourceFileName(source.sourceFileName());
        target.setTargetTriple(source.targetTriple());
        target.setDataLayout(source.dataLayoutText());
        target.setInlineAssembly(source.inlineAssembly());
        Optional.ofNullable(source.source()).ifPresent(target::setSource);
        // The order of the kinds is that in which attachments are printed.
        for (int kind = 0; kind < source.attachments().kindCount(); kind++) {
            Attachment.kindId(target, source.attachments().kindName(kind));
        }
        var copier = new GlobalCopier(source, target, node -> false);
        source.globals().comdats().forEach(copier::comdat);
        source.globals().all().forEach(global -> copier.define(global, copier.translator.string(global.name())));
        source.namedMetadata()
                .forEach((name, nodes) -> target.namedMetadata()
                        .put(name, IntArrayList.toList(nodes.intStream().map(copier.translator::ref))));
        copier.fillAll();
        return target;
    }

    /** Adds a copy of a function to a module, under a name that gets a suffix if it is taken. */
    static FunctionData copyFunction(IrFunction function, ModuleStore target, int name) {
        ModuleStore source = function.store;
        int subprogram = function.subprogram().map(MetadataNode::ref).orElse(Ref.NONE);
        var copier = new GlobalCopier(
                source, target, node -> source == target && isShared(source.nodes(), node, subprogram));
        try {
            GlobalData copy = copier.define(function.data(), name);
            copier.fillAll();
            copier.registerDebugInfo();
            return (FunctionData) copy;
        } catch (LlvmkitException refusal) {
            GlobalEdits.discard(target, copier.added);
            throw refusal;
        }
    }

    /** A copy of a function shares all debug information but its own subprogram and what lies in that. */
    private static boolean isShared(NodePool nodes, int node, int subprogram) {
        NodeKind kind = nodes.kind(node);
        if (!kind.isLocalScope()) {
            return kind.isScope() || kind == NodeKind.DI_GLOBAL_VARIABLE;
        }
        int scope = node;
        for (int steps = nodes.size(); steps > 0 && Ref.isNode(scope) && isLexicalBlock(nodes.kind(scope)); steps--) {
            scope = nodes.field(scope, NodeField.of(nodes.kind(scope), "scope"));
        }
        return scope != subprogram;
    }

    private static boolean isLexicalBlock(NodeKind kind) {
        return kind.isLocalScope() && kind != NodeKind.DI_SUBPROGRAM;
    }

    /** Another module gets copies of the globals that it could not link to, and declarations of the others. */
    private int counterpart(int ref) {
        if (source == target) {
            return ref;
        }
        if (counterparts.containsKey(ref)) {
            return counterparts.get(ref);
        }
        GlobalData global = source.globals().get(ref);
        int name = translator.string(global.name());
        if (global.linkage.isLocal() || name == 0) {
            return define(global, name).ref();
        }
        GlobalData known = target.globals().find(name);
        if (known == null) {
            known = declare(global, name);
        } else if (known.linkage.isLocal()
                || target.globals().addressSpace(known.ref())
                        != source.globals().addressSpace(ref)) {
            throw Refusals.of(
                    "name-taken",
                    "the copy needs " + IrText.operand(source, ref)
                            + ", but the module's global of that name is local or in another address space");
        }
        counterparts.put(ref, known.ref());
        return known.ref();
    }

    private int blockOwner(int function) {
        int counterpart = counterpart(function);
        if (definedRefs.contains(function)) {
            return counterparts.get(function);
        }
        if (source != target) {
            throw Refusals.of(
                    "foreign-block",
                    "the copy needs the address of a block of " + IrText.operand(source, function)
                            + ", which is not copied");
        }
        return counterpart;
    }

    private GlobalData declare(GlobalData global, int name) {
        int type = translator.type(global.valueType);
        GlobalData copy = add(
                global,
                name,
                target.types().kind(type) == TypeKind.FUNCTION ? new FunctionData(type) : new VariableData(type));
        copy.linkage = global.linkage == Linkage.EXTERN_WEAK ? global.linkage : Linkage.EXTERNAL;
        copy.dllStorage = global.dllStorage == DllStorage.IMPORT ? global.dllStorage : DllStorage.DEFAULT;
        return copy;
    }

    private GlobalData define(GlobalData global, int name) {
        int type = translator.type(global.valueType);
        GlobalData copy = add(
                global,
                name,
                switch (global.kind()) {
                    case VARIABLE -> new VariableData(type);
                    case FUNCTION -> new FunctionData(type);
                    case ALIAS, IFUNC -> new AliasData(type, global.kind() == GlobalData.Kind.IFUNC);
                });
        copy.linkage = global.linkage;
        copy.dllStorage = global.dllStorage;
        copy.section = translator.string(global.section);
        copy.partition = translator.string(global.partition);
        copy.comdat = global.comdat == null ? null : comdat(global.comdat);
        copy.sourceOffset = source.source() == target.source() ? global.sourceOffset : ModuleStore.NO_OFFSET;
        counterparts.put(global.ref(), copy.ref());
        defined.add(global);
        definedRefs.add(global.ref());
        return copy;
    }

    /** Adds a global with the properties that a declaration shares with its definition. */
    private GlobalData add(GlobalData global, int name, GlobalData copy) {
        copy.visibility = global.visibility;
        copy.threadLocal = global.threadLocal;
        copy.unnamedAddress = global.unnamedAddress;
        copy.dsoLocal = global.dsoLocal;
        copy.alignment = global.alignment;
        if (global instanceof FunctionData from && copy instanceof FunctionData to) {
            to.attributes = translator.attributeList(from.attributes);
            to.callingConvention = from.callingConvention;
            to.gc = translator.string(from.gc);
        } else if (global instanceof VariableData from && copy instanceof VariableData to) {
            to.attributes = translator.attributeSet(from.attributes);
            to.constant = from.constant;
            to.externallyInitialized = from.externallyInitialized;
            to.sanitizers = from.sanitizers;
            to.codeModel = from.codeModel;
        }
        target.globals().add(name, source.globals().addressSpace(global.ref()), copy);
        added.add(copy);
        return copy;
    }

    private ComdatData comdat(ComdatData comdat) {
        int name = translator.string(comdat.name);
        ComdatData known = target.globals().findComdat(name);
        if (known != null && known.selection != comdat.selection) {
            throw Refusals.of(
                    "comdat-clash",
                    "the copy needs the comdat '" + source.strings().text(comdat.name) + "' to be '"
                            + comdat.selection.keyword() + "', but the module has it as '" + known.selection.keyword()
                            + "'");
        }
        ComdatData copy = target.globals().comdat(name);
        copy.selection = comdat.selection;
        return copy;
    }

    private void fillAll() {
        do {
            while (filled < defined.size()) {
                fill(defined.get(filled++));
            }
        } while (translator.finish());
    }

    private void fill(GlobalData global) {
        GlobalData copy = target.globals().get(counterparts.get(global.ref()));
        for (int i = 0; i < global.operandCount(); i++) {
            copy.setOperand(i, translator.ref(global.operand(i)));
        }
        copy.attachments = translator.attachments(global.attachments());
        if (global instanceof FunctionData function && !function.isDeclaration()) {
            fill(function.definedBody(), (FunctionData) copy);
        }
        target.globalChanged(copy);
    }

    private void fill(Body from, FunctionData copy) {
        var to = new Body(target, copy);
        copy.setBody(to);
        int[] blocks = Handles.function(from).blocks().stream()
                .mapToInt(BasicBlock::index)
                .toArray();
        var copier = new BodyCopier(translator, from, to, blocks, true, local -> {
            if (Ref.kind(local) != Ref.ARGUMENT) {
                throw Refusals.of(
                        "unfinished",
                        "a function cannot be copied while it uses " + IrText.operand(from, local)
                                + ", which is in no block");
            }
            return local;
        });
        // Blocks keep their indices, so that their addresses can be translated before they exist.
        while (to.layout().blockLimit() < from.layout().blockLimit()) {
            to.layout().newBlock();
        }
        for (int block : blocks) {
            to.layout().placeBlock(block, Body.NONE);
            copier.map(Ref.block(block), Ref.block(block));
        }
        for (int i = 0; i < target.types().parameterCount(copy.valueType); i++) {
            copier.map(Ref.argument(i), Ref.argument(i));
            copier.copyName(Ref.argument(i), "");
        }
        copier.copy("");
        for (int block : blocks) {
            Optional.ofNullable(from.layout().predecessorOrder(block))
                    .ifPresent(order -> to.layout().setPredecessorOrder(block, order));
        }
    }

    /** Debug information counts only if its units are listed and the module states its version. */
    private void registerDebugInfo() {
        if (translator.compileUnits().isEmpty()) {
            return;
        }
        NodeEdits.named(target, COMPILE_UNITS).addAll(translator.compileUnits());
        if (ReadOnlyModule.of(target).moduleFlag(DEBUG_VERSION).isEmpty()) {
            for (MetadataNode node : ReadOnlyModule.of(source).namedMetadata(ModuleFlag.LIST_NAME)) {
                if (ModuleFlag.hasKey(node, DEBUG_VERSION)) {
                    NodeEdits.named(target, ModuleFlag.LIST_NAME).add(translator.ref(node.ref()));
                }
            }
        }
        fillAll();
    }
}
