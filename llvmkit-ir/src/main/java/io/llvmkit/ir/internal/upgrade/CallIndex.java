package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Finds the calls of the globals that are, or may be, intrinsics. Making one takes a walk over the whole module. */
final class CallIndex {
    /** A call, in the body of a function. Calls are ordered as they were found. */
    record Site(Body body, int slot, int serial) implements Comparable<Site> {
        @Override
        public int compareTo(Site other) {
            return Integer.compare(serial, other.serial);
        }
    }

    private final ModuleStore module;
    private final BitSet ordinary = new BitSet();
    private final BitSet usedAsValue = new BitSet();
    private final BitSet usedAsMetadata = new BitSet();
    private final Int2ObjectOpenHashMap<List<Site>> sitesByCallee = new Int2ObjectOpenHashMap<>();
    private int siteCount;

    CallIndex(ModuleStore module) {
        this.module = module;
        for (GlobalData global : module.globals().all()) {
            boolean matters = global.name() == 0 // An old function has given up its name by now.
                    || module.strings().startsWith(global.name(), IntrinsicUpgrade.PREFIX)
                    || ArcRuntime.mayBelong(module.strings(), global.name());
            ordinary.set(Ref.index(global.ref()), !matters);
            for (int i = 0; i < global.operandCount(); i++) {
                noteUse(global.operand(i));
            }
        }
        for (FunctionData function : module.globals().functions()) {
            if (!function.isDeclaration()) {
                scan(function.definedBody());
            }
        }
        scanConstants();
        IntUnaryOperator noting = this::noteUse;
        for (int index = 1; index < module.nodes().size(); index++) {
            int node = Ref.of(Ref.NODE, index);
            if (module.resolve(node) == node) {
                module.nodes().mappedContent(node, noting);
            }
        }
    }

    /** Notes a call that is new, or has a new callee. */
    void add(Body body, int call) {
        int callee = body.callee(call);
        if (Ref.kind(callee) == Ref.GLOBAL && !ordinary.get(Ref.index(callee))) {
            sitesByCallee.computeIfAbsent(callee, ref -> new ArrayList<>()).add(new Site(body, call, siteCount++));
        }
    }

    /** Returns the calls of a global in the order of the text, then those that were added, and forgets them. */
    List<Site> take(int callee) {
        List<Site> sites = sitesByCallee.remove(callee);
        return sites == null ? new ArrayList<>() : sites;
    }

    /** Returns whether code or a constant refers to a global other than by calling it. */
    boolean isUsedAsValue(int global) {
        return usedAsValue.get(Ref.index(global));
    }

    /** As in LLVM, a node that mentions a global that is gone has null in its place, and is no longer uniqued. */
    void dropMentionsOfRemovedGlobals() {
        if (usedAsMetadata.stream().allMatch(index -> module.globals().contains(Ref.of(Ref.GLOBAL, index)))) {
            return;
        }
        NodePool nodes = module.nodes();
        for (int index = 1; index < nodes.size(); index++) {
            int node = Ref.of(Ref.NODE, index);
            int[] content = nodes.mappedContent(node, ref -> isRemoved(ref) ? Ref.NONE : ref);
            if (module.resolve(node) == node && !Arrays.equals(content, nodes.content(node))) {
                nodes.define(node, nodes.kind(node), true, content, content.length);
            }
        }
        for (FunctionData function : module.globals().functions()) {
            Body body = function.body();
            for (int slot = 0; body != null && slot < body.slotLimit(); slot++) {
                for (int i = 0; i < body.operandCount(slot); i++) {
                    int operand = body.operand(slot, i);
                    if (isRemoved(operand)) {
                        body.setOperand(
                                slot, i, Ref.wrap(module.constants().poison(module.typeOf(Ref.unwrap(operand)))));
                    }
                }
            }
        }
    }

    private boolean isRemoved(int metadata) {
        return Ref.isWrapped(metadata)
                && Ref.kind(Ref.unwrap(metadata)) == Ref.GLOBAL
                && !module.globals().contains(metadata);
    }

    private void scan(Body body) {
        Layout layout = body.layout();
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            for (int slot = layout.firstEntry(block); slot != Body.NONE; slot = layout.nextEntry(slot)) {
                if (Head.isCall(body.head(slot))) {
                    add(body, slot);
                }
            }
        }
        for (int slot = 0; slot < body.slotLimit(); slot++) {
            for (int i = Head.isCall(body.head(slot)) ? 1 : 0; i < body.operandCount(slot); i++) {
                noteUse(body.operand(slot, i));
            }
        }
    }

    private void scanConstants() {
        ConstantPool constants = module.constants();
        for (int index = 1; index < constants.size(); index++) {
            int constant = Ref.of(Ref.CONSTANT, index);
            int count = constants.isCurrent(constant) ? constants.operandCount(constant) : 0;
            for (int i = 0; i < count; i++) {
                noteUse(constants.operand(constant, i));
            }
        }
    }

    private int noteUse(int ref) {
        if (Ref.kind(Ref.unwrap(ref)) == Ref.GLOBAL) {
            (Ref.isWrapped(ref) ? usedAsMetadata : usedAsValue).set(Ref.index(ref));
        }
        return ref;
    }
}
