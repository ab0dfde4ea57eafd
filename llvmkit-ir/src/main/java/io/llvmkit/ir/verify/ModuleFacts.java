package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.target.Triple;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What all the threads of one run of the verifier share. Whatever the checks of one body leave for those of another, or
 * for those of the module, belongs here and must be safe for many threads.
 */
final class ModuleFacts {
    static final String RESERVED_PREFIX = "llvm.";

    final ModuleStore module;
    final List<FunctionData> functions;
    final List<FunctionData> reserved = new ArrayList<>();
    final MetadataFacts metadata;
    final EscapedLocals escapedLocals = new EscapedLocals();

    // What has been checked already, by index or id.
    final Marks checkedConstants;
    final Marks checkedFunctionSets;
    final Marks ordinaryGlobals;
    final Marks wellDeclaredIntrinsics;
    final Marks misdeclaredIntrinsics = new Marks(0);

    private final Marks reservedFunctions;
    private final @Nullable Intrinsic[] intrinsics;
    private final @Nullable IntrinsicGroup[] groups;
    private volatile @Nullable Triple triple;

    ModuleFacts(ModuleStore module) {
        this.module = module;
        metadata = new MetadataFacts(module.nodes());
        functions = module.globals().functions();
        checkedConstants = new Marks(module.constants().size());
        checkedFunctionSets = new Marks(module.attributes().setCount());
        ordinaryGlobals = new Marks(module.globals().size());
        wellDeclaredIntrinsics = new Marks(module.globals().size());
        reservedFunctions = new Marks(module.globals().size());
        intrinsics = new Intrinsic[module.globals().size()];
        groups = new IntrinsicGroup[intrinsics.length];
        for (FunctionData function : functions) {
            addIfReserved(function);
        }
    }

    private void addIfReserved(FunctionData function) {
        if (hasReservedName(function)) {
            int index = Ref.index(function.ref());
            reservedFunctions.add(index);
            reserved.add(function);
            intrinsics[index] = function.intrinsic(module.strings()).orElse(null);
        }
    }

    /** Returns the intrinsic that any reference at all declares, or null. */
    @Nullable
    Intrinsic intrinsicOf(int ref) {
        return isReservedFunction(ref) ? intrinsics[Ref.index(ref)] : null;
    }

    /** Returns the group of the intrinsic that any reference at all declares; {@link IntrinsicGroup#PLAIN} if it is none. */
    IntrinsicGroup groupOf(int ref) {
        Intrinsic intrinsic = intrinsicOf(ref);
        if (intrinsic == null) {
            return IntrinsicGroup.PLAIN;
        }
        IntrinsicGroup group = groups[Ref.index(ref)];
        if (group == null) {
            group = IntrinsicGroup.of(intrinsic);
            groups[Ref.index(ref)] = group;
        }
        return group;
    }

    /** Returns whether any reference at all is a function named {@code llvm.*}, be it a known intrinsic or not. */
    boolean isReservedFunction(int ref) {
        return Ref.kind(ref) == Ref.GLOBAL && reservedFunctions.has(Ref.index(ref));
    }

    /** Returns whether any reference at all declares the intrinsic with this base name. */
    boolean isIntrinsic(int ref, String name) {
        Intrinsic intrinsic = intrinsicOf(ref);
        return intrinsic != null && intrinsic.name().equals(name);
    }

    /** Returns whether the linker or the loader may put another definition in the place of a global's. */
    boolean isInterposable(GlobalData global) {
        return global.linkage.isInterposable()
                || (!global.dsoLocal && !global.isImplicitlyDsoLocal() && hasSemanticInterposition());
    }

    private boolean hasSemanticInterposition() {
        NodePool nodes = module.nodes();
        IntArrayList flags = module.namedMetadata().get("llvm.module.flags");
        int key = flags == null ? StringPool.ABSENT : module.strings().find("SemanticInterposition");
        for (int i = 0; flags != null && key != StringPool.ABSENT && i < flags.size(); i++) {
            int flag = flags.getInt(i);
            if (nodes.is(flag, NodeKind.TUPLE)
                    && nodes.elementCount(flag) == 3
                    && nodes.element(flag, 1) == Ref.string(key)) {
                return !module.constants().isZero(Ref.unwrap(nodes.element(flag, 2)));
            }
        }
        return false;
    }

    private boolean hasReservedName(GlobalData global) {
        return module.strings().startsWith(global.name(), RESERVED_PREFIX);
    }

    Triple triple() {
        Triple known = triple;
        if (known == null) {
            known = Triple.parse(module.targetTriple());
            triple = known;
        }
        return known;
    }
}
