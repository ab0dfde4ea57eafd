package io.llvmkit.ir.internal.store;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import org.jspecify.annotations.Nullable;

/** The names of the instructions, arguments and blocks of a {@link Body}, as string ids. 0 is no name. */
public final class LocalNames {
    private final Body body;
    private int[] ofInstructions = Capacity.NO_INTS;
    private int[] ofArguments = Capacity.NO_INTS;
    private int[] ofBlocks = Capacity.NO_INTS;
    private volatile @Nullable Int2IntOpenHashMap refsByName;
    private int lastSuffix;

    LocalNames(Body body) {
        this.body = body;
    }

    LocalNames(Body body, LocalNames source) {
        this.body = body;
        ofInstructions = Capacity.trimmed(source.ofInstructions, source.body.slotLimit());
        ofArguments = Capacity.trimmed(source.ofArguments, source.argumentCount());
        ofBlocks = Capacity.trimmed(source.ofBlocks, source.body.layout().blockLimit());
        lastSuffix = source.lastSuffix;
    }

    /** Returns true only if nothing has a name, though not always then. */
    public boolean isEmpty() {
        return (ofInstructions.length | ofArguments.length | ofBlocks.length) == 0;
    }

    public int get(int local) {
        return switch (Ref.kind(local)) {
            case Ref.INSTRUCTION -> ofInstruction(Ref.index(local));
            case Ref.ARGUMENT -> Capacity.get(ofArguments, Ref.index(local));
            default -> ofBlock(Ref.index(local));
        };
    }

    public int ofInstruction(int slot) {
        return Capacity.get(ofInstructions, slot);
    }

    public int ofBlock(int block) {
        return Capacity.get(ofBlocks, block);
    }

    /** Returns the instruction, argument or block with this name, or {@link Ref#NONE}. */
    public int find(int name) {
        return table().get(name);
    }

    /** Gives a value a name that the caller knows no other to have, or none. */
    public void set(int local, int name) {
        Int2IntOpenHashMap table = refsByName;
        if (table != null) {
            table.remove(get(local));
            if (name != 0) {
                table.put(name, local);
            }
        }
        int index = Ref.index(local);
        switch (Ref.kind(local)) {
            case Ref.INSTRUCTION -> ofInstructions = Capacity.set(ofInstructions, index, name);
            case Ref.ARGUMENT -> ofArguments = Capacity.set(ofArguments, index, name);
            default -> ofBlocks = Capacity.set(ofBlocks, index, name);
        }
        body.touch();
    }

    /** Gives a value a name, with a number after it if another has it, as LLVM does. */
    public void setUnique(int local, int name) {
        StringPool strings = body.module().strings();
        int unique = name;
        while (unique != 0 && find(unique) != Ref.NONE && find(unique) != local) {
            unique = strings.intern(strings.text(name) + ++lastSuffix);
        }
        set(local, unique);
    }

    void clear() {
        Capacity.clear(ofInstructions, body.slotLimit());
        Capacity.clear(ofArguments, argumentCount());
        Capacity.clear(ofBlocks, body.layout().blockLimit());
        refsByName = null;
        lastSuffix = 0;
    }

    private int argumentCount() {
        return ofArguments.length == 0 ? 0 : body.module().types().parameterCount(body.function().valueType);
    }

    private Int2IntOpenHashMap table() {
        Int2IntOpenHashMap table = refsByName;
        if (table == null) {
            table = new Int2IntOpenHashMap();
            addAll(table, Ref.INSTRUCTION, ofInstructions);
            addAll(table, Ref.ARGUMENT, ofArguments);
            addAll(table, Ref.BLOCK, ofBlocks);
            refsByName = table;
        }
        return table;
    }

    private static void addAll(Int2IntOpenHashMap table, int kind, int[] names) {
        for (int i = 0; i < names.length; i++) {
            if (names[i] != 0) {
                table.put(names[i], Ref.of(kind, i));
            }
        }
    }
}
