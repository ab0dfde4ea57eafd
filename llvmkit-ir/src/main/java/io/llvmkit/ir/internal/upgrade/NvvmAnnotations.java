package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.CallingConvention;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves what {@code !nvvm.annotations} says of a function into its attributes and its calling convention. Each entry is
 * a global, then pairs of a key and a value. A pair that is not understood stays.
 */
final class NvvmAnnotations {
    private static final int ALIGNMENT_BITS = 16;

    private final ModuleStore module;
    private final NodePool nodes;

    private NvvmAnnotations(ModuleStore module) {
        this.module = module;
        this.nodes = module.nodes();
    }

    static void upgrade(ModuleStore module, IntArrayList entries) {
        var annotations = new NvvmAnnotations(module);
        int[] distinct = new IntLinkedOpenHashSet(entries).toIntArray();
        entries.clear();
        for (int entry : distinct) {
            IntArrayList rest = annotations.absorb(entry);
            if (rest.size() > 1) {
                entries.add(module.nodes().tuple(rest.toIntArray()));
            }
        }
    }

    /** Returns the elements of an entry that are left. */
    private IntArrayList absorb(int entry) {
        int count = nodes.is(entry, NodeKind.TUPLE) ? nodes.elementCount(entry) : 0;
        int global = count == 0 ? Ref.NONE : Ref.unwrap(nodes.element(entry, 0));
        if (Ref.kind(global) != Ref.GLOBAL) {
            return new IntArrayList();
        }
        FunctionData function = module.globals().asFunction(global);
        IntArrayList rest = IntArrayList.of(Ref.wrap(global));
        for (int i = 1; i < count; i += 2) {
            int key = nodes.element(entry, i);
            int value = i + 1 < count ? nodes.element(entry, i + 1) : Ref.NONE;
            if (function == null
                    || Ref.kind(key) != Ref.STRING
                    || !absorb(
                            new StringAttributes(module, function),
                            module.strings().text(Ref.index(key)),
                            value)) {
                rest.add(key);
                rest.add(value);
            }
        }
        return rest;
    }

    private boolean absorb(StringAttributes attributes, String key, int value) {
        if (key.equals("grid_constant")) {
            return nodes.is(value, NodeKind.TUPLE) && markGridConstants(attributes, value);
        }
        if (!isInteger(value)) {
            return false;
        }
        long number = module.constants().unsignedValue(Ref.unwrap(value));
        String text = Long.toUnsignedString(number);
        switch (key) {
            case "kernel" -> {
                if (number != 0) {
                    attributes.function().callingConvention = CallingConvention.PTX_KERNEL.number();
                }
            }
            case "align" -> {
                return align(attributes, number >>> ALIGNMENT_BITS, number & ((1 << ALIGNMENT_BITS) - 1));
            }
            case "maxclusterrank", "cluster_max_blocks" -> attributes.put("nvvm.maxclusterrank", text);
            case "minctasm", "maxnreg" -> attributes.put("nvvm." + key, text);
            case "maxntidx", "maxntidy", "maxntidz" -> setDimension(attributes, "nvvm.maxntid", key, text);
            case "reqntidx", "reqntidy", "reqntidz" -> setDimension(attributes, "nvvm.reqntid", key, text);
            case "cluster_dim_x", "cluster_dim_y", "cluster_dim_z" ->
                setDimension(attributes, "nvvm.cluster_dim", key, text);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The result has the index 0, and the parameters count from 1. */
    private boolean align(StringAttributes attributes, long index, long alignment) {
        if (!exists(attributes, index) || Long.bitCount(alignment) != 1) {
            return false;
        }
        int position = AttributeTable.RESULT + (int) index;
        attributes.set(position, attributes.at(position).add(AttributeKind.ALIGNSTACK, alignment));
        return true;
    }

    private boolean markGridConstants(StringAttributes attributes, int indices) {
        for (int element : nodes.content(indices)) {
            long index = isInteger(element) ? module.constants().unsignedValue(Ref.unwrap(element)) : 0;
            if (index == 0 || !exists(attributes, index)) {
                return false;
            }
            attributes.put(AttributeTable.RESULT + (int) index, "nvvm.grid_constant", "");
        }
        return true;
    }

    /** Sets one of up to three sizes with commas between them. The last letter of the old key says which. */
    private static void setDimension(StringAttributes attributes, String key, String oldKey, String size) {
        String known = attributes.get(key);
        List<String> sizes = new ArrayList<>();
        for (String part : (known == null ? "" : known).split(",", -1)) {
            if (sizes.size() < 3 && !part.isEmpty()) {
                sizes.add(part.trim());
            }
        }
        int dimension = oldKey.charAt(oldKey.length() - 1) - 'x';
        while (sizes.size() <= dimension) {
            sizes.add("1");
        }
        sizes.set(dimension, size);
        attributes.put(key, String.join(",", sizes));
    }

    private boolean exists(StringAttributes attributes, long index) {
        return index >= 0 && index <= module.types().parameterCount(attributes.function().valueType);
    }

    private boolean isInteger(int metadata) {
        return module.constants().is(Ref.unwrap(metadata), ConstantKind.INTEGER);
    }
}
