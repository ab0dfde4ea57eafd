package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Brings the module flags up to date. One that is malformed is left for the verifier. */
final class ModuleFlags {
    // How a linker merges a flag.
    static final int ERROR = 1;
    static final int MIN = 8;
    private static final int OVERRIDE = 4;
    private static final int MAX = 7;

    private static final String LIST = "llvm.module.flags";
    private static final String CLASS_PROPERTIES = "Objective-C Class Properties";
    private static final int BEHAVIOR = 0;
    private static final int KEY = 1;
    private static final int VALUE = 2;

    private final ModuleStore module;
    private final NodePool nodes;
    private final IntArrayList flags;

    ModuleFlags(ModuleStore module) {
        this.module = module;
        this.nodes = module.nodes();
        this.flags = module.namedMetadata().getOrDefault(LIST, new IntArrayList());
    }

    void upgrade() {
        int swiftVersions = 0;
        for (int i = 0; i < flags.size(); i++) {
            int flag = flags.getInt(i);
            if (keyOf(flag).equals("Objective-C Garbage Collection") && isWideInteger(nodes.element(flag, VALUE))) {
                int packed = (int) numberIn(flag, VALUE);
                swiftVersions = packed >>> Byte.SIZE != 0 ? packed : swiftVersions;
                flags.set(i, flag(ERROR, keyOf(flag), number(TypeTable.I8, packed)));
            } else {
                flags.set(i, upgraded(flag));
            }
        }
        if (indexOf("Objective-C Image Info Version") >= 0 && indexOf(CLASS_PROPERTIES) < 0) {
            add(OVERRIDE, CLASS_PROPERTIES, number(TypeTable.I32, 0));
        }
        if (swiftVersions != 0) {
            add(ERROR, "Swift ABI Version", number(TypeTable.I32, swiftVersions >>> 8 & 0xff));
            add(ERROR, "Swift Major Version", number(TypeTable.I8, swiftVersions >>> 24));
            add(ERROR, "Swift Minor Version", number(TypeTable.I8, swiftVersions >>> 16));
        }
        module.touch();
    }

    /** The options for the linker were once a flag, which stays. */
    void copyLinkerOptions() {
        int index = indexOf("Linker Options");
        int options = index < 0 ? Ref.NONE : nodes.element(flags.getInt(index), VALUE);
        if (nodes.is(options, NodeKind.TUPLE)) {
            var list = new IntArrayList(nodes.content(options));
            list.removeIf((int option) -> !Ref.isNode(option));
            module.namedMetadata().putIfAbsent("llvm.linker.options", list);
        }
    }

    /** Returns the integer of the flag with this key, or -1. */
    long valueOf(String key) {
        int index = indexOf(key);
        return index < 0 ? -1 : numberIn(flags.getInt(index), VALUE);
    }

    /** Gives a flag that is there a behavior and an integer. */
    void set(int behavior, String key, int value) {
        flags.set(indexOf(key), flag(behavior, key, number(TypeTable.I32, value)));
    }

    void add(int behavior, String key, int metadata) {
        flags.add(flag(behavior, key, metadata));
        module.namedMetadata().put(LIST, flags);
    }

    private int upgraded(int flag) {
        String key = keyOf(flag);
        if (key.isEmpty()) {
            return flag;
        }
        long behavior = numberIn(flag, BEHAVIOR);
        int value = nodes.element(flag, VALUE);
        return switch (key) {
            case "PIC Level" -> behavior == ERROR || behavior == MAX ? flag(MIN, key, value) : flag;
            case "PIE Level" -> behavior == ERROR ? flag(MAX, key, value) : flag;
            case "amdgpu_code_object_version" ->
                nodes.tuple(nodes.element(flag, BEHAVIOR), string("amdhsa_code_object_version"), value);
            case "Objective-C Image Info Section" ->
                textOf(value).contains(" ")
                        ? nodes.tuple(
                                nodes.element(flag, BEHAVIOR),
                                string(key),
                                string(textOf(value).replace(" ", "")))
                        : flag;
            default ->
                behavior == ERROR && (key.equals("branch-target-enforcement") || key.startsWith("sign-return-address"))
                        ? flag(MIN, key, value)
                        : flag;
        };
    }

    private int indexOf(String key) {
        for (int i = 0; i < flags.size(); i++) {
            if (keyOf(flags.getInt(i)).equals(key)) {
                return i;
            }
        }
        return -1;
    }

    /** Returns the key of a flag, or the empty string if it is malformed. */
    private String keyOf(int flag) {
        return nodes.is(flag, NodeKind.TUPLE) && nodes.elementCount(flag) == 3 ? textOf(nodes.element(flag, KEY)) : "";
    }

    private String textOf(int metadata) {
        return Ref.kind(metadata) == Ref.STRING ? module.strings().text(Ref.index(metadata)) : "";
    }

    private long numberIn(int flag, int index) {
        int value = Ref.unwrap(nodes.element(flag, index));
        return module.constants().is(value, ConstantKind.INTEGER)
                ? module.constants().unsignedValue(value)
                : -1;
    }

    private boolean isWideInteger(int metadata) {
        int value = Ref.unwrap(metadata);
        return module.constants().is(value, ConstantKind.INTEGER) && module.typeOf(value) != TypeTable.I8;
    }

    private int flag(int behavior, String key, int metadata) {
        return nodes.tuple(number(TypeTable.I32, behavior), string(key), metadata);
    }

    private int number(int type, long value) {
        return Ref.wrap(module.constants().integer(type, value));
    }

    private int string(String text) {
        return Ref.string(module.strings().intern(text));
    }
}
