package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/** Objective-C's reference counting once called its runtime directly. Now it calls intrinsics. */
final class ArcRuntime {
    private static final String MARKER = "clang.arc.retainAutoreleasedReturnValueMarker";
    private static final String USE = "clang.arc.use";
    private static final String PREFIX = "objc_";
    private static final String FUNCTIONS = "autorelease{,PoolPop,PoolPush,ReturnValue}"
            + " {copy,destroy,init,load}Weak loadWeakRetained moveWeak release"
            + " retain{,Autorelease,AutoreleaseReturnValue,AutoreleasedReturnValue,Block} store{Strong,Weak}"
            + " unsafeClaimAutoreleasedReturnValue retainedObject unretained{Object,Pointer} retain_autorelease"
            + " sync_{enter,exit} arc_annotation_{topdown,bottomup}_bb{start,end}";

    private ArcRuntime() {}

    static boolean mayBelong(StringPool strings, int name) {
        return strings.startsWith(name, PREFIX) || strings.is(name, USE);
    }

    static void upgrade(ModuleStore module, IntrinsicUpgrade upgrade) {
        redirect(module, upgrade, USE, USE);
        if (moveMarkerToFlags(module)) {
            for (String name : NamePatterns.expand(FUNCTIONS)) {
                redirect(module, upgrade, PREFIX + name, name.replace('_', '.'));
            }
        }
    }

    /** Only a module that has the marker as named metadata is both old and reference-counted. */
    private static boolean moveMarkerToFlags(ModuleStore module) {
        IntArrayList list = module.namedMetadata().get(MARKER);
        int node = list == null || list.isEmpty() ? Ref.NONE : list.getInt(0);
        NodePool nodes = module.nodes();
        if (!nodes.is(node, NodeKind.TUPLE)
                || nodes.elementCount(node) == 0
                || Ref.kind(nodes.element(node, 0)) != Ref.STRING) {
            return false;
        }
        String assembly = module.strings().text(Ref.index(nodes.element(node, 0)));
        String modern = assembly.indexOf('#') == assembly.lastIndexOf('#') ? assembly.replace('#', ';') : assembly;
        new ModuleFlags(module)
                .add(ModuleFlags.ERROR, MARKER, Ref.string(module.strings().intern(modern)));
        module.namedMetadata().remove(MARKER);
        return true;
    }

    private static void redirect(ModuleStore module, IntrinsicUpgrade upgrade, String name, String intrinsic) {
        if (!(module.globals().find(name) instanceof FunctionData function)) {
            return;
        }
        FunctionData successor = upgrade.declarations().declare(Intrinsic.named("llvm.objc." + intrinsic), List.of());
        boolean isStillUsed = upgrade.calls().isUsedAsValue(function.ref());
        for (CallIndex.Site site : upgrade.calls().take(function.ref())) {
            var call = new OldCall(upgrade, name, site.body(), site.slot());
            if (call.body.opcode(call.slot) != Opcode.CALL
                    || call.body.detail(call.slot) != function.valueType
                    || !fits(call, successor.valueType)) {
                isStillUsed = true;
                continue;
            }
            call.replace(old -> old.keepTailMarker(old.recall(successor, old.args())));
        }
        if (!isStillUsed) {
            module.globals().remove(function);
        }
    }

    private static boolean fits(OldCall call, int type) {
        TypeTable types = call.types;
        int count = types.parameterCount(type);
        boolean fits = types.result(type) == call.type()
                && (types.isVarArgs(type) ? call.count() >= count : call.count() == count);
        for (int i = 0; fits && i < count; i++) {
            fits = call.argType(i) == types.parameter(type, i);
        }
        return fits;
    }
}
