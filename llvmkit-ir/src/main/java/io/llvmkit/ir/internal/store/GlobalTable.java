package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.internal.jit.Inline;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The globals and comdats of a module: their references, names and order. A reference is never reused. Many threads may
 * read, and add or look up globals; the order may be walked only while none is added or removed.
 */
public final class GlobalTable {
    private static final int KIND_COUNT = GlobalData.Kind.values().length;

    private final ModuleStore module;
    private final @Nullable GlobalData[] firsts = new GlobalData[KIND_COUNT];
    private final @Nullable GlobalData[] lasts = new GlobalData[KIND_COUNT];
    private final List<ComdatData> comdats = new ArrayList<>();

    // By string id: the global with that name, and the index of the comdat plus one.
    private int[] refsByName = Capacity.NO_INTS;
    private int[] comdatsByName = Capacity.NO_INTS;
    private @Nullable GlobalData[] globals = new GlobalData[8];
    private int[] pointerTypes = new int[8];
    private int count;
    private int lastSuffix;

    GlobalTable(ModuleStore module) {
        this.module = module;
    }

    /** Returns one more than the highest index. */
    public int size() {
        return count;
    }

    /** Returns the reference of a global of this pointer type, to be used now and {@linkplain #define defined} later. */
    public synchronized int reserve(int pointerType) {
        Capacity.require(count + 1L, Ref.INDEX_LIMIT, "globals");
        if (count == globals.length) {
            pointerTypes = Capacity.grow(pointerTypes, count + 1L);
            @Nullable GlobalData[] grown = Arrays.copyOf(globals, pointerTypes.length);
            VarHandle.releaseFence();
            globals = grown;
        }
        pointerTypes[count] = pointerType;
        return Ref.of(Ref.GLOBAL, count++);
    }

    /** Puts a global last among those of its kind. A name that is taken gets a suffix, as in LLVM; 0 is no name. */
    public synchronized void define(int ref, int name, GlobalData global) {
        global.ref = ref;
        globals[Ref.index(ref)] = global;
        rename(global, name);
        link(global, null);
    }

    /** Reserves and defines a global in one step, and returns its reference. */
    public int add(int name, int addressSpace, GlobalData global) {
        define(reserve(module.types().pointer(addressSpace)), name, global);
        return global.ref;
    }

    /** Takes a global out of the module. Nothing may refer to it any more. */
    public synchronized void remove(GlobalData global) {
        rename(global, 0);
        unlink(global);
        globals[Ref.index(global.ref)] = null;
    }

    /** Moves a global in front of another of its kind, or to the end. */
    public synchronized void moveBefore(GlobalData global, @Nullable GlobalData successor) {
        unlink(global);
        link(global, successor);
    }

    /** Gives a global a name, with a suffix if that is taken; 0 is no name. */
    public synchronized void rename(GlobalData global, int name) {
        refsByName = Capacity.set(refsByName, global.name, Ref.NONE);
        int unique = Capacity.get(refsByName, name) == Ref.NONE ? name : withSuffix(name);
        if (unique != 0) {
            refsByName = Capacity.set(refsByName, unique, global.ref);
        }
        global.name = unique;
        module.touch();
    }

    /** Returns whether a global is defined and has not been removed. */
    public boolean contains(int ref) {
        return globals[Ref.index(ref)] != null;
    }

    public GlobalData get(int ref) {
        GlobalData global = globals[Ref.index(ref)];
        if (global == null) {
            throw new IllegalStateException("the global is not in the module");
        }
        return global;
    }

    /** Returns the function that any reference at all stands for, or null. */
    @Inline
    public @Nullable FunctionData asFunction(int ref) {
        return Ref.kind(ref) == Ref.GLOBAL && globals[Ref.index(ref)] instanceof FunctionData function
                ? function
                : null;
    }

    /** Returns the pointer type of a global. */
    public int type(int ref) {
        return pointerTypes[Ref.index(ref)];
    }

    public int addressSpace(int ref) {
        return module.types().addressSpace(type(ref));
    }

    /** Returns the global whose name has this string id, or null. */
    public synchronized @Nullable GlobalData find(int name) {
        int ref = name == StringPool.ABSENT ? Ref.NONE : Capacity.get(refsByName, name);
        return ref == Ref.NONE ? null : get(ref);
    }

    public @Nullable GlobalData find(String name) {
        return find(module.strings().find(name));
    }

    /** Returns the first global of a kind, from which {@link GlobalData#next} leads to the others. */
    public @Nullable GlobalData first(GlobalData.Kind kind) {
        return firsts[kind.ordinal()];
    }

    /** Reads every body that was left for later. */
    public void readBodies() {
        for (GlobalData global = first(GlobalData.Kind.FUNCTION); global != null; global = global.next) {
            ((FunctionData) global).body();
        }
    }

    /** Returns a snapshot of the variables, in order. */
    public List<VariableData> variables() {
        return collect(GlobalData.Kind.VARIABLE, VariableData.class);
    }

    /** Returns a snapshot of the functions, in order. */
    public List<FunctionData> functions() {
        return collect(GlobalData.Kind.FUNCTION, FunctionData.class);
    }

    /** Returns a snapshot of the aliases, in order. */
    public List<AliasData> aliases() {
        return collect(GlobalData.Kind.ALIAS, AliasData.class);
    }

    /** Returns a snapshot of the ifuncs, in order. */
    public List<AliasData> ifuncs() {
        return collect(GlobalData.Kind.IFUNC, AliasData.class);
    }

    /** Returns a snapshot of the variables, functions, aliases and ifuncs, in that order. */
    public List<GlobalData> all() {
        List<GlobalData> all = new ArrayList<>(variables());
        all.addAll(functions());
        all.addAll(aliases());
        all.addAll(ifuncs());
        return all;
    }

    /** Returns the comdat whose name has this string id, which is made if it is new. */
    public synchronized ComdatData comdat(int name) {
        ComdatData comdat = findComdat(name);
        if (comdat == null) {
            comdat = new ComdatData(name);
            comdats.add(comdat);
            comdatsByName = Capacity.set(comdatsByName, name, comdats.size());
        }
        return comdat;
    }

    public synchronized @Nullable ComdatData findComdat(int name) {
        int number = name == StringPool.ABSENT ? 0 : Capacity.get(comdatsByName, name);
        return number == 0 ? null : comdats.get(number - 1);
    }

    /** Returns a snapshot of the comdats, used or not, in the order in which they were made. */
    public synchronized List<ComdatData> comdats() {
        return new ArrayList<>(comdats);
    }

    private synchronized <G> List<G> collect(GlobalData.Kind kind, Class<G> type) {
        List<G> found = new ArrayList<>();
        for (GlobalData global = first(kind); global != null; global = global.next) {
            found.add(type.cast(global));
        }
        return found;
    }

    private int withSuffix(int name) {
        // PTX has no dots in its identifiers.
        String stem = module.strings().text(name) + (module.targetTriple().startsWith("nvptx") ? "" : ".");
        int unique;
        do {
            unique = module.strings().intern(stem + ++lastSuffix);
        } while (Capacity.get(refsByName, unique) != Ref.NONE);
        return unique;
    }

    private void link(GlobalData global, @Nullable GlobalData successor) {
        int kind = global.kind().ordinal();
        join(kind, successor == null ? lasts[kind] : successor.previous, global);
        join(kind, global, successor);
    }

    private void unlink(GlobalData global) {
        join(global.kind().ordinal(), global.previous, global.next);
    }

    private void join(int kind, @Nullable GlobalData left, @Nullable GlobalData right) {
        if (left == null) {
            firsts[kind] = right;
        } else {
            left.next = right;
        }
        if (right == null) {
            lasts[kind] = left;
        } else {
            right.previous = left;
        }
        module.touch();
    }
}
