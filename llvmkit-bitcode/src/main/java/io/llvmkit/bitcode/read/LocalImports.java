package io.llvmkit.bitcode.read;

import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.LinkedHashMap;
import java.util.Map;

/** Before LLVM 17 a compile unit listed the imports within its functions. Now each subprogram retains its own. */
final class LocalImports {
    /** The named metadata that lists the compile units. */
    static final String UNITS = "llvm.dbg.cu";

    private final NodePool nodes;

    private LocalImports(NodePool nodes) {
        this.nodes = nodes;
    }

    static void moveToSubprograms(ModuleStore module) {
        IntArrayList units = module.namedMetadata().get(UNITS);
        for (int i = 0; units != null && i < units.size(); i++) {
            if (module.nodes().is(units.getInt(i), NodeKind.DI_COMPILE_UNIT)) {
                new LocalImports(module.nodes()).moveFrom(units.getInt(i));
            }
        }
    }

    private void moveFrom(int unit) {
        IntArrayList imports = elements(unit, "imports");
        var kept = new IntArrayList();
        var moved = new IntOpenHashSet();
        Map<Integer, IntArrayList> retained = new LinkedHashMap<>();
        for (int entity : imports.toIntArray()) {
            int scope = nodes.is(entity, NodeKind.DI_IMPORTED_ENTITY) ? field(entity, "scope") : Ref.NONE;
            if (!isLocalScope(scope)) {
                kept.add(entity);
                continue;
            }
            int subprogram = subprogramAround(scope);
            if (subprogram != Ref.NONE && moved.add(entity)) {
                retained.computeIfAbsent(subprogram, node -> elements(node, "retainedNodes"))
                        .add(entity);
            }
        }
        if (kept.size() < imports.size()) {
            retained.forEach((subprogram, all) -> setElements(subprogram, "retainedNodes", all));
            setElements(unit, "imports", kept);
        }
    }

    /** Returns the definition that a scope lies in, or {@link Ref#NONE}. */
    private int subprogramAround(int start) {
        var seen = new IntOpenHashSet();
        for (int scope = start; isLocalScope(scope) && seen.add(scope); scope = field(scope, "scope")) {
            if (nodes.is(scope, NodeKind.DI_SUBPROGRAM)) {
                return nodes.isDistinct(scope) ? scope : Ref.NONE;
            }
        }
        return Ref.NONE;
    }

    private boolean isLocalScope(int ref) {
        return Ref.isNode(ref) && nodes.kind(ref).isLocalScope();
    }

    private int field(int node, String name) {
        return nodes.field(node, NodeField.of(nodes.kind(node), name));
    }

    private IntArrayList elements(int node, String name) {
        int tuple = field(node, name);
        return nodes.is(tuple, NodeKind.TUPLE) ? IntArrayList.wrap(nodes.content(tuple)) : new IntArrayList();
    }

    private void setElements(int distinctNode, String name, IntArrayList elements) {
        NodeKind kind = nodes.kind(distinctNode);
        int[] fields = nodes.readFields(distinctNode, new int[NodeSchema.MAX_FIELDS]);
        fields[NodeField.of(kind, name).index()] = nodes.tuple(elements.toIntArray());
        int[] content = new int[NodeSchema.MAX_FIELDS + 1];
        nodes.define(
                distinctNode,
                kind,
                true,
                content,
                NodePool.packFields(fields, NodeSchema.of(kind).fields().size(), content));
    }
}
