package io.llvmkit.bitcode.write;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import java.util.Arrays;

/**
 * An int for each {@link Ref} of a module, 0 at first, in one array with a region for each kind. Every body has regions of
 * its own for its instructions and blocks. The other local kinds have one for all bodies.
 */
final class RefTable {
    private static final int KINDS = 16;

    private static final int[] SHARED_LOCALS = {
        Ref.ARGUMENT, Ref.ARGUMENT_LIST, Ref.wrap(Ref.INSTRUCTION), Ref.wrap(Ref.ARGUMENT), Ref.wrap(Ref.BLOCK)
    };

    private final int firstBody;
    private int nextBody;

    /** For each kind where its region starts, and then the regions. */
    private int[] values = new int[KINDS];

    private int length = KINDS;

    RefTable(ModuleStore module, Body[] bodies) {
        int longest = 0;
        addRegion(Ref.kind(Ref.NONE), 1);
        firstBody = length;
        for (Body body : bodies) {
            length = Math.addExact(length, sizeOf(body));
            longest = Math.max(longest, sizeOf(body) + module.types().parameterCount(body.function().valueType));
        }
        for (int kind : SHARED_LOCALS) {
            addRegion(kind, longest);
        }
        addRegion(Ref.NODE, module.nodes().size());
        addRegion(Ref.STRING, module.strings().size());
        addRegion(Ref.wrap(Ref.GLOBAL), module.globals().size());
        addRegion(Ref.wrap(Ref.CONSTANT), module.constants().size());
        addRegion(Ref.GLOBAL, module.globals().size());
        addRegion(Ref.CONSTANT, module.constants().size());
        values = Arrays.copyOf(values, length);
    }

    int get(int ref) {
        return values[place(ref)];
    }

    void set(int ref, int value) {
        values[place(ref)] = value;
    }

    /** Makes room for the constants below an index. They have the last region. */
    void expectConstants(int limit) {
        if (values[Ref.CONSTANT] + limit > values.length) {
            values = Arrays.copyOf(values, values[Ref.CONSTANT] + limit + values.length / 8);
        }
    }

    @NotInlined
    void lowerGlobalsAndConstants(int amount) {
        for (int i = values[Ref.GLOBAL]; i < values.length; i++) {
            values[i] -= amount;
        }
    }

    /** Starts a walk over the bodies, which must {@link #enter} each in order. */
    void rewind() {
        nextBody = firstBody;
    }

    void enter(Body body) {
        values[Ref.INSTRUCTION] = nextBody;
        values[Ref.BLOCK] = nextBody + body.slotLimit();
        nextBody += sizeOf(body);
    }

    private static int sizeOf(Body body) {
        return body.slotLimit() + body.layout().blockLimit();
    }

    private int place(int ref) {
        return values[Ref.kind(ref)] + Ref.index(ref);
    }

    private void addRegion(int kind, int size) {
        values[kind] = length;
        length = Math.addExact(length, size);
    }
}
