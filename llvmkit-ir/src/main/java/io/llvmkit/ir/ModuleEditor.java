package io.llvmkit.ir;

import io.llvmkit.ir.internal.print.IrText;
import io.llvmkit.ir.internal.store.AliasData;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ComdatData;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.CallingConvention;
import io.llvmkit.ir.spec.CodeModel;
import io.llvmkit.ir.spec.ComdatSelection;
import io.llvmkit.ir.spec.DllStorage;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.spec.ThreadLocalMode;
import io.llvmkit.ir.spec.UnnamedAddress;
import io.llvmkit.ir.spec.Visibility;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.target.Triple;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Changes anything in a module: its globals, metadata and target, as well as the body of any function. A refused call
 * changes nothing.
 *
 * <p>A name that other modules can see is never altered: if it is taken, the call is refused. That of a local global gets a
 * number after it, as in LLVM. The empty string is no name.
 */
public sealed class ModuleEditor extends CfgEditor implements ModuleView permits IrModule {
    ModuleEditor(ModuleStore store, Permit permit) {
        super(store, permit);
    }

    /** Gives a declared function a body, and returns a builder that stands in its first block, named {@code entry}. */
    public final FunctionBuilder define(IrFunction function) {
        return define(function, "entry");
    }

    /** Gives a declared function a body, and returns a builder that stands in its first block, which has this name. */
    public final FunctionBuilder define(IrFunction function, String entryName) {
        return FunctionBuilder.open(this, function, entryName);
    }

    /** Sets the {@code source_filename}. */
    public final void setSourceFileName(String name) {
        edit().setSourceFileName(name);
    }

    /** Sets the target triple, or removes it. */
    public final void setTargetTriple(@Nullable Triple triple) {
        edit().setTargetTriple(triple == null ? "" : triple.toString());
    }

    /** Sets the target triple and the data layout that goes with it. It is refused if that is not known. */
    public final void setTarget(Triple triple) {
        DataLayout layout = DataLayout.forTriple(triple)
                .orElseThrow(() -> Refusals.of(
                        "unknown-target",
                        "no data layout is known for '" + triple + "'; use setTargetTriple and setDataLayout"));
        setTargetTriple(triple);
        setDataLayout(layout);
    }

    /** Adds a private constant that holds a text in UTF-8 with a zero after it, as a string literal of C does. */
    public final GlobalVariable addCString(String name, String text) {
        GlobalVariable variable = addVariable(name, Linkage.PRIVATE, constants().cString(text));
        setConstant(variable, true);
        setUnnamedAddress(variable, UnnamedAddress.GLOBAL);
        setAlignment(variable, 1);
        return variable;
    }

    /** Sets the {@code target datalayout}, or removes it. */
    public final void setDataLayout(@Nullable DataLayout layout) {
        edit().setDataLayout(layout == null ? "" : layout.toString());
    }

    /** Sets the {@code module asm}. */
    public final void setInlineAssembly(String text) {
        edit().setInlineAssembly(text);
    }

    /** Adds an external function without a body, in the address space that the layout gives to code. */
    public final IrFunction declare(String name, FunctionType type) {
        return declare(name, type, store.dataLayout().programAddressSpace());
    }

    /** Returns the function with a name, and declares it if there is none. One of another type is refused. */
    public final IrFunction declareIfAbsent(String name, FunctionType type) {
        edit();
        IrFunction known = function(name).orElse(null);
        if (known != null && !known.functionType().equals(type)) {
            throw Refusals.of(
                    "type-mismatch",
                    Texts.nameOf(known) + " has type '" + known.functionType() + "', not '" + type + "'");
        }
        return known != null ? known : declare(name, type);
    }

    /** Adds an external function without a body, and returns its typed handle. */
    public final <F> F declare(String name, FunctionForm<?, F> signature) {
        return signature.handle(this, declare(name, signature.type()));
    }

    /**
     * Adds a function of the typed tier: {@code define("id", returning(I32).taking(I32), (b, x) -> b.ret(x))}. If the body
     * throws, the function is not added.
     */
    public final <B, F> F define(String name, FunctionForm<B, F> signature, B body) {
        IrFunction function = declare(name, signature.type());
        try {
            signature.build(this, function, body);
        } catch (RuntimeException failure) {
            if (!function.isUsed()) {
                erase(function);
            }
            throw failure;
        }
        return signature.handle(this, function);
    }

    /** Adds an external function without a body. */
    public final IrFunction declare(String name, FunctionType type, int addressSpace) {
        return (IrFunction) GlobalEdits.add(
                edit(), name, addressSpace, new FunctionData(store.types().intern(type)));
    }

    /** Adds an external variable without an initialiser, in the address space that the layout gives to globals. */
    public final GlobalVariable declareVariable(String name, IrType valueType) {
        return declareVariable(name, valueType, store.dataLayout().globalsAddressSpace());
    }

    /** Adds an external variable without an initialiser. */
    public final GlobalVariable declareVariable(String name, IrType valueType, int addressSpace) {
        return (GlobalVariable) GlobalEdits.add(edit(), name, addressSpace, GlobalEdits.variable(store, valueType));
    }

    /** Adds a variable with an initialiser, in the address space that the layout gives to globals. */
    public final GlobalVariable addVariable(String name, Linkage linkage, Constant initializer) {
        VariableData data = GlobalEdits.variable(store, initializer.type());
        data.initializer = Handles.ref(initializer, store);
        data.linkage = linkage;
        return (GlobalVariable) GlobalEdits.add(edit(), name, store.dataLayout().globalsAddressSpace(), data);
    }

    /** Adds another name for an address, at which there is a value or function of a type. */
    public final GlobalAlias addAlias(String name, Linkage linkage, IrType valueType, Constant aliasee) {
        return (GlobalAlias) GlobalEdits.addIndirect(
                edit(), name, linkage, new AliasData(store.types().intern(valueType), false), aliasee);
    }

    /** Adds a function whose address a resolver chooses when the program is loaded. */
    public final GlobalIfunc addIfunc(String name, Linkage linkage, IrType valueType, Constant resolver) {
        return (GlobalIfunc) GlobalEdits.addIndirect(
                edit(), name, linkage, new AliasData(store.types().intern(valueType), true), resolver);
    }

    /** Has a function run before {@code main}, through {@code llvm.global_ctors}. Low priorities go first; C++ has 65535. */
    public final void addConstructor(IrFunction function, int priority) {
        GlobalLists.addCall(this, "llvm.global_ctors", function, priority);
    }

    /** Has a function run at exit, through {@code llvm.global_dtors}. Low priorities go last. */
    public final void addDestructor(IrFunction function, int priority) {
        GlobalLists.addCall(this, "llvm.global_dtors", function, priority);
    }

    /** Keeps the optimiser and the linker from dropping a global that seems unused, through {@code llvm.used}. */
    public final void addUsed(GlobalValue global) {
        GlobalLists.addUsed(this, "llvm.used", global);
    }

    /** Keeps just the optimiser from dropping a global, through {@code llvm.compiler.used}. */
    public final void addCompilerUsed(GlobalValue global) {
        GlobalLists.addUsed(this, "llvm.compiler.used", global);
    }

    /**
     * Adds a copy of a function of this or another module, with a subprogram of its own.
     *
     * <p>From another module, the local globals that it needs are copied too. Any other is found by name, or declared. A
     * declaration here with the name and type of the copy is replaced by it.
     */
    public final IrFunction copyFunction(IrFunction function, String name) {
        return GlobalEdits.copyFunction(edit(), function, name);
    }

    /** Erases a global that nothing else uses. Metadata that mentions it gets {@code poison} instead. */
    public final void erase(GlobalValue global) {
        eraseGlobals(List.of(global));
    }

    /** Erases globals that may use each other, but have no other users. */
    public final void eraseGlobals(Collection<? extends GlobalValue> globals) {
        GlobalEdits.erase(edit(), globals);
        GlobalEdits.pruneCallProfile(this);
    }

    /** Makes a function an external declaration, without personality, prefix, prologue, attachments or comdat. */
    public final void eraseBody(IrFunction function) {
        GlobalEdits.eraseBody(store, (FunctionData) edit(function));
    }

    /** Makes every instruction, constant, global and node that mentions a global mention another constant of its type. */
    public final void replaceAllUses(GlobalValue global, Constant replacement) {
        GlobalEdits.replace(store, edit(global), replacement);
    }

    /** Moves a global in front of another of its class. */
    public final <G extends GlobalValue> void moveBefore(G global, G successor) {
        Handles.ref(successor, store);
        if (global.getClass() != successor.getClass()) {
            throw Refusals.of(
                    "global-order",
                    Texts.nameOf(global) + " and " + Texts.nameOf(successor) + " are in different lists of the module");
        }
        if (!global.equals(successor)) {
            store.globals().moveBefore(edit(global), successor.data());
        }
    }

    /** Moves a global after all others of its class. */
    public final void moveToEnd(GlobalValue global) {
        store.globals().moveBefore(edit(global), null);
    }

    /** Renames a global. */
    public final void setName(GlobalValue global, String name) {
        GlobalData data = edit(global);
        store.globals().rename(data, GlobalEdits.nameFor(store, data, name));
    }

    /** Sets the linkage. A local one also resets the visibility and the DLL storage class. */
    public final void setLinkage(GlobalValue global, Linkage linkage) {
        change(global, data -> GlobalEdits.setLinkage(data, linkage));
    }

    /** Sets the visibility, which for a local global must be the default. */
    public final void setVisibility(GlobalValue global, Visibility visibility) {
        GlobalEdits.refuseIfLocal(global, visibility != Visibility.DEFAULT, visibility);
        change(global, data -> {
            data.visibility = visibility;
            data.dsoLocal |= data.isImplicitlyDsoLocal();
        });
    }

    /** Sets the DLL storage class, which for a local global must be the default. */
    public final void setDllStorage(GlobalValue global, DllStorage storage) {
        GlobalEdits.refuseIfLocal(global, storage != DllStorage.DEFAULT, storage);
        change(global, data -> data.dllStorage = storage);
    }

    /** Sets whether, and how, each thread has a copy of its own. */
    public final void setThreadLocalMode(GlobalValue global, ThreadLocalMode mode) {
        change(global, data -> data.threadLocal = mode);
    }

    /** Sets how much the address matters. */
    public final void setUnnamedAddress(GlobalValue global, UnnamedAddress unnamed) {
        change(global, data -> data.unnamedAddress = unnamed);
    }

    /** Sets whether a global is {@code dso_local}. Its linkage or visibility may make it so anyway. */
    public final void setDsoLocal(GlobalValue global, boolean dsoLocal) {
        change(global, data -> data.dsoLocal = dsoLocal || data.isImplicitlyDsoLocal());
    }

    /** Sets the partition, or removes it if the name is empty. */
    public final void setPartition(GlobalValue global, String name) {
        change(global, data -> data.partition = store.strings().intern(name));
    }

    /** Sets the section, or removes it if the name is empty. */
    public final void setSection(GlobalObject global, String name) {
        change(global, data -> data.section = store.strings().intern(name));
    }

    /** Sets the alignment, in bytes. */
    public final void setAlignment(GlobalObject global, long bytes) {
        change(global, data -> data.alignment = (byte) Alignments.log2(bytes));
    }

    /** Leaves the alignment to the target. */
    public final void clearAlignment(GlobalObject global) {
        change(global, data -> data.alignment = Head.NO_ALIGNMENT);
    }

    /** Returns the comdat with a name, which is added if it is new, after setting its selection. */
    public final Comdat comdat(String name, ComdatSelection selection) {
        if (name.isEmpty()) {
            throw Refusals.of("empty-name", "a comdat needs a name");
        }
        ComdatData data = edit().globals().comdat(Inserter.nameId(store, name));
        data.selection = selection;
        store.touch();
        return new Comdat(store, data);
    }

    /** Puts a global in a comdat, or in none. */
    public final void setComdat(GlobalObject global, @Nullable Comdat comdat) {
        if (comdat != null && comdat.store != store) {
            throw Refusals.foreign(comdat, comdat.store, store);
        }
        change(global, data -> data.comdat = comdat == null ? null : comdat.data);
    }

    /** Makes a node the only attachment of its kind, or removes all of that kind. */
    public final void setAttachment(GlobalObject global, AttachmentKind kind, @Nullable MetadataNode node) {
        setAttachment(global, kind.keyword(), node);
    }

    /** Makes a node the only attachment of the kind with this name, or removes all of that kind. */
    public final void setAttachment(GlobalObject global, String kind, @Nullable MetadataNode node) {
        int ref = Handles.ref(node, store);
        relink(
                global,
                data -> data.attachments =
                        store.attachments().with(data.attachments(), Attachment.kindId(store, kind), ref));
    }

    /** Adds an attachment after any others of its kind. */
    public final void addAttachment(GlobalObject global, AttachmentKind kind, MetadataNode node) {
        addAttachment(global, kind.keyword(), node);
    }

    /** Adds an attachment after any others of the kind with this name. */
    public final void addAttachment(GlobalObject global, String kind, MetadataNode node) {
        int ref = Handles.ref(node, store);
        relink(
                global,
                data -> data.attachments =
                        store.attachments().plus(data.attachments(), Attachment.kindId(store, kind), ref));
    }

    /** Sets the initialiser, which must have the variable's value type, or makes the variable a declaration. */
    public final void setInitializer(GlobalVariable variable, @Nullable Constant initializer) {
        setContent(variable, initializer, variable.data().valueType, "the initialiser");
    }

    /** Sets whether a variable is never written. */
    public final void setConstant(GlobalVariable variable, boolean constant) {
        change(variable, data -> variable.data().constant = constant);
    }

    /** Sets whether something outside the program may write a variable before it starts. */
    public final void setExternallyInitialized(GlobalVariable variable, boolean externally) {
        change(variable, data -> variable.data().externallyInitialized = externally);
    }

    /** Sets the code model, or removes it. */
    public final void setCodeModel(GlobalVariable variable, @Nullable CodeModel model) {
        change(variable, data -> variable.data().codeModel = model);
    }

    /** Adds or removes a sanitizer property. */
    public final void setSanitizer(GlobalVariable variable, GlobalVariable.Sanitizer property, boolean present) {
        int others = variable.data().sanitizers & ~property.mask();
        change(variable, data -> variable.data().sanitizers = (byte) (present ? others | property.mask() : others));
    }

    /** Sets the attributes of a variable. */
    public final void setAttributes(GlobalVariable variable, AttributeSet attributes) {
        change(
                variable,
                data -> data.attributes = ReadOnlyModule.of(store).attributes.idOf(attributes));
    }

    /** Sets the attributes of a function, its result and its parameters. */
    public final void setAttributes(IrFunction function, AttributeList attributes) {
        change(
                function,
                data -> data.attributes =
                        ReadOnlyModule.of(store).attributes.idOf(attributes, function.argumentCount()));
    }

    /** Adds an attribute without a value, such as {@code nounwind}, to those of a function itself. */
    public final void addAttribute(IrFunction function, AttributeKind kind) {
        setAttributes(function, function.attributes().plusFunction(Attribute.of(kind)));
    }

    /** Sets the calling convention of a function, and not that of its calls. */
    public final void setCallingConvention(IrFunction function, CallingConvention convention) {
        change(function, data -> function.data().callingConvention = convention.number());
    }

    /** Sets the garbage collector, or removes it if the name is empty. */
    public final void setGarbageCollector(IrFunction function, String name) {
        change(function, data -> function.data().gc = store.strings().intern(name));
    }

    /** Sets the function that handles another's exceptions, or removes it. */
    public final void setPersonality(IrFunction function, @Nullable Constant personality) {
        relink(function, data -> function.data().personality = Handles.ref(personality, store));
    }

    /** Sets the data that lies just before the code, or removes it. */
    public final void setPrefix(IrFunction function, @Nullable Constant prefix) {
        relink(function, data -> function.data().prefix = Handles.ref(prefix, store));
    }

    /** Sets the data with which the code starts, or removes it. */
    public final void setPrologue(IrFunction function, @Nullable Constant prologue) {
        relink(function, data -> function.data().prologue = Handles.ref(prologue, store));
    }

    /** Sets the address that an alias names, which must have the alias's type. */
    public final void setAliasee(GlobalAlias alias, Constant aliasee) {
        setContent(alias, aliasee, alias.typeId(), "the aliasee");
    }

    /** Sets the resolver of an ifunc, which must have the ifunc's type. */
    public final void setResolver(GlobalIfunc ifunc, Constant resolver) {
        setContent(ifunc, resolver, ifunc.typeId(), "the resolver");
    }

    /** Adds nodes to the named metadata with a name, which is written without {@code !} and added if it is new. */
    public final void addNamedMetadata(String name, MetadataNode... nodes) {
        int[] refs = metadata().refs(0, Arrays.asList(nodes));
        NodeEdits.named(edit(), name).addAll(IntArrayList.wrap(refs));
    }

    /** Sets all the nodes of the named metadata with a name, which is added if it is new. */
    public final void setNamedMetadata(String name, List<MetadataNode> nodes) {
        int[] refs = metadata().refs(0, nodes);
        IntArrayList list = NodeEdits.named(edit(), name);
        list.clear();
        list.addElements(0, refs);
    }

    /** Erases the named metadata with a name, if there is any. */
    public final void eraseNamedMetadata(String name) {
        if (edit().namedMetadata().remove(name) != null) {
            store.touch();
        }
    }

    /** Sets a module flag, in the place of the first with its key if there is one. */
    public final void setModuleFlag(ModuleFlag.Behavior behavior, String key, Metadata value) {
        MetadataNode flag = new ModuleFlag(behavior, key, value).toNode(this);
        List<MetadataNode> flags = new ArrayList<>(namedMetadata(ModuleFlag.LIST_NAME));
        flags.stream()
                .filter(node -> ModuleFlag.hasKey(node, key))
                .findFirst()
                .ifPresentOrElse(old -> flags.set(flags.indexOf(old), flag), () -> flags.add(flag));
        setNamedMetadata(ModuleFlag.LIST_NAME, flags);
    }

    /** Sets a module flag to an {@code i32}. */
    public final void setModuleFlag(ModuleFlag.Behavior behavior, String key, int value) {
        setModuleFlag(behavior, key, metadata().value(constants().i32(value)));
    }

    /** Erases the module flags with a key, if there are any. */
    public final void eraseModuleFlag(String key) {
        if (moduleFlag(key).isPresent()) {
            setNamedMetadata(
                    ModuleFlag.LIST_NAME,
                    namedMetadata(ModuleFlag.LIST_NAME).stream()
                            .filter(node -> !ModuleFlag.hasKey(node, key))
                            .toList());
        }
    }

    /** Gives a node the kind and fields that a builder holds. If it then equals another that is not distinct, they merge. */
    public final void redefine(MetadataNode node, NodeBuilder fields) {
        if (fields.store != store) {
            throw Refusals.foreign("!" + fields.kind.keyword(), fields.store, store);
        }
        NodeEdits.redefine(edit(), Handles.ref(node, store), fields.kind, fields.distinct, fields.content());
    }

    /** Sets the elements of a tuple. If it then equals another that is not distinct, they merge. */
    public final void setElements(MetadataNode tuple, List<? extends @Nullable Metadata> elements) {
        Handles.ref(tuple, store);
        NodeEdits.redefine(
                edit(),
                tuple.refOfKind(NodeKind.TUPLE),
                NodeKind.TUPLE,
                tuple.isDistinct(),
                metadata().refs(0, elements));
    }

    /** Makes everything that mentions a node, its handles included, mention another. */
    public final void replaceAllUses(MetadataNode node, MetadataNode replacement) {
        Replacements.replace(edit(), Handles.ref(node, store), Handles.ref(replacement, store));
    }

    /** Returns the text that {@link #print} writes. */
    @Override
    public final String toString() {
        return IrText.module(store);
    }

    @Override
    final Body bodyToFill(IrFunction function) {
        Handles.ref(function, store);
        if (function.isDeclaration()) {
            if (store.strings().startsWith(function.data().name(), "llvm.")) {
                throw Refusals.of(
                        "intrinsic-body",
                        Texts.nameOf(function) + " has the name of an intrinsic, so it cannot have a body");
            }
            change(function, data -> function.data().setBody(new Body(store, function.data())));
        }
        return super.bodyToFill(function);
    }

    private ModuleStore edit() {
        permit.checkModule();
        return store;
    }

    private GlobalData edit(GlobalValue global) {
        Handles.ref(global, edit());
        return global.data();
    }

    private void change(GlobalValue global, Consumer<GlobalData> change) {
        change.accept(edit(global));
        store.touch();
    }

    /** For a change to what a global refers to, which the index of users must learn of. */
    private void relink(GlobalValue global, Consumer<GlobalData> change) {
        change(global, change);
        store.globalChanged(global.data());
    }

    private void setContent(GlobalValue global, @Nullable Constant operand, int type, String role) {
        relink(global, data -> {
            int ref = Handles.ref(operand, store);
            if (operand != null) {
                Refusals.requireType(operand, type, role);
            }
            data.setOperand(0, ref);
        });
    }
}
