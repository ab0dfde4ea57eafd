package io.llvmkit.ir;

import io.llvmkit.ir.internal.print.IrText;
import io.llvmkit.ir.internal.store.AliasData;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.spec.DllStorage;
import io.llvmkit.ir.spec.Keyworded;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.spec.Visibility;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.support.LlvmkitException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds, replaces and erases globals. */
final class GlobalEdits {
    private GlobalEdits() {}

    static GlobalValue add(ModuleStore store, String name, int addressSpace, GlobalData data) {
        int type = store.types().intern(PointerType.of(addressSpace));
        setLinkage(data, data.linkage);
        synchronized (store.globals()) {
            int id = nameFor(store, data, name);
            store.globals().define(store.globals().reserve(type), id, data);
        }
        store.globalChanged(data);
        return Handles.global(store, data);
    }

    static GlobalValue addIndirect(ModuleStore store, String name, Linkage linkage, AliasData data, Constant target) {
        data.target = Handles.ref(target, store);
        data.linkage = linkage;
        if (!(target.type() instanceof PointerType pointer)) {
            throw Refusals.of("type-mismatch", "an alias or an ifunc needs a pointer, not '" + target + "'");
        }
        return add(store, name, pointer.addressSpace(), data);
    }

    static VariableData variable(ModuleStore store, IrType type) {
        if (!type.kind().isValidArrayElement() || type.isScalable()) {
            throw Refusals.of("variable-type", "a global variable cannot have type '" + type + "'");
        }
        return new VariableData(store.types().intern(type));
    }

    /** Returns the id of a name for a global, and refuses one that would have to change although others can see it. */
    static int nameFor(ModuleStore store, GlobalData global, String name) {
        int id = Inserter.nameId(store, name);
        GlobalData holder = store.globals().find(id);
        if (holder != null && holder != global && !global.linkage.isLocal()) {
            throw nameTaken(name);
        }
        return id;
    }

    static void setLinkage(GlobalData global, Linkage linkage) {
        if (global instanceof AliasData && !linkage.isValidForAlias()) {
            throw Refusals.of("alias-linkage", "an alias or an ifunc cannot have '" + linkage.keyword() + "' linkage");
        }
        global.linkage = linkage;
        if (linkage.isLocal()) {
            global.visibility = Visibility.DEFAULT;
            global.dllStorage = DllStorage.DEFAULT;
        }
        global.dsoLocal |= global.isImplicitlyDsoLocal();
    }

    static void refuseIfLocal(GlobalValue global, boolean needsExport, Keyworded property) {
        if (needsExport && global.linkage().isLocal()) {
            throw Refusals.of(
                    "local-linkage",
                    Texts.nameOf(global) + " is " + global.linkage().keyword() + ", so it cannot be '"
                            + property.keyword() + "'");
        }
    }

    static IrFunction copyFunction(ModuleStore store, IrFunction function, String name) {
        int id = Inserter.nameId(store, name);
        GlobalData holder =
                function.linkage().isLocal() ? null : store.globals().find(id);
        boolean fits = holder instanceof FunctionData
                && holder.isDeclaration()
                && holder != function.data()
                && store.types().value(holder.valueType).equals(function.valueType())
                && store.globals().addressSpace(holder.ref()) == function.type().addressSpace();
        if (holder != null && !fits) {
            throw nameTaken(name);
        }
        FunctionData copy = GlobalCopier.copyFunction(function, store, holder == null ? id : 0);
        if (holder != null) {
            Replacements.replace(store, holder.ref(), copy.ref());
            discard(store, List.of(holder));
            store.globals().rename(copy, id);
        }
        return new IrFunction(store, copy);
    }

    static void replace(ModuleStore store, GlobalData global, Constant replacement) {
        int ref = Handles.ref(replacement, store);
        Refusals.requireType(replacement, store.typeOf(global.ref()), "the replacement");
        if (ref == global.ref()) {
            return;
        }
        if (contains(store, ref, global.ref())) {
            throw Refusals.of(
                    "self-replacement",
                    IrText.operand(store, global.ref()) + " cannot be replaced by '" + replacement
                            + "', which holds it");
        }
        for (Constant user : ConstantUsers.constants(store, global.ref())) {
            boolean needsGlobal = user instanceof DsoLocalEquivalent || user instanceof NoCfiConstant;
            if (user instanceof BlockAddress || (needsGlobal && !(replacement instanceof GlobalValue))) {
                throw Refusals.of(
                        "cannot-replace",
                        "'" + replacement + "' cannot stand for " + IrText.operand(store, global.ref()) + " in '" + user
                                + "'");
            }
        }
        Replacements.replace(store, global.ref(), ref);
    }

    static void erase(ModuleStore store, Collection<? extends GlobalValue> globals) {
        var refs = new IntLinkedOpenHashSet();
        globals.forEach(global -> refs.add(Handles.ref(global, store)));
        for (GlobalValue global : globals) {
            List<Value> users = ConstantUsers.holders(store, global.ref(), refs, Integer.MAX_VALUE);
            if (!users.isEmpty()) {
                throw Refusals.stillUsed(Texts.nameOf(global), users);
            }
        }
        discard(store, refs.intStream().mapToObj(store.globals()::get).toList());
    }

    /** Drops the edges of the flag {@code CG Profile} that led to an erased function, since they may not hold poison. */
    static void pruneCallProfile(ModuleEditor module) {
        if (module.moduleFlag("CG Profile").orElse(null) instanceof MetadataNode edges
                && edges.kind() == NodeKind.TUPLE) {
            List<@Nullable Metadata> kept = new ArrayList<>(edges.elements());
            if (kept.removeIf(edge -> edge instanceof MetadataNode node && holdsPoison(node))) {
                module.setElements(edges, kept);
            }
        }
    }

    private static boolean holdsPoison(MetadataNode node) {
        return node.kind() == NodeKind.TUPLE
                && node.elements().stream()
                        .anyMatch(each -> each instanceof ValueMetadata end && end.value() instanceof PoisonConstant);
    }

    /** Takes globals out of the module. Only they themselves, metadata and unused constants may still mention them. */
    static void discard(ModuleStore store, List<GlobalData> globals) {
        for (GlobalData global : globals) {
            dropContent(store, global);
        }
        Replacements.dropGlobals(store, globals);
        globals.forEach(store.globals()::remove);
    }

    static void eraseBody(ModuleStore store, FunctionData function) {
        if (!function.isDeclaration()) {
            dropContent(store, function);
            function.linkage = Linkage.EXTERNAL;
            function.comdat = null;
        }
    }

    private static void dropContent(ModuleStore store, GlobalData global) {
        if (global instanceof FunctionData function && !function.isDeclaration()) {
            Erasure.body(function.definedBody());
        }
        for (int i = 0; i < global.operandCount(); i++) {
            global.setOperand(i, Ref.NONE);
        }
        global.attachments = AttachmentTable.EMPTY;
        store.touch();
    }

    private static boolean contains(ModuleStore store, int constant, int global) {
        var seen = new IntOpenHashSet();
        var pending = IntArrayList.of(constant);
        while (!pending.isEmpty()) {
            int ref = pending.popInt();
            if (seen.add(ref) && Ref.kind(ref) == Ref.CONSTANT) {
                for (int i = 0; i < store.constants().operandCount(ref); i++) {
                    pending.add(store.constants().operand(ref, i));
                }
            }
        }
        return seen.contains(global);
    }

    private static LlvmkitException nameTaken(String name) {
        return Refusals.of("name-taken", "the module already has a global named '" + name + "'");
    }
}
